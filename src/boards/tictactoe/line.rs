//! The eight lines.

use super::cell::Cell;

/// Three cells in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Line {
    /// Cells 0, 1 and 2.
    TopRow,
    /// Cells 3, 4 and 5.
    MiddleRow,
    /// Cells 6, 7 and 8.
    BottomRow,
    /// Cells 0, 3 and 6.
    LeftColumn,
    /// Cells 1, 4 and 7.
    MiddleColumn,
    /// Cells 2, 5 and 8.
    RightColumn,
    /// Cells 0, 4 and 8.
    FallingDiagonal,
    /// Cells 2, 4 and 6.
    RisingDiagonal,
}

impl Line {
    /// All eight lines.
    pub const ALL: [Self; 8] = [
        Self::TopRow,
        Self::MiddleRow,
        Self::BottomRow,
        Self::LeftColumn,
        Self::MiddleColumn,
        Self::RightColumn,
        Self::FallingDiagonal,
        Self::RisingDiagonal,
    ];

    /// The line's three cells, from the top left.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        Cell::all().filter(move |&cell| self.contains(cell))
    }

    /// Whether the line runs through `cell`.
    pub const fn contains(self, cell: Cell) -> bool {
        self.bits() & cell.bit() != 0
    }

    /// The line as a set of cells. Cell 0 is the rightmost bit, and each group is a row.
    pub(crate) const fn bits(self) -> u16 {
        match self {
            Self::TopRow => 0b000_000_111,
            Self::MiddleRow => 0b000_111_000,
            Self::BottomRow => 0b111_000_000,
            Self::LeftColumn => 0b001_001_001,
            Self::MiddleColumn => 0b010_010_010,
            Self::RightColumn => 0b100_100_100,
            Self::FallingDiagonal => 0b100_010_001,
            Self::RisingDiagonal => 0b001_010_100,
        }
    }
}
