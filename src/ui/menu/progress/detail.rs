//! More on one row of the table: how its rating has gone and its results, or an invitation.

use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::Styled;
use ratatui::text::Line;

use super::table::rating_of;
use super::{Facts, bars};
use crate::app::overlay::menu::Pursuit;
use crate::text::{LearnMsg, Msg, Text};
use crate::ui::canvas::Canvas;
use crate::ui::curve::{self, Curve};
use crate::ui::layout::{holds, take_last_rows, take_rows};
use crate::ui::sentence::Sentence;

/// From this size on, the results against each level are shown under the curve.
const ROOM_FOR_BOTH: Size = Size::new(40, 14);
const WIDEST_INVITATION: u16 = 46;
/// The steps of the staircase that stands where a curve is yet to be.
const STEPS: u16 = 8;
const CURVE_STRENGTH: f32 = 0.8;
const STAIRCASE_STRENGTH: f32 = 0.3;

pub fn draw(canvas: &mut Canvas, mut area: Rect, pursuit: Pursuit, facts: Facts) {
    let statistics = &facts.overview.statistics;
    if pursuit == Pursuit::Others {
        let lines = bars::by_game(canvas, facts.page.boards_of(pursuit), statistics, area.width);
        return canvas.paragraph(area, lines);
    }
    let levels = bars::by_level(canvas, facts.page.boards_of(pursuit), area.width);
    let Some(curve) = curve_of(pursuit, facts) else {
        if levels.is_empty() {
            return draw_invitation(canvas, area, pursuit);
        }
        return canvas.paragraph(area, levels);
    };
    let has_room = holds(area, ROOM_FOR_BOTH);
    if has_room && !levels.is_empty() {
        draw_levels(canvas, &mut area, levels);
    }
    let mut under_curve = take_last_rows(&mut area, 1);
    if pursuit != Pursuit::Classic {
        under_curve.x += curve::SCALE_WIDTH;
        under_curve.width = under_curve.width.saturating_sub(curve::SCALE_WIDTH);
    }
    let caption = canvas.shortened(&caption(canvas.text, pursuit, facts), under_curve.width);
    canvas.put(under_curve, caption.set_style(canvas.theme.faint));
    let ink = if pursuit == Pursuit::Classic { canvas.theme.good } else { canvas.theme.user };
    curve.draw(canvas, area, canvas.theme.faded(ink, CURVE_STRENGTH).not_dim());
}

/// Cuts the table off the bottom of `area`. If it is long, it loses its weakest levels.
fn draw_levels(canvas: &mut Canvas, area: &mut Rect, mut lines: Vec<Line>) {
    let most = usize::from(area.height / 2 - 1);
    let too_many = lines.len().saturating_sub(most);
    lines.drain(1..=too_many);
    canvas.lines(take_last_rows(area, lines.len() as u16), lines);
    take_last_rows(area, 1);
}

/// The rating, or on 3×3 the accuracy, if there is any to draw.
fn curve_of(pursuit: Pursuit, facts: Facts) -> Option<Curve> {
    if let Some(rating) = rating_of(pursuit, facts) {
        return rating.points().map(|_| Curve::of_rating(rating.course()));
    }
    let periods = &facts.overview.statistics.periods;
    let shares: Vec<f64> = periods.iter().filter_map(|period| period.decisions.share()).collect();
    (shares.len() > 1).then(|| Curve::of_shares(shares.into_iter()))
}

fn caption(text: &Text, pursuit: Pursuit, facts: Facts) -> String {
    if pursuit == Pursuit::Puzzles {
        return text.counted(LearnMsg::PuzzlesCaption, facts.progress.puzzle_rating.course().len());
    }
    if pursuit == Pursuit::Classic {
        let mistake = facts.overview.statistics.common_mistake.map(|it| text.common_mistake(it));
        let heading = text.say(Msg::AccuracyHeading);
        return match mistake {
            Some(mistake) => text.paragraph(&[text.as_sentence(&heading), mistake]),
            None => heading,
        };
    }
    let results = || facts.page.boards_of(pursuit).map(|board| board.results);
    let blanks = [
        ("won", results().map(|it| it.won).sum::<usize>().into()),
        ("drawn", results().map(|it| it.drawn).sum::<usize>().into()),
        ("lost", results().map(|it| it.lost).sum::<usize>().into()),
    ];
    text.fill(LearnMsg::ResultsCaption, blanks)
}

/// A few words over a faint staircase, which is what a curve might come to look like.
fn draw_invitation(canvas: &mut Canvas, mut area: Rect, pursuit: Pursuit) {
    let kind = match pursuit {
        Pursuit::Rated(_) => "rated",
        Pursuit::Puzzles => "puzzles",
        Pursuit::Classic | Pursuit::Others => "classic",
    };
    let words = canvas.text.fill(LearnMsg::Invitation, [("pursuit", kind.into())]);
    let lines = Sentence::new(words, canvas.theme.hint).lines(area.width.min(WIDEST_INVITATION));
    if usize::from(area.height) > lines.len() {
        take_rows(&mut area, 1);
    }
    let top = take_rows(&mut area, lines.len() as u16);
    canvas.paragraph(top, lines);
    if !canvas.glyphs.has_blocks {
        return;
    }
    let ink = canvas.theme.faded(canvas.theme.user, STAIRCASE_STRENGTH);
    let steps = Layout::horizontal([Fill(1); STEPS as usize]).split(area);
    for (height, &step) in (1..=STEPS).zip(steps.iter()) {
        curve::draw_bar(canvas, step, f32::from(height) / f32::from(STEPS), ink);
    }
}
