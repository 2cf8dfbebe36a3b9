//! A board with a box around each cell.

use ratatui::layout::{Margin, Rect};
use ratatui::style::{Style, Styled};
use ratatui::text::{Line, Span};

use super::lattice::Lattice;
use super::picture::BoardPicture;
use super::winning_line::WinningLine;
use super::{ruling, values};
use crate::boards::Spot;
use crate::boards::rules::Labels;
use crate::ui::canvas::Canvas;

const LONE_LETTER_TINT: f32 = 0.24;
/// In a cell of this width or more, the label and the sign keep a column away from the sides.
const WIDE_CELL: u16 = 15;
/// A cell of this height or more has room for its coordinates above a mark.
const TALL_CELL: u16 = 6;

pub fn draw(canvas: &mut Canvas, lattice: Lattice, picture: &BoardPicture) {
    let theme = canvas.theme;
    ruling::boxes(canvas, lattice, theme.lines);
    ruling::axes(canvas, lattice, picture.cursor, theme.faint, theme.accent.bold());
    let surface = picture.surface(theme);
    let line = WinningLine::of_cells(canvas, lattice, picture);
    for (spot, area) in lattice.cells() {
        let colour = picture.position.mark(spot).map(|player| picture.colour(theme, player));
        let is_tiny = area.height == 1 && area.width <= 3;
        let surface = match colour {
            // A lone letter needs its side's colour behind it to be seen at a glance.
            Some(colour) if is_tiny => theme.tint(colour, LONE_LETTER_TINT),
            _ => surface,
        };
        canvas.paint(area, surface.patch(picture.tint(theme, spot)));
        let lit = match colour {
            Some(colour) => line.light(canvas, area, colour),
            None => Rect::ZERO,
        };
        picture.draw_cell(canvas, spot, area, line.leaves_out(area), lit);
        values::draw(canvas, area, picture.worth(spot));

        if picture.shows_labels && has_room_for_label(lattice, picture, spot, area) {
            let style = label_style(canvas, picture, spot, lit);
            canvas.put(top_row(area), picture.naming.of(spot).set_style(style));
        }
        if let Some(sign) = corner_sign(canvas, picture, spot) {
            canvas.put(top_row(area), Line::from(sign).right_aligned());
        }
    }
    if let Some(outline) = picture.cursor.and_then(|spot| lattice.outline(spot)) {
        canvas.focus_frame(outline);
    }
}

/// The row that has a cell's label at its left, and a sign at its right.
fn top_row(cell: Rect) -> Rect {
    let margin = if cell.width >= WIDE_CELL { 1 } else { 0 };
    Rect { height: 1, ..cell.inner(Margin::new(margin, 0)) }
}

fn has_room_for_label(lattice: Lattice, picture: &BoardPicture, spot: Spot, area: Rect) -> bool {
    if lattice.rules.labels() == Labels::Digit {
        return true;
    }
    if lattice.has_axes {
        return false;
    }
    let is_bare = picture.position.mark(spot).is_none() && picture.ghost(spot).is_none();
    area.height >= TALL_CELL || is_bare
}

/// A label stands out if it is the one key that plays its cell.
fn label_style(canvas: &Canvas, picture: &BoardPicture, spot: Spot, lit: Rect) -> Style {
    let position = picture.position;
    let is_open = position.mark(spot).is_none() && position.outcome().is_none();
    if is_open && position.rules().labels() == Labels::Digit {
        Style::new().bold()
    } else if lit.is_empty() {
        canvas.theme.faint
    } else {
        Style::new()
    }
}

/// The sign of the tip or of the last move. A flat theme also needs signs in place of its tints.
fn corner_sign(canvas: &Canvas, picture: &BoardPicture, spot: Spot) -> Option<Span<'static>> {
    let theme = canvas.theme;
    if picture.is_tip(spot) {
        Some(canvas.glyphs.star.set_style(theme.hint.bold()))
    } else if theme.is_flat() && (picture.is_refused(spot) || picture.alarming == Some(spot)) {
        Some("!".set_style(theme.bad.bold()))
    } else if theme.is_flat() && picture.is_concerned(spot) {
        Some("!".set_style(theme.hint.bold()))
    } else if picture.shows_as_last_move(spot) {
        let player = picture.position.mark(spot)?;
        Some(canvas.glyphs.last_move.set_style(picture.colour(theme, player)))
    } else {
        None
    }
}
