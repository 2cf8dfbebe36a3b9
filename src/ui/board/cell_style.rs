//! The ways to draw a board's cells, and the room that each way takes.

use std::cmp::Reverse;

use ratatui::layout::{Margin, Size};

use crate::boards::Rules;
use crate::boards::rules::Labels;

/// The room for the rows' numbers and the columns' letters.
pub(super) const AXES: Size = Size::new(3, 1);
/// The rows of the tallest box. A larger one would add nothing, and a move in it would be slow
/// to send.
const TALLEST_BOX: u16 = 13;
/// The sizes of a small board of Ultimate.
const SMALL_BOARDS: [Size; 6] = [
    Size::new(38, 17),
    Size::new(32, 14),
    Size::new(26, 11),
    Size::new(20, 8),
    Size::new(13, 5),
    Size::new(9, 3),
];
/// In a preview, a cell of Ultimate can do with two columns.
const NARROWEST_SMALL_BOARD: Size = Size::new(6, 3);
const FOR_STONES: [CellStyle; 6] = [
    CellStyle::Points { pitch: 3, rim: 1 },
    CellStyle::Points { pitch: 3, rim: 0 },
    CellStyle::Points { pitch: 2, rim: 1 },
    CellStyle::Points { pitch: 2, rim: 0 },
    CellStyle::Points { pitch: 1, rim: 1 },
    CellStyle::SMALLEST,
];
/// A box that is too narrow to play in, but will do for a preview.
const PREVIEW_BOX: Size = Size::new(8, 3);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellStyle {
    /// Cells of this size that share their border lines.
    Boxed(Size),
    /// Nine panels of this size, with gutters between them and nine cells on each.
    Nested(Size),
    /// Points that are `pitch` rows apart, with a rim of `rim` rows around them all.
    Points { pitch: u16, rim: u16 },
}

impl CellStyle {
    pub const SMALLEST: Self = Self::Points { pitch: 1, rim: 0 };

    /// The largest style in which the whole board fits `room`.
    pub fn largest(rules: Rules, room: Size) -> Option<Self> {
        Self::choices(rules).into_iter().find(|style| fits(style.size(rules), room))
    }

    /// The largest style for a preview, which has no axes.
    pub(super) fn for_preview(rules: Rules, room: Size) -> Self {
        let mut choices = Self::choices(rules);
        if rules.is_three_by_three() {
            choices.push(Self::Boxed(PREVIEW_BOX));
        } else if rules.is_ultimate() {
            choices.extend([PREVIEW_BOX, NARROWEST_SMALL_BOARD].map(Self::Nested));
        }
        let fitting =
            choices.into_iter().filter(|style| fits(style.size_without_axes(rules), room));
        // Among styles of the same scale, this keeps the first.
        fitting.min_by_key(|style| Reverse(style.scale())).unwrap_or(Self::SMALLEST)
    }

    /// The ways to draw a board, from the largest.
    fn choices(rules: Rules) -> Vec<Self> {
        if rules.is_ultimate() {
            return SMALL_BOARDS.map(Self::Nested).into();
        }
        if rules.has_stones() {
            return FOR_STONES.into();
        }
        let heights = (1..=TALLEST_BOX).rev();
        let mut choices: Vec<Self> =
            heights.map(|height| Self::Boxed(box_of_height(rules, height))).collect();
        if !rules.is_three_by_three() {
            choices.push(Self::SMALLEST);
        }
        choices
    }

    /// A figure for comparing sizes: the height of a box, and 0 for the smallest points.
    pub fn scale(self) -> u16 {
        match self {
            Self::Boxed(size) | Self::Nested(size) => size.height,
            Self::Points { pitch, .. } => pitch - 1,
        }
    }

    /// The size of the whole board, with its axes and its rim.
    pub fn size(self, rules: Rules) -> Size {
        let axes = if self.needs_axes(rules) { AXES } else { Size::ZERO };
        let size = self.size_without_axes(rules);
        Size::new(size.width + axes.width, size.height + axes.height)
    }

    pub(super) fn size_without_axes(self, rules: Rules) -> Size {
        let (columns, rows) = rules.size();
        let board = Size::new(columns as u16, rows as u16);
        let cells = match self {
            Self::Boxed(size) => size_of_boxes(size, board),
            Self::Nested(size) if has_wide_gutters(size) => {
                Size::new(3 * (size.width + 2), size_of_boxes(size, Size::new(3, 3)).height)
            }
            Self::Nested(size) => size_of_boxes(size, Size::new(3, 3)),
            // A small point is one column, with a gap on each side.
            Self::Points { pitch: 1, .. } => Size::new(2 * board.width + 1, board.height),
            Self::Points { pitch, .. } => {
                let point = large_point(pitch);
                Size::new(point.width * board.width, point.height * board.height)
            }
        };
        let rim = self.rim();
        Size::new(cells.width + 2 * rim.horizontal, cells.height + 2 * rim.vertical)
    }

    /// The bare wood on each side of a board of points.
    pub(super) fn rim(self) -> Margin {
        match self {
            Self::Points { pitch: 1, rim } => Margin::new(2 * rim, rim),
            Self::Points { rim, .. } => Margin::new(rim, rim),
            Self::Boxed(_) | Self::Nested(_) => Margin::new(0, 0),
        }
    }

    /// Whether coordinates must run along the edges. A box of two rows or more holds its own.
    pub(super) fn needs_axes(self, rules: Rules) -> bool {
        let holds_its_label = matches!(self, Self::Boxed(size) if size.height > 1);
        rules.labels() == Labels::Coordinates && !holds_its_label
    }
}

/// The room of a point of two rows or more. Its odd width puts the upright line in the middle.
pub(super) fn large_point(pitch: u16) -> Size {
    Size::new(2 * pitch + 1, pitch)
}

/// Whether a small board of Ultimate has a column to itself on each side, and an empty row or a
/// line between its cells. All but the smallest do.
pub(super) fn has_wide_gutters(small_board: Size) -> bool {
    small_board.height > 3
}

/// A box that is square to the eye, but never too narrow for a digit beside the mark.
fn box_of_height(rules: Rules, height: u16) -> Size {
    let has_digit = rules.labels() == Labels::Digit;
    let width = match height {
        1 if has_digit => 7,
        1 => 3,
        2 if has_digit => 8,
        3 => 10,
        _ => 2 * height + 2,
    };
    Size::new(width, height)
}

/// The size of `count` boxes each way, with a line after each and one before the first.
fn size_of_boxes(each: Size, count: Size) -> Size {
    Size::new(count.width * (each.width + 1) + 1, count.height * (each.height + 1) + 1)
}

fn fits(size: Size, room: Size) -> bool {
    size.width <= room.width && size.height <= room.height
}
