//! The nine cells.

use std::fmt;

use crate::boards::basics::Spot;

/// One of the nine cells, numbered row by row:
///
/// ```text
/// 0 1 2
/// 3 4 5
/// 6 7 8
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// Cell 4.
    pub const CENTRE: Self = Self(4);

    /// The cell with this number, if it is below 9.
    pub const fn new(index: usize) -> Option<Self> {
        if index < 9 { Some(Self(index as u8)) } else { None }
    }

    /// The cell in this row and column, each counted from 0.
    pub const fn at(row: usize, column: usize) -> Option<Self> {
        if row < 3 && column < 3 { Self::new(row * 3 + column) } else { None }
    }

    /// Every cell, from the top left.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..9).map(Self)
    }

    /// The cell's number, from 0 to 8.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The row, from 0 at the top.
    pub const fn row(self) -> usize {
        self.index() / 3
    }

    /// The column, from 0 at the left.
    pub const fn column(self) -> usize {
        self.index() % 3
    }

    pub(crate) const fn is_corner(self) -> bool {
        self.row() != 1 && self.column() != 1
    }

    /// The cell on the other side of the centre.
    pub(crate) const fn opposite(self) -> Self {
        Self(8 - self.0)
    }

    /// This cell as a set of cells: bit `n` stands for cell `n`.
    pub(super) const fn bit(self) -> u16 {
        1 << self.0
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl From<Cell> for Spot {
    fn from(cell: Cell) -> Self {
        Self::new(cell.index())
    }
}
