//! The lines of a board, and the labels along its edges.

use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Style, Styled};
use ratatui::text::Line;

use super::lattice::{CellStyle, Lattice};
use crate::boards::Spot;
use crate::boards::rules::column_letter;
use crate::ui::blocks::Tile;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{centred, middle_row};
use crate::ui::marks::SOLID_STONE;

/// The lines around and between the boxes.
pub fn boxes(canvas: &mut Canvas, lattice: Lattice, style: Style) {
    let (CellStyle::Boxed(cell) | CellStyle::Nested(cell)) = lattice.style else { return };
    let area = lattice.cells_area();
    let set = canvas.glyphs.grid;
    let across = |[left, between, right]: [&str; 3]| {
        let runs = vec![
            set.horizontal.repeat(cell.width.into());
            usize::from(area.width / (cell.width + 1))
        ];
        format!("{left}{}{right}", runs.join(between))
    };
    let top = across([set.top_left, set.horizontal_down, set.top_right]);
    let divider = across([set.vertical_right, set.cross, set.vertical_left]);
    let bottom = across([set.bottom_left, set.horizontal_up, set.bottom_right]);
    for (index, row) in (0..).zip(area.rows()) {
        let line = match index % (cell.height + 1) {
            0 if index == 0 => &top,
            0 if row.bottom() == area.bottom() => &bottom,
            0 => &divider,
            _ => {
                for x in (row.x..row.right()).step_by(usize::from(cell.width) + 1) {
                    canvas.put(Rect { x, width: 1, ..row }, set.vertical.set_style(style));
                }
                continue;
            }
        };
        canvas.put(row, line.as_str().set_style(style));
    }
}

/// The four lines inside a small board, where there is room for them.
pub fn hash(canvas: &mut Canvas, inside: Rect) {
    if inside.height <= 3 {
        return;
    }
    let (set, style) = (canvas.glyphs.grid, canvas.theme.lines);
    let cell = Size::new((inside.width - 2) / 3, (inside.height - 2) / 3);
    for place in inside.positions() {
        let is_upright = (place.x - inside.x) % (cell.width + 1) == cell.width;
        let symbol = match (is_upright, (place.y - inside.y) % (cell.height + 1) == cell.height) {
            (true, true) => set.cross,
            (true, false) => set.vertical,
            (false, true) => set.horizontal,
            (false, false) => continue,
        };
        canvas.tile(place, tile(symbol), style);
    }
}

/// The lines of a board for stones, with its star points.
pub fn crossings(canvas: &mut Canvas, lattice: Lattice) {
    let (glyphs, wood, (columns, rows)) = (canvas.glyphs, canvas.theme.wood, lattice.rules.size());
    for (spot, area) in lattice.cells() {
        let set = if area.width == 1 { glyphs.crossings } else { glyphs.grid };
        let ((column, row), middle) = (lattice.place(spot), centred(area, Size::new(1, 1)));
        let (is_right, is_bottom) = (column + 1 == columns, row + 1 == rows);
        // The lines stop at the crossings along the board's edge.
        let (left, top) = (
            if column == 0 { middle.x } else { area.x },
            if row == 0 { middle.y + 1 } else { area.y },
        );
        let right = if is_right { middle.right() } else { area.right().max(middle.x + 2) };
        let across = Rect { x: left, width: right - left, ..middle };
        let down = Rect {
            y: top,
            height: if is_bottom { middle.bottom() } else { area.bottom() } - top,
            ..middle
        };
        let is_star = is_star_point((column, row), (columns, rows));
        down.positions().for_each(|place| canvas.tile(place, tile(set.vertical), wood.lines));
        if area.height == 2 {
            // The line must run between two rows of text, which only an underline can do.
            canvas.paint(across, wood.lines.underlined());
        } else {
            across
                .positions()
                .for_each(|place| canvas.tile(place, tile(set.horizontal), wood.lines));
            let set = glyphs.crossings;
            let junctions = match row {
                0 => [set.top_left, set.horizontal_down, set.top_right],
                _ if is_bottom => [set.bottom_left, set.horizontal_up, set.bottom_right],
                _ => [set.vertical_right, set.cross, set.vertical_left],
            };
            let junction = junctions[usize::from(column > 0) + usize::from(is_right)];
            canvas.tile(middle.as_position(), tile(junction), wood.lines);
        }
        if is_star && area.height == 2 && glyphs.has_blocks {
            dot(area).for_each(|(place, tile)| canvas.tile(place, tile, wood.star_points));
        } else if is_star {
            canvas.tile(middle.as_position(), tile(glyphs.star_point), wood.star_points);
        }
    }
}

/// A dot in the very middle of an area, which may lie between two rows.
pub fn dot(area: Rect) -> impl Iterator<Item = (Position, Tile)> {
    let tiles = match area.height % 2 {
        0 => [Tile::bar(2), Tile::bar(6).reversed()],
        _ => [Tile::plain(SOLID_STONE); 2],
    };
    centred(area, Size::new(1, 2 - area.height % 2)).positions().zip(tiles)
}

/// The centre, and a point towards each corner.
fn is_star_point((column, row): (usize, usize), (columns, rows): (usize, usize)) -> bool {
    let inset = if columns.min(rows) >= 13 { 3 } else { 2 };
    let is_near_edge = |at: usize, all: usize| all >= 9 && (at == inset || at + inset + 1 == all);
    is_near_edge(column, columns) && is_near_edge(row, rows)
        || (2 * column + 1, 2 * row + 1) == (columns, rows)
}

fn tile(symbol: &str) -> Tile {
    Tile::plain(symbol.chars().next().unwrap_or(' '))
}

/// Letters above and numbers at the left, with those of `marked` lit.
pub fn axes(canvas: &mut Canvas, lattice: Lattice, marked: Option<Spot>, plain: Style, lit: Style) {
    let marked = marked.map(|spot| lattice.rules.place(spot));
    let style = |is_lit| if is_lit { lit } else { plain };
    let shown = lattice.cells().map(|(_, area)| area).reduce(Rect::union);
    let (Some(shown), corner) = (shown.filter(|_| lattice.has_axes), lattice.within_rim()) else {
        return;
    };
    for (spot, area) in lattice.cells() {
        let (column, row) = lattice.rules.place(spot);
        if area.y == shown.y {
            let style = style(marked.is_some_and(|place| place.0 == column));
            let letter = Line::from(column_letter(column).to_string().set_style(style));
            canvas.put(Rect { y: corner.y, height: 1, ..area }, letter.centered());
        }
        if area.x == shown.x {
            let style = style(marked.is_some_and(|place| place.1 == row));
            canvas.put(
                Rect { x: corner.x, width: 3, ..middle_row(area) },
                format!("{:2}", row + 1).set_style(style),
            );
        }
    }
}
