//! Where each cell of a board lies on the screen.

use ratatui::layout::{Margin, Rect, Size};

use super::cell_style::{AXES, CellStyle, has_wide_gutters, large_point};
use crate::boards::{Rules, Spot};
use crate::ui::layout::centred;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lattice {
    pub rules: Rules,
    pub style: CellStyle,
    /// The whole board, with its axes and its rim.
    pub area: Rect,
    pub has_axes: bool,
    /// The first column and row that are shown. Points scroll when the window is too small.
    first_column: usize,
    first_row: usize,
}

impl Lattice {
    /// `area` may be too small for a board of points, which then shows the part around `focus`.
    pub fn new(rules: Rules, style: CellStyle, area: Rect, focus: Spot) -> Self {
        let has_axes = style.needs_axes(rules);
        Self { rules, style, area, has_axes, first_column: 0, first_row: 0 }.scrolled_to(focus)
    }

    /// A board to look at and not to play on, in the middle of `room`.
    pub fn preview(rules: Rules, room: Rect, focus: Spot) -> Self {
        let style = CellStyle::for_preview(rules, room.as_size());
        let area = centred(room, style.size_without_axes(rules));
        let lattice = Self { rules, style, area, has_axes: false, first_column: 0, first_row: 0 };
        lattice.scrolled_to(focus)
    }

    fn scrolled_to(mut self, focus: Spot) -> Self {
        if self.style != CellStyle::SMALLEST {
            return self;
        }
        let room = self.cells_area();
        let (column, row) = self.place(focus);
        let (columns, rows) = self.rules.size();
        let columns_shown = room.width.saturating_sub(1) / 2;
        self.first_column = first_shown(column, columns_shown.into(), columns);
        self.first_row = first_shown(row, room.height.into(), rows);
        self
    }

    /// A spot's column and row as drawn. With stones, row 1 is at the bottom.
    pub fn place(self, spot: Spot) -> (usize, usize) {
        let (column, row) = self.rules.place(spot);
        if !self.rules.has_stones() {
            return (column, row);
        }
        let (_, rows) = self.rules.size();
        (column, rows - 1 - row)
    }

    /// The board with its axes, but without its rim.
    pub fn within_rim(self) -> Rect {
        self.area.inner(self.style.rim())
    }

    /// The board without its rim and its axes.
    pub fn cells_area(self) -> Rect {
        let area = self.within_rim();
        let axes = if self.has_axes { AXES } else { Size::ZERO };
        let width = area.width.saturating_sub(axes.width);
        let height = area.height.saturating_sub(axes.height);
        Rect::new(area.x + axes.width, area.y + axes.height, width, height)
    }

    /// The box that a spot is in, with the lines around it.
    pub fn outline(self, spot: Spot) -> Option<Rect> {
        let (column, row) = self.place(spot);
        match self.style {
            CellStyle::Boxed(size) => Some(self.outline_of_box(size, column, row)),
            CellStyle::Nested(size) => Some(self.outline_of_small_board(size, column, row)),
            CellStyle::Points { .. } => None,
        }
    }

    /// The room for a spot's mark, unless it has scrolled out of sight.
    pub fn cell(self, spot: Spot) -> Option<Rect> {
        let (column, row) = self.place(spot);
        match self.style {
            CellStyle::Boxed(size) => Some(inside(self.outline_of_box(size, column, row))),
            CellStyle::Nested(size) => Some(self.nested_cell(size, column, row)),
            CellStyle::Points { pitch: 1, .. } => self.small_point(column, row),
            CellStyle::Points { pitch, .. } => {
                let area = self.cells_area();
                let Size { width, height } = large_point(pitch);
                let x = area.x + width * column as u16;
                let y = area.y + height * row as u16;
                Some(Rect::new(x, y, width, height))
            }
        }
    }

    /// Every spot that is in sight, with the room for its mark.
    pub fn cells(self) -> impl Iterator<Item = (Spot, Rect)> {
        self.rules.spots().filter_map(move |spot| Some((spot, self.cell(spot)?)))
    }

    fn outline_of_box(self, size: Size, column: usize, row: usize) -> Rect {
        let area = self.cells_area();
        // Neighbours share the line between them.
        let x = area.x + column as u16 * (size.width + 1);
        let y = area.y + row as u16 * (size.height + 1);
        Rect::new(x, y, size.width + 2, size.height + 2)
    }

    /// The small board that has the cell in this column and row, with the gutter around it.
    fn outline_of_small_board(self, size: Size, column: usize, row: usize) -> Rect {
        let mut outline = self.outline_of_box(size, column / 3, row / 3);
        if has_wide_gutters(size) {
            outline.x += column as u16 / 3;
        }
        outline
    }

    fn nested_cell(self, small_board: Size, column: usize, row: usize) -> Rect {
        let area = inside(self.outline_of_small_board(small_board, column, row));
        let line = if has_wide_gutters(small_board) { 1 } else { 0 };
        let width_of_three = small_board.width - 2 * line;
        let width = width_of_three / 3;
        let height = (small_board.height - 2 * line) / 3;
        let left_margin = width_of_three % 3 / 2;
        let x = area.x + left_margin + (column as u16 % 3) * (width + line);
        let y = area.y + (row as u16 % 3) * (height + line);
        Rect::new(x, y, width, height)
    }

    /// A point of one character. It is in sight only if the gap after it is too.
    fn small_point(self, column: usize, row: usize) -> Option<Rect> {
        let area = self.cells_area();
        let columns_before = column.checked_sub(self.first_column)? as u16;
        let rows_before = row.checked_sub(self.first_row)? as u16;
        let x = area.x + 1 + 2 * columns_before;
        let y = area.y + rows_before;
        let is_in_sight = x + 1 < area.right() && y < area.bottom();
        is_in_sight.then(|| Rect::new(x, y, 1, 1))
    }
}

/// The room within the lines of an outline.
pub(super) fn inside(outline: Rect) -> Rect {
    outline.inner(Margin::new(1, 1))
}

/// Where a window of `shown` out of `all` starts, to have `focus` as near its middle as can be.
fn first_shown(focus: usize, shown: usize, all: usize) -> usize {
    let last_start = all.saturating_sub(shown);
    focus.saturating_sub(shown / 2).min(last_start)
}
