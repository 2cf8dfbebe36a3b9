//! What a record draws on the board: labels, shapes, and a dot where a variation begins.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;

use crate::app::overlay::AnalysisBoard;
use crate::boards::{Player, Spot};
use crate::interchange::Markup;
use crate::text::{clipped, quoted, width};
use crate::ui::board::Lattice;
use crate::ui::canvas::Canvas;
use crate::ui::layout::centred;

/// A small point is one column wide, but a label may take the gap after it too.
const LEAST_WIDTH: u16 = 2;

pub fn draw(canvas: &mut Canvas, lattice: Lattice, board: &AnalysisBoard) {
    let rules = board.sheet.rules;
    let branches =
        board.place.branches.iter().filter_map(|&branch| board.sheet.tree[branch].spot(rules));
    let mut signs: Vec<(Spot, String)> =
        branches.map(|spot| (spot, canvas.glyphs.last_move.to_owned())).collect();
    for (spot, markup) in board.node().markup(rules) {
        signs.retain(|&(other, _)| other != spot);
        signs.push((spot, sign_of(canvas, &markup)));
    }
    for (spot, sign) in signs {
        let Some(cell) = lattice.cell(spot) else { continue };
        let stone = board.place.line.position.mark(spot);
        let sign = clipped(&sign, cell.width.max(LEAST_WIDTH));
        let mut place =
            centred(Rect { width: cell.width.max(width(sign)), ..cell }, Size::new(width(sign), 1));
        // A letter would be unreadable under a sign, which therefore goes to the corner.
        if stone.is_some() && !rules.has_stones() {
            place = Rect {
                x: cell.right().saturating_sub(place.width).max(cell.x),
                y: cell.bottom() - 1,
                ..place
            };
        }
        let style = surface(canvas, board, spot, stone);
        canvas.erase(place, style);
        canvas.put(place, Line::from(sign));
    }
}

fn sign_of(canvas: &Canvas, markup: &Markup) -> String {
    let [triangle, square, circle, cross] = canvas.glyphs.shapes;
    match markup {
        Markup::Label(label) => quoted(label),
        Markup::Triangle => triangle.to_owned(),
        Markup::Square => square.to_owned(),
        Markup::Circle => circle.to_owned(),
        Markup::Cross => cross.to_owned(),
    }
}

/// A sign on a stone has the stone's colour behind it, since it may be all that is seen of it.
fn surface(canvas: &Canvas, board: &AnalysisBoard, spot: Spot, stone: Option<Player>) -> Style {
    let wood = canvas.theme.wood;
    match stone {
        _ if !board.sheet.rules.has_stones() => canvas.theme.fill(canvas.theme.hint),
        Some(player) if !wood.has_hollow_stones() => canvas.theme.fill(wood.stone(player)),
        Some(Player::X) => wood.board.reversed(),
        Some(Player::O) => wood.board.underlined(),
        None if spot == board.picker.cursor() => wood.cursor.bold(),
        None => wood.label,
    }
}
