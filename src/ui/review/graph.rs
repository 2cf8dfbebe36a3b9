//! The course of a game: after each move, how it stood for one side.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Styled;
use ratatui::text::Span;

use crate::app::Command;
use crate::app::overlay::{Review, ReviewCommand};
use crate::boards::advisor::Verdict;
use crate::text::Msg;
use crate::ui::canvas::Canvas;
use crate::ui::curve::{draw_bar, slot};
use crate::ui::layout::{take_last_rows, take_rows};
use crate::ui::moves::sign_of;

/// The share of the opponent's ink in the part of the graph that is theirs.
const OPPONENT_TINT: f32 = 0.28;

/// Draws a heading, the chances as a filled curve, and a row of signs under it.
pub fn draw(canvas: &mut Canvas, mut area: Rect, review: &Review) {
    let theme = canvas.theme;
    let side = review.record.sides.first_person();
    let heading = canvas.text.fill(Msg::Chances, [("who", canvas.text.who(review.who(side)))]);
    canvas.put(take_rows(&mut area, 1), heading.set_style(theme.faint));
    let signs_row = take_last_rows(&mut area, 1);
    canvas.paint(area, theme.panel);

    let verdicts = &review.review.verdicts;
    let opponents_part = theme.tint(theme.side(review.who(side.opponent())), OPPONENT_TINT);
    for (ply, verdict) in verdicts.iter().enumerate() {
        let slot = slot(area, ply, verdicts.len());
        canvas.clickable(Rect { height: slot.height + signs_row.height, ..slot }, go_to(ply));
        if let Some(share) = share_of(review.record.game.mover_at(ply) == side, verdict) {
            canvas.erase(slot, opponents_part);
            draw_bar(canvas, slot, share, theme.side(review.who(side)));
        }
    }
    draw_signs(canvas, signs_row, review);
}

/// Marks the move on show, and then the others that stand out from the gravest down, as far as
/// there is room for their signs.
fn draw_signs(canvas: &mut Canvas, row: Rect, review: &Review) {
    let verdicts = &review.review.verdicts;
    let Some(shown) = review.verdict() else { return };
    let mut pointer = canvas.glyphs.up.set_style(canvas.theme.accent);
    if let Some(sign) = sign_of(canvas, shown) {
        pointer = format!("{}{}", pointer.content, sign.content).set_style(sign.style);
    }
    draw_sign(canvas, row, slot(row, review.ply, verdicts.len()), pointer);

    let mut plies: Vec<usize> = (0..verdicts.len()).filter(|&ply| ply != review.ply).collect();
    plies.sort_by_key(|&ply| verdicts[ply].grade);
    for &ply in plies.iter().rev() {
        if let Some(sign) = sign_of(canvas, &verdicts[ply]) {
            draw_sign(canvas, row, slot(row, ply, verdicts.len()), sign);
        }
    }
}

/// What a click on a move does.
pub fn go_to(ply: usize) -> Command {
    Command::Review(ReviewCommand::GoTo(ply))
}

/// What one side could expect of the game after a move, from 0 for a loss to 1 for a win.
fn share_of(is_own_move: bool, verdict: &Verdict) -> Option<f32> {
    let worth = if is_own_move { verdict.worth } else { verdict.worth.one_move_earlier() };
    worth.expectation()
}

/// A sign that would touch another is left out, since `?` next to `!` would read as `?!`.
fn draw_sign(canvas: &mut Canvas, row: Rect, slot: Rect, sign: Span) {
    let width = sign.width() as u16;
    let x = slot.x + slot.width.saturating_sub(width) / 2;
    let place = Rect { x, width, ..row }.clamp(row);
    if canvas.is_blank(place.outer(Margin::new(1, 0)).intersection(row)) {
        canvas.put(place, sign);
    }
}
