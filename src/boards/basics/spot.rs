//! The number of a cell.

/// A cell of any board. On a grid they are numbered row by row from the top left, and in
/// Ultimate as nine times the small board plus the cell within it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spot(u16);

impl Spot {
    pub const fn new(index: usize) -> Self {
        Self(index as u16)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}
