//! The lines of a board of boxes, and the labels along the edges of any board.

use ratatui::layout::Rect;
use ratatui::style::{Style, Styled};
use ratatui::text::Line;

use super::cell_style::{AXES, CellStyle};
use super::lattice::Lattice;
use crate::boards::Spot;
use crate::boards::rules::column_letter;
use crate::ui::blocks::Tile;
use crate::ui::canvas::Canvas;
use crate::ui::layout::middle_row;

/// Draws the lines around and between the boxes.
pub fn boxes(canvas: &mut Canvas, lattice: Lattice, style: Style) {
    let CellStyle::Boxed(cell) = lattice.style else { return };
    let area = lattice.cells_area();
    let set = canvas.glyphs.grid;
    let column_pitch = cell.width + 1;
    let row_pitch = cell.height + 1;

    let side = set.horizontal.repeat(cell.width.into());
    let sides = vec![side; usize::from(area.width / column_pitch)];
    let level_line = |left, between, right| format!("{left}{}{right}", sides.join(between));
    let top = level_line(set.top_left, set.horizontal_down, set.top_right);
    let divider = level_line(set.vertical_right, set.cross, set.vertical_left);
    let bottom = level_line(set.bottom_left, set.horizontal_up, set.bottom_right);

    for row in area.rows() {
        if row.top() == area.top() {
            canvas.put(row, top.as_str().set_style(style));
        } else if !(row.y - area.y).is_multiple_of(row_pitch) {
            for x in (row.left()..row.right()).step_by(column_pitch.into()) {
                canvas.put(Rect { x, width: 1, ..row }, set.vertical.set_style(style));
            }
        } else if row.bottom() == area.bottom() {
            canvas.put(row, bottom.as_str().set_style(style));
        } else {
            canvas.put(row, divider.as_str().set_style(style));
        }
    }
}

/// Draws the four lines inside a small board of Ultimate.
pub fn inner_lines(canvas: &mut Canvas, board: Rect) {
    let set = canvas.glyphs.grid;
    let cell_width = (board.width - 2) / 3;
    let cell_height = (board.height - 2) / 3;
    for place in board.positions() {
        let is_on_upright = (place.x - board.x) % (cell_width + 1) == cell_width;
        let is_on_level = (place.y - board.y) % (cell_height + 1) == cell_height;
        let symbol = if is_on_upright && is_on_level {
            set.cross
        } else if is_on_upright {
            set.vertical
        } else if is_on_level {
            set.horizontal
        } else {
            continue;
        };
        canvas.tile(place, Tile::of_symbol(symbol), canvas.theme.lines);
    }
}

/// Draws letters above the board and numbers at its left, with those of `marked` lit.
pub fn axes(canvas: &mut Canvas, lattice: Lattice, marked: Option<Spot>, plain: Style, lit: Style) {
    if !lattice.has_axes {
        return;
    }
    let Some(shown) = lattice.cells().map(|(_, area)| area).reduce(Rect::union) else { return };
    let (marked_column, marked_row) = marked.map(|spot| lattice.rules.place(spot)).unzip();
    let corner = lattice.within_rim();
    for (spot, area) in lattice.cells() {
        let (column, row) = lattice.rules.place(spot);
        if area.top() == shown.top() {
            let style = if marked_column == Some(column) { lit } else { plain };
            let letter = Line::from(column_letter(column).to_string().set_style(style));
            canvas.put(Rect { y: corner.y, height: AXES.height, ..area }, letter.centered());
        }
        if area.left() == shown.left() {
            let style = if marked_row == Some(row) { lit } else { plain };
            let number = format!("{:2}", row + 1).set_style(style);
            canvas.put(Rect { x: corner.x, width: AXES.width, ..middle_row(area) }, number);
        }
    }
}
