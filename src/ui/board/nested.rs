//! What Ultimate adds to a board: small boards that close, and where play goes next.

use ratatui::layout::{Margin, Rect};
use ratatui::style::{Styled, Stylize};
use ratatui::widgets::Block;

use super::lattice::Lattice;
use super::{BoardView, ruling};
use crate::tictactoe::Outcome;
use crate::tictactoe::ultimate::{Ultimate, join, split};
use crate::ui::canvas::Canvas;

fn outlines(lattice: Lattice) -> impl Iterator<Item = (usize, Rect)> {
    (0..9).filter_map(move |board| Some((board, lattice.outline(join(board, 0))?)))
}

pub fn draw_under(canvas: &mut Canvas, lattice: Lattice) {
    for (_, outline) in outlines(lattice).filter(|(_, outline)| outline.height > 5) {
        ruling::hash(canvas, outline.inner(Margin::new(1, 1)));
    }
}

pub fn draw_over(canvas: &mut Canvas, lattice: Lattice, view: &BoardView, position: &Ultimate) {
    for (board, outline) in outlines(lattice) {
        // The board of the last move stays open to view, so that the move can be seen.
        let is_fresh = view.last_move.is_some_and(|spot| split(spot).0 == board)
            && position.outcome().is_none();
        if let Some(Outcome::Won(winner)) = position.outcome_of(board) {
            let (inside, ink) =
                (outline.inner(Margin::new(1, 1)), canvas.theme.side(view.sides.who(winner)));
            if !is_fresh {
                canvas.erase(inside);
                view.draw_mark(canvas, lattice, inside, winner);
            }
            if is_fresh || position.is_in_winning_line(board) {
                canvas.put(inside, Block::new().style(ink.reversed()));
            }
        }
    }
    let Some(cursor) = view.cursor.filter(|_| view.is_playable) else { return };
    let mut next = *position;
    let sent_to: Vec<usize> =
        if next.play(cursor).is_ok() { next.allowed_boards().collect() } else { Vec::new() };
    let allowed = || {
        outlines(lattice)
            .filter(|&(board, _)| position.allowed_boards().any(|allowed| allowed == board))
    };
    for (_, outline) in allowed() {
        canvas.focus_frame(outline);
    }
    // A free choice for the opponent is told in words, since it would frame nearly every board.
    if let [target] = sent_to[..]
        && let Some(outline) = lattice.outline(join(target, 0))
    {
        canvas.hint_frame(outline);
    }
    for (board, outline) in allowed().filter(|_| view.shows_keys && view.board_for_digits.is_none())
    {
        let digit = view.naming.keys.digit(board);
        canvas.put(
            Rect::new(outline.x + 1, outline.y, 3, 1),
            format!(" {digit} ").set_style(canvas.theme.accent).reversed(),
        );
    }
    // A closed board has covered the cursor.
    if let Some(area) = lattice.cell(cursor) {
        view.draw_cursor(canvas, lattice, cursor, area);
    }
}
