//! The lines of a board for stones, with its star points.

use ratatui::layout::{Position, Rect, Size};
use ratatui::symbols::line;

use super::lattice::Lattice;
use crate::ui::blocks::Tile;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{centred, middle_cell};
use crate::ui::marks::SOLID_STONE;

/// A side needs this many lines to have star points towards its ends.
const SHORTEST_STARRED_SIDE: usize = 9;
/// On a board of this many lines, the star points are on the fourth line and not the third.
const LARGE_BOARD: usize = 13;

/// Where a crossing is along a row or a column.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Along {
    First,
    Between,
    Last,
}

impl Along {
    fn of(index: usize, count: usize) -> Self {
        if index == 0 {
            Self::First
        } else if index + 1 == count {
            Self::Last
        } else {
            Self::Between
        }
    }
}

pub fn draw(canvas: &mut Canvas, lattice: Lattice) {
    let (columns, rows) = lattice.rules.size();
    for (spot, area) in lattice.cells() {
        let (column, row) = lattice.place(spot);
        draw_lines(canvas, area, Along::of(column, columns), Along::of(row, rows));
        if is_star_point((column, row), (columns, rows)) {
            draw_star_point(canvas, area);
        }
    }
}

/// Draws the two lines through one crossing. At the board's edge they stop at the crossing.
fn draw_lines(canvas: &mut Canvas, area: Rect, column: Along, row: Along) {
    let glyphs = canvas.glyphs;
    let ink = canvas.theme.wood.lines;
    let set = if area.width == 1 { &glyphs.crossings } else { &glyphs.grid };
    let middle = middle_cell(area);

    let top = if row == Along::First { middle.bottom() } else { area.top() };
    let bottom = if row == Along::Last { middle.bottom() } else { area.bottom() };
    let upright = Rect { y: top, height: bottom - top, ..middle };
    for place in upright.positions() {
        canvas.tile(place, Tile::of_symbol(set.vertical), ink);
    }

    // The line of a small point runs on through the gap after it.
    let next_point = area.right().max(middle.right() + 1);
    let left = if column == Along::First { middle.left() } else { area.left() };
    let right = if column == Along::Last { middle.right() } else { next_point };
    let level = Rect { x: left, width: right - left, ..middle };
    if area.height == 2 {
        // The line must run between two rows of text, which only an underline can do.
        canvas.paint(level, ink.underlined());
        return;
    }
    for place in level.positions() {
        canvas.tile(place, Tile::of_symbol(set.horizontal), ink);
    }
    let junction = junction(&glyphs.crossings, column, row);
    canvas.tile(middle.as_position(), Tile::of_symbol(junction), ink);
}

fn junction(set: &line::Set<'static>, column: Along, row: Along) -> &'static str {
    match (row, column) {
        (Along::First, Along::First) => set.top_left,
        (Along::First, Along::Between) => set.horizontal_down,
        (Along::First, Along::Last) => set.top_right,
        (Along::Between, Along::First) => set.vertical_right,
        (Along::Between, Along::Between) => set.cross,
        (Along::Between, Along::Last) => set.vertical_left,
        (Along::Last, Along::First) => set.bottom_left,
        (Along::Last, Along::Between) => set.horizontal_up,
        (Along::Last, Along::Last) => set.bottom_right,
    }
}

/// The star points are the centre, and a point towards each corner.
fn is_star_point((column, row): (usize, usize), (columns, rows): (usize, usize)) -> bool {
    let inset = if columns.min(rows) >= LARGE_BOARD { 3 } else { 2 };
    let is_inset = |index: usize, count: usize| {
        count >= SHORTEST_STARRED_SIDE && (index == inset || index == count - 1 - inset)
    };
    let is_centre = 2 * column + 1 == columns && 2 * row + 1 == rows;
    is_centre || (is_inset(column, columns) && is_inset(row, rows))
}

fn draw_star_point(canvas: &mut Canvas, area: Rect) {
    let ink = canvas.theme.wood.star_points;
    if area.height == 2 && canvas.glyphs.has_blocks {
        for (place, tile) in dot(area) {
            canvas.tile(place, tile, ink);
        }
    } else {
        let star = Tile::of_symbol(canvas.glyphs.star_point);
        canvas.tile(middle_cell(area).as_position(), star, ink);
    }
}

/// The tiles of a dot in the very middle of an area, which may lie between two rows.
pub fn dot(area: Rect) -> impl Iterator<Item = (Position, Tile)> {
    const IN_ONE_ROW: &[Tile] = &[Tile::plain(SOLID_STONE)];
    // The bottom quarter of one cell, and the top quarter of the cell below.
    const BETWEEN_ROWS: &[Tile] = &[Tile::plain('▂'), Tile::plain('▆').reversed()];
    let tiles = if area.height.is_multiple_of(2) { BETWEEN_ROWS } else { IN_ONE_ROW };
    let place = centred(area, Size::new(1, tiles.len() as u16));
    place.positions().zip(tiles.iter().copied())
}
