//! The Progress page: four panels, for the games, the daily puzzle, the courses and the friends.

mod bars;
mod calendar;
mod courses;
mod detail;
mod rivals;
mod table;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};

use crate::app::overlay::menu::{Focus, MenuCommand, ProgressCommand, ProgressPage, Pursuit};
use crate::app::{Command, Session};
use crate::boards::Rules;
use crate::learn::Progress;
use crate::store::Overview;
use crate::text::{LearnMsg, Text};
use crate::ui::canvas::Canvas;
use crate::ui::layout::holds;

/// In less room than this, only the part with the cursor is shown.
const ROOM_FOR_ALL: Size = Size::new(72, 17);
/// From this height on, the lists have a blank row between their entries.
const TALL: u16 = 30;
const NARROWEST_SIDE: u16 = 30;
const LOWER_HEIGHT: u16 = 6;
const TALL_LOWER_HEIGHT: u16 = 11;

/// All that the panels are drawn from.
#[derive(Clone, Copy)]
struct Facts<'a> {
    page: &'a ProgressPage,
    overview: &'a Overview,
    progress: &'a Progress,
    focus: Focus,
    is_tall: bool,
}

pub fn draw(canvas: &mut Canvas, area: Rect, page: &ProgressPage, session: &Session) {
    let Some(overview) = &page.overview else { return };
    let progress = &session.progress;
    let is_tall = area.height >= TALL;
    let facts = Facts { page, overview, progress, focus: page.focus(progress), is_tall };
    if !holds(area, ROOM_FOR_ALL) {
        return draw_part(canvas, area, facts);
    }
    let side = NARROWEST_SIDE.max(area.width * 3 / 8);
    let [main, side] = Layout::horizontal([Fill(1), Length(side)]).spacing(1).areas(area);
    let lower = if is_tall { TALL_LOWER_HEIGHT } else { LOWER_HEIGHT };
    let halves = Layout::vertical([Fill(1), Length(lower)]);
    let [games, courses] = halves.areas(main);
    let [calendar, rivals] = halves.areas(side);
    table::draw(canvas, games, facts);
    calendar::draw(canvas, calendar, facts);
    courses::draw(canvas, courses, facts);
    rivals::draw(canvas, rivals, facts);
}

fn draw_part(canvas: &mut Canvas, area: Rect, facts: Facts) {
    match facts.focus {
        Focus::Pursuit(_) => table::draw(canvas, area, facts),
        Focus::Day(_) => calendar::draw(canvas, area, facts),
        Focus::Course(_) => {
            let [courses, rivals] = Layout::vertical([Length(LOWER_HEIGHT), Fill(1)]).areas(area);
            courses::draw(canvas, courses, facts);
            rivals::draw(canvas, rivals, facts);
        }
    }
}

/// What Enter would do, if anything.
pub fn status(text: &Text, page: &ProgressPage, session: &Session) -> Option<String> {
    let progress = &session.progress;
    let plays = |rules, level| {
        let blanks =
            [("game", text.board_title(rules).into()), ("level", text.level(level).into())];
        text.fill(LearnMsg::EnterPlaysGame, blanks)
    };
    let words = match page.focus(progress) {
        Focus::Pursuit(Pursuit::Classic) => plays(Rules::CLASSIC, session.level_on(Rules::CLASSIC)),
        Focus::Pursuit(Pursuit::Rated(ladder)) => {
            plays(ladder.rules(), page.overview.as_ref()?.standing.next_level(ladder.rules()))
        }
        Focus::Pursuit(Pursuit::Puzzles) => {
            let title = text.puzzles_title(progress.favourite_puzzles());
            text.fill(LearnMsg::EnterStartsRun, [("title", title.into())])
        }
        Focus::Pursuit(Pursuit::Others) => return None,
        Focus::Course(course) => {
            let title = text.lesson_title(page.lesson_of(course, progress)?);
            text.fill(LearnMsg::OfferLesson, [("title", title.into())])
        }
        Focus::Day(day) => {
            text.fill(LearnMsg::EnterOpensDay, [("date", text.short_date(day).into())])
        }
    };
    Some(words)
}

fn click_on(focus: Focus) -> Command {
    Command::Menu(MenuCommand::Progress(ProgressCommand::Click(focus)))
}

/// Prepares a row of a list: lights it and points at it if the cursor is there, and lets it be
/// clicked. It reaches into the panel's margins.
fn prepare_row(canvas: &mut Canvas, row: Rect, focus: Focus, facts: Facts) {
    let whole = row.outer(Margin::new(if canvas.theme.is_flat() { 1 } else { 2 }, 0));
    if focus == facts.focus {
        canvas.paint(whole, canvas.theme.selection());
        canvas.put(whole, canvas.glyphs.pointer);
    }
    canvas.clickable(whole, click_on(focus));
}

/// Whether a row is filled with the colour of the selection, on which the usual inks cannot be read.
fn is_filled(canvas: &Canvas, focus: Focus, facts: Facts) -> bool {
    focus == facts.focus && canvas.theme.is_flat()
}
