//! The directions that lines run in.

/// A step from a cell to one of its neighbours, in columns and rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Direction {
    pub across: isize,
    pub down: isize,
}

impl Direction {
    pub const ROW: Self = Self { across: 1, down: 0 };
    pub const COLUMN: Self = Self { across: 0, down: 1 };
    pub const FALLING_DIAGONAL: Self = Self { across: 1, down: 1 };
    pub const RISING_DIAGONAL: Self = Self { across: -1, down: 1 };

    /// One direction along each kind of line. The other four are these reversed.
    pub const AXES: [Self; 4] =
        [Self::ROW, Self::COLUMN, Self::FALLING_DIAGONAL, Self::RISING_DIAGONAL];

    pub const fn reversed(self) -> Self {
        Self { across: -self.across, down: -self.down }
    }
}
