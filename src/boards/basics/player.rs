//! The two sides.

/// One of the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// The side that moves first.
    X,
    /// The side that moves second.
    O,
}

impl Player {
    /// Both sides, in the order they move.
    pub const BOTH: [Self; 2] = [Self::X, Self::O];

    /// The other side.
    pub const fn opponent(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }

    /// The side that makes the move numbered `ply`, counted from 0.
    pub(crate) const fn at_ply(ply: usize) -> Self {
        Self::BOTH[ply % 2]
    }
}
