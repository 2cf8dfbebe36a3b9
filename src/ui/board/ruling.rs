//! The lines of a board, and the labels along its edges.

use ratatui::layout::{Rect, Size};
use ratatui::style::{Style, Styled};
use ratatui::text::Line;

use super::lattice::{CellStyle, Lattice};
use crate::tictactoe::Spot;
use crate::tictactoe::rules::column_letter;
use crate::ui::canvas::Canvas;

pub fn draw(canvas: &mut Canvas, lattice: Lattice) {
    if let CellStyle::Boxed(cell) | CellStyle::Nested(cell) = lattice.style {
        // Ultimate's large lines must stand out from its small ones.
        let style = if matches!(lattice.style, CellStyle::Nested(_)) {
            Style::new()
        } else {
            canvas.theme.faint
        };
        rule(canvas, lattice.cells_area(), cell, style);
    }
}

/// Lines around and between cells of a size, filling `area`.
fn rule(canvas: &mut Canvas, area: Rect, cell: Size, style: Style) {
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

/// The four lines inside one of Ultimate's small boards.
pub fn hash(canvas: &mut Canvas, inside: Rect) {
    let (set, cell) =
        (canvas.glyphs.grid, Size::new((inside.width - 2) / 3, (inside.height - 2) / 3));
    let across = |filling: &str, between| vec![filling.repeat(cell.width.into()); 3].join(between);
    for (index, row) in (0..).zip(inside.rows()) {
        let is_rule = index % (cell.height + 1) == cell.height;
        let line =
            if is_rule { across(set.horizontal, set.cross) } else { across(" ", set.vertical) };
        canvas.put(row, line.set_style(canvas.theme.faint));
    }
}

/// Letters above and numbers at the left, with those of `marked` lit.
pub fn axes(canvas: &mut Canvas, lattice: Lattice, marked: Option<Spot>) {
    let marked = marked.map(|spot| lattice.rules.place(spot));
    let style =
        |canvas: &Canvas, is_lit| if is_lit { canvas.theme.accent.bold() } else { Style::new() };
    let cells: Vec<(Spot, Rect)> =
        lattice.rules.spots().filter_map(|spot| Some((spot, lattice.cell(spot)?))).collect();
    let Some(&(_, corner)) = cells.first() else { return };
    for (spot, area) in cells {
        let (column, row) = lattice.rules.place(spot);
        if area.y == corner.y {
            let letter = column_letter(column)
                .to_string()
                .set_style(style(canvas, marked.is_some_and(|place| place.0 == column)));
            canvas
                .put(Rect { y: lattice.area.y, height: 1, ..area }, Line::from(letter).centered());
        }
        if area.x == corner.x {
            let number = format!("{:2}", row + 1)
                .set_style(style(canvas, marked.is_some_and(|place| place.1 == row)));
            canvas.put(Rect::new(lattice.area.x, area.y, 2, 1), number);
        }
    }
}
