//! The table of games with their ratings, and under it more on one of them.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Styled, Stylize};
use ratatui::text::Line;

use super::{Facts, detail, is_filled, prepare_row};
use crate::app::overlay::menu::{Focus, Pursuit};
use crate::boards::{Level, Rules};
use crate::learn::{Medal, Rating};
use crate::settings::{Choice, GameKind};
use crate::text::{LearnMsg, Text, signed};
use crate::ui::canvas::Canvas;
use crate::ui::layout::take_rows;

const NAME_WIDTH: u16 = 14;
const LEAST_BEST_WIDTH: u16 = 11;
const RATING_WIDTH: u16 = 11;
/// A run without a loss is worth a mention from this length.
const LEAST_RUN: usize = 3;

pub fn draw(canvas: &mut Canvas, area: Rect, facts: Facts) {
    let mut room = canvas.titled_panel(area, "");
    let headings = canvas.text.headings(LearnMsg::TableHeadings);
    for (place, heading) in columns(Rect { y: area.y, height: 1, ..room }).into_iter().zip(headings)
    {
        canvas.put(place, heading.bold().not_dim());
    }
    let gap = u16::from(facts.is_tall);
    take_rows(&mut room, gap);
    for pursuit in facts.page.pursuits() {
        draw_row(canvas, take_rows(&mut room, 1), pursuit, facts);
        take_rows(&mut room, gap);
    }
    detail::draw(canvas, room, facts.page.shown_pursuit(facts.progress), facts);
}

fn columns(row: Rect) -> [Rect; 3] {
    let name = NAME_WIDTH.max(row.width / 4);
    let rating = RATING_WIDTH.max(row.width / 4);
    let [name, rating, mut best] =
        Layout::horizontal([Length(name), Length(rating), Fill(1)]).areas(row);
    if best.width < LEAST_BEST_WIDTH {
        best.width = 0;
    }
    [name, rating, best]
}

fn draw_row(canvas: &mut Canvas, row: Rect, pursuit: Pursuit, facts: Facts) {
    let focus = Focus::Pursuit(pursuit);
    prepare_row(canvas, row, focus, facts);
    let [name, rating, best] = columns(row);
    canvas.put(name, title(canvas.text, pursuit));
    if let Some(rated) = rating_of(pursuit, facts) {
        canvas.put(rating, rating_line(canvas, rated, is_filled(canvas, focus, facts)));
    }
    canvas.put(best, canvas.shortened(&best_so_far(canvas.text, pursuit, facts), best.width));
}

fn title(text: &Text, pursuit: Pursuit) -> String {
    match pursuit {
        Pursuit::Classic => text.board_title(Rules::CLASSIC),
        Pursuit::Rated(ladder) => text.board_title(ladder.rules()),
        Pursuit::Puzzles => text.say(LearnMsg::Puzzles),
        Pursuit::Others => text.say(LearnMsg::OtherGames),
    }
}

pub fn rating_of<'a>(pursuit: Pursuit, facts: Facts<'a>) -> Option<&'a Rating> {
    match pursuit {
        Pursuit::Rated(ladder) => Some(&facts.overview.standing.climb(ladder).rating),
        Pursuit::Puzzles => Some(&facts.progress.puzzle_rating),
        Pursuit::Classic | Pursuit::Others => None,
    }
}

/// The points and their last change.
fn rating_line(canvas: &Canvas, rating: &Rating, is_filled: bool) -> Line<'static> {
    let theme = canvas.theme;
    let ink = |usual| if is_filled { Style::new() } else { usual };
    let Some(points) = rating.points() else {
        return canvas.text.say(LearnMsg::Unrated).set_style(ink(theme.faint)).into();
    };
    let mut line = Line::from(format!("{points:4} ").bold());
    if let Some(gain) = rating.change() {
        line.push_span(signed(gain).set_style(ink(if gain < 0 { theme.bad } else { theme.good })));
    }
    line
}

fn best_so_far(text: &Text, pursuit: Pursuit, facts: Facts) -> String {
    let classic = facts.overview.statistics.on_board(Rules::CLASSIC);
    let unbeaten = classic.map_or(0, |board| board.unbeaten_streak.current);
    let solved = facts.progress.all_puzzles_solved();
    let games = facts.page.games_of(pursuit);
    match pursuit {
        Pursuit::Classic if unbeaten >= LEAST_RUN => text.counted(LearnMsg::UnbeatenIn, unbeaten),
        Pursuit::Classic if let Some(level) = best_classic_win(facts) => {
            text.fill(LearnMsg::BeatLevel, [("level", text.level(level.into()).into())])
        }
        Pursuit::Rated(ladder)
            if let Some(level) = facts.overview.standing.climb(ladder).best_win =>
        {
            text.fill(LearnMsg::BeatLevel, [("level", text.level(level).into())])
        }
        Pursuit::Puzzles if solved > 0 => text.counted(LearnMsg::SolvedCount, solved),
        _ if games > 0 => text.counted(LearnMsg::GamesCount, games),
        _ => String::new(),
    }
}

fn best_classic_win(facts: Facts) -> Option<Level> {
    let medals = &facts.overview.standing.medals;
    let is_beaten =
        |level: &Level| medals.get(GameKind::default(), level.name()) == Some(Medal::Beaten);
    Level::ALL.iter().copied().rfind(is_beaten)
}
