//! Where each cell of a board lies on the screen.

use ratatui::layout::{Margin, Rect, Size};

use crate::boards::rules::Labels;
use crate::boards::{Rules, Spot};
use crate::ui::layout::centred;

/// The room for the rows' numbers and the columns' letters.
const AXES: Size = Size::new(3, 1);
/// A larger cell would add nothing, and a move in it would be slow to send.
const TALLEST_CELL: u16 = 13;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellStyle {
    /// Cells of this size that share their border lines.
    Boxed(Size),
    /// Nine such boxes, each with nine cells in it.
    Nested(Size),
    /// Points that are `pitch` rows apart, with a rim of so many rows.
    Points { pitch: u16, rim: u16 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lattice {
    pub rules: Rules,
    pub style: CellStyle,
    /// All of it, with the axes and the rim.
    pub area: Rect,
    pub has_axes: bool,
    /// The first column and row shown. Points scroll when the window is too small.
    first: (usize, usize),
}

impl CellStyle {
    pub const SMALLEST: Self = Self::Points { pitch: 1, rim: 0 };

    pub fn largest(rules: Rules, room: Size) -> Option<Self> {
        Self::choices(rules).into_iter().find(|style| fits(style.size(rules), room))
    }

    /// The ways to draw a board, from the largest.
    fn choices(rules: Rules) -> Vec<Self> {
        let boxes = (1..=TALLEST_CELL).rev().map(|height| {
            // Square to the eye, but never too narrow for a digit beside the mark.
            Self::Boxed(Size::new(
                match (height, rules.labels()) {
                    (1, Labels::Digit) => 7,
                    (1, _) => 3,
                    (2, Labels::Digit) => 8,
                    (3, _) => 10,
                    _ => 2 * height + 2,
                },
                height,
            ))
        });
        match rules.labels() {
            Labels::Digit => boxes.collect(),
            // Three cells each way, with lines between them in all but the smallest.
            Labels::TwoDigits => [(38, 17), (32, 14), (26, 11), (20, 8), (11, 5), (9, 3)]
                .map(|(width, height)| Self::Nested(Size::new(width, height)))
                .into(),
            Labels::Coordinates if rules.has_stones() => {
                [(3, 1), (3, 0), (2, 1), (2, 0), (1, 1), (1, 0)]
                    .map(|(pitch, rim)| Self::Points { pitch, rim })
                    .into()
            }
            Labels::Coordinates => boxes.chain([Self::SMALLEST]).collect(),
        }
    }

    /// For comparing sizes: the height of a box, and 0 for the smallest points.
    pub fn scale(self) -> u16 {
        match self {
            Self::Boxed(size) | Self::Nested(size) => size.height,
            Self::Points { pitch, .. } => pitch - 1,
        }
    }

    pub fn size(self, rules: Rules) -> Size {
        let axes = if self.needs_axes(rules) { AXES } else { Size::ZERO };
        let size = self.size_without_axes(rules);
        Size::new(size.width + axes.width, size.height + axes.height)
    }

    fn size_without_axes(self, rules: Rules) -> Size {
        let (columns, rows) = if matches!(self, Self::Nested(_)) { (3, 3) } else { rules.size() };
        let (columns, rows) = (columns as u16, rows as u16);
        match self {
            Self::Boxed(size) | Self::Nested(size) => {
                Size::new(columns * (size.width + 1) + 1, rows * (size.height + 1) + 1)
            }
            Self::Points { pitch: 1, rim } => Size::new(2 * columns + 1 + 4 * rim, rows + 2 * rim),
            Self::Points { pitch, rim } => {
                Size::new((2 * pitch + 1) * columns + 2 * rim, pitch * rows + 2 * rim)
            }
        }
    }

    /// A box of two rows or more has its label in it.
    fn needs_axes(self, rules: Rules) -> bool {
        rules.labels() == Labels::Coordinates
            && !matches!(self, Self::Boxed(size) if size.height > 1)
    }
}

fn fits(size: Size, room: Size) -> bool {
    size.width <= room.width && size.height <= room.height
}

impl Lattice {
    /// `area` may be too small for a board of points, which then shows the part around `focus`.
    pub fn new(rules: Rules, style: CellStyle, area: Rect, focus: Spot) -> Self {
        Self { rules, style, area, has_axes: style.needs_axes(rules), first: (0, 0) }.around(focus)
    }

    /// A board to look at and not to play on, in the middle of `room`.
    pub fn preview(rules: Rules, room: Rect, focus: Spot) -> Self {
        let narrower = match rules.labels() {
            Labels::Digit => Some(CellStyle::Boxed(Size::new(8, 3))),
            Labels::TwoDigits => Some(CellStyle::Nested(Size::new(8, 3))),
            Labels::Coordinates => None,
        };
        let fitting = CellStyle::choices(rules).into_iter().chain(narrower).rev();
        let style = fitting
            .filter(|style| fits(style.size_without_axes(rules), room.as_size()))
            .max_by_key(|style| style.scale())
            .unwrap_or(CellStyle::SMALLEST);
        let area = centred(room, style.size_without_axes(rules));
        Self { rules, style, area, has_axes: false, first: (0, 0) }.around(focus)
    }

    fn around(mut self, focus: Spot) -> Self {
        if self.style == CellStyle::SMALLEST {
            let first = |at: usize, shown: u16, all: usize| {
                at.saturating_sub(usize::from(shown / 2)).min(all.saturating_sub(shown.into()))
            };
            let (room, (column, row), (columns, rows)) =
                (self.cells_area(), self.place(focus), self.rules.size());
            self.first = (
                first(column, room.width.saturating_sub(1) / 2, columns),
                first(row, room.height, rows),
            );
        }
        self
    }

    /// A spot's column and row as drawn. With stones, row 1 is at the bottom.
    pub fn place(self, spot: Spot) -> (usize, usize) {
        let (column, row) = self.rules.place(spot);
        (column, if self.rules.has_stones() { self.rules.size().1 - 1 - row } else { row })
    }

    /// All of it but the rim.
    pub fn within_rim(self) -> Rect {
        match self.style {
            CellStyle::Points { pitch: 1, rim } => self.area.inner(Margin::new(2 * rim, rim)),
            CellStyle::Points { rim, .. } => self.area.inner(Margin::new(rim, rim)),
            _ => self.area,
        }
    }

    /// All of it but the rim and the axes.
    pub fn cells_area(self) -> Rect {
        let (area, axes) = (self.within_rim(), if self.has_axes { AXES } else { Size::ZERO });
        let size = (area.width.saturating_sub(axes.width), area.height.saturating_sub(axes.height));
        Rect::new(area.x + axes.width, area.y + axes.height, size.0, size.1)
    }

    /// The box that a spot is in, with the lines around it.
    pub fn outline(self, spot: Spot) -> Option<Rect> {
        let (column, row) = self.place(spot);
        let (size, column, row) = match self.style {
            CellStyle::Boxed(size) => (size, column, row),
            CellStyle::Nested(size) => (size, column / 3, row / 3),
            CellStyle::Points { .. } => return None,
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
        let (column, row) = self.place(spot);
        let inside = || self.outline(spot).map(|outline| outline.inner(Margin::new(1, 1)));
        match self.style {
            CellStyle::Boxed(_) => inside(),
            CellStyle::Nested(size) => {
                let gap = u16::from(size.height > 3);
                let (width, height) = ((size.width - 2 * gap) / 3, (size.height - 2 * gap) / 3);
                let (inside, spare) = (inside()?, (size.width - 2 * gap) % 3 / 2);
                let x = inside.x + spare + column as u16 % 3 * (width + gap);
                Some(Rect::new(x, inside.y + row as u16 % 3 * (height + gap), width, height))
            }
            CellStyle::Points { pitch: 1, .. } => {
                let area = self.cells_area();
                let x = area.x + 1 + 2 * column.checked_sub(self.first.0)? as u16;
                let y = area.y + row.checked_sub(self.first.1)? as u16;
                (x + 1 < area.right() && y < area.bottom()).then(|| Rect::new(x, y, 1, 1))
            }
            // An odd width puts the upright line in the middle.
            CellStyle::Points { pitch, .. } => {
                let (area, width) = (self.cells_area(), 2 * pitch + 1);
                Some(Rect::new(
                    area.x + width * column as u16,
                    area.y + pitch * row as u16,
                    width,
                    pitch,
                ))
            }
        }
    }

    pub fn cells(self) -> impl Iterator<Item = (Spot, Rect)> {
        self.rules.spots().filter_map(move |spot| Some((spot, self.cell(spot)?)))
    }
}
