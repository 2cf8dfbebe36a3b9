//! Where each cell of a board lies on the screen.

use ratatui::layout::{Margin, Rect, Size};

use crate::tictactoe::rules::Labels;
use crate::tictactoe::{Rules, Spot, ultimate};

/// The room for the rows' numbers, to the left of a board whose cells are too small for labels.
const AXIS_WIDTH: u16 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellStyle {
    /// Cells of this size that share their border lines.
    Boxed(Size),
    /// Ultimate: nine such boxes, each with nine cells in it.
    Nested(Size),
    /// A character for each cell, and no lines.
    Dotted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lattice {
    pub rules: Rules,
    pub style: CellStyle,
    /// All of it, with the axes.
    pub area: Rect,
    /// The first column and row shown. A dotted board scrolls when the window is too small.
    first: (usize, usize),
}

impl CellStyle {
    /// The ways to draw a board, from the largest that could fit in this height to the smallest.
    pub fn choices(rules: Rules, height: u16) -> Vec<Self> {
        let heights = (1..=height / 3).rev();
        let boxes: Vec<Self> = match rules.labels() {
            Labels::TwoDigits => heights.filter_map(nested_box).map(Self::Nested).collect(),
            // In a cell of 2 or 4 rows, no letter can be centred.
            Labels::Digit => heights
                .filter(|height| ![2, 4].contains(height))
                .map(classic_cell)
                .map(Self::Boxed)
                .collect(),
            _ => heights
                .filter(|&height| height != 4)
                .map(|height| {
                    Self::Boxed(Size::new(if height == 1 { 3 } else { 2 * height + 2 }, height))
                })
                .collect(),
        };
        boxes.into_iter().chain((rules.labels() != Labels::Digit).then_some(Self::Dotted)).collect()
    }

    /// The height of a box, as a measure of how grand the board looks.
    pub fn scale(self) -> u16 {
        match self {
            Self::Boxed(size) | Self::Nested(size) => size.height,
            Self::Dotted => 0,
        }
    }

    pub fn size(self, rules: Rules) -> Size {
        let (columns, rows) = self.boxes(rules);
        let axes = self.axes(rules);
        let (width, height) = match self {
            Self::Boxed(size) | Self::Nested(size) => (
                columns.saturating_mul(size.width + 1).saturating_add(1),
                rows.saturating_mul(size.height + 1).saturating_add(1),
            ),
            Self::Dotted => (2 * columns + 1, rows),
        };
        Size::new(width.saturating_add(axes.width), height.saturating_add(axes.height))
    }

    /// The columns and rows of boxes, or of dots.
    pub fn boxes(self, rules: Rules) -> (u16, u16) {
        let (columns, rows) = if matches!(self, Self::Nested(_)) { (3, 3) } else { rules.size() };
        (columns as u16, rows as u16)
    }

    pub fn axes(self, rules: Rules) -> Size {
        let has_axes = rules.labels() == Labels::Coordinates && self.scale() < 3;
        if has_axes { Size::new(AXIS_WIDTH, 1) } else { Size::ZERO }
    }
}

/// Square to the eye, but never too narrow for a key beside the mark.
fn classic_cell(height: u16) -> Size {
    let width = match height {
        1 => 7,
        3 => 10,
        _ => 2 * height + 2,
    };
    Size::new(width, height)
}

/// Three cells each way, with lines between them in all but the smallest.
fn nested_box(height: u16) -> Option<Size> {
    match height {
        3 => Some(Size::new(9, 3)),
        5 => Some(Size::new(11, 5)),
        11.. if height % 6 == 5 => Some(Size::new(2 * height + 4, height)),
        _ => None,
    }
}

impl Lattice {
    /// `area` may be too small for a dotted board, which then shows the part around `focus`.
    pub fn new(rules: Rules, style: CellStyle, area: Rect, focus: Spot) -> Self {
        let mut lattice = Self { rules, style, area, first: (0, 0) };
        if style == CellStyle::Dotted {
            let first = |at: usize, shown: u16, all: usize| {
                at.saturating_sub(usize::from(shown / 2)).min(all.saturating_sub(shown.into()))
            };
            let (room, (column, row), (columns, rows)) =
                (lattice.cells_area(), rules.place(focus), rules.size());
            lattice.first = (
                first(column, room.width.saturating_sub(1) / 2, columns),
                first(row, room.height, rows),
            );
        }
        lattice
    }

    /// All of it but the axes.
    pub fn cells_area(self) -> Rect {
        let axes = self.style.axes(self.rules);
        let size = Size::new(
            self.area.width.saturating_sub(axes.width),
            self.area.height.saturating_sub(axes.height),
        );
        Rect::new(self.area.x + axes.width, self.area.y + axes.height, size.width, size.height)
    }

    /// Small marks read better as stones than as letters.
    pub fn has_stones(self) -> bool {
        self.style.axes(self.rules) != Size::ZERO
    }

    /// The box that a spot is in, with the lines around it.
    pub fn outline(self, spot: Spot) -> Option<Rect> {
        let (column, row) = self.rules.place(spot);
        let (size, column, row) = match self.style {
            CellStyle::Boxed(size) => (size, column, row),
            CellStyle::Nested(size) => (size, column / 3, row / 3),
            CellStyle::Dotted => return None,
        };
        let area = self.cells_area();
        Some(Rect::new(
            area.x + column as u16 * (size.width + 1),
            area.y + row as u16 * (size.height + 1),
            size.width + 2,
            size.height + 2,
        ))
    }

    /// The room for a spot's mark, unless it has scrolled out of sight.
    pub fn cell(self, spot: Spot) -> Option<Rect> {
        let inside = self.outline(spot).map(|outline| outline.inner(Margin::new(1, 1)));
        match (self.style, inside) {
            (CellStyle::Nested(_), Some(inside)) => {
                let (cell, gap) = (ultimate::split(spot).1 as u16, u16::from(inside.height > 3));
                let (width, height) = ((inside.width - 2 * gap) / 3, (inside.height - 2 * gap) / 3);
                Some(Rect::new(
                    inside.x + cell % 3 * (width + gap),
                    inside.y + cell / 3 * (height + gap),
                    width,
                    height,
                ))
            }
            (_, Some(inside)) => Some(inside),
            (_, None) => {
                let ((column, row), area) = (self.rules.place(spot), self.cells_area());
                let (across, down) = (
                    column.checked_sub(self.first.0)? as u16,
                    row.checked_sub(self.first.1)? as u16,
                );
                (2 * across + 2 < area.width && down < area.height)
                    .then(|| Rect::new(area.x + 2 * across + 1, area.y + down, 1, 1))
            }
        }
    }
}
