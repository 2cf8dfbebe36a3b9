//! The faults that a written position can have.

use crate::boards::basics::Player;

/// Why text is not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseBoardError {
    /// A character that is no mark, empty cell or separator.
    #[error("unknown sign {0:?}")]
    UnknownSign(char),
    /// There are this many cells, which is not what the board has.
    #[error("{0} cells, which is the wrong number")]
    CellCount(usize),
    /// The rows are not all as long as the board is wide.
    #[error("rows of uneven length")]
    UnevenRows,
    /// X moves first, so it has as many marks as O, or one more.
    #[error("{x} X marks and {o} O marks")]
    MarkCounts {
        /// The number of X marks.
        x: usize,
        /// The number of O marks.
        o: usize,
    },
    /// The other side moved after this player had won.
    #[error("play went on after {0:?} had won")]
    PlayAfterWin(Player),
    /// Empty cells are left blank between separators, as in `x,,o`, and that makes this many
    /// fields, which is not one for each cell.
    #[error("{0} fields, blank ones included, which is the wrong number")]
    FieldCount(usize),
}
