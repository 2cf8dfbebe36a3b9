use crate::boards::grid::Foul;

/// Why a move on any board was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    OffBoard,
    Taken,
    /// In Ultimate, the cell is not in a board that is open to play.
    WrongBoard,
    /// To Black, in renju.
    Forbidden(Foul),
    GameOver,
}
