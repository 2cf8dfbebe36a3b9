//! Why a move is illegal.

/// Why a move on any board was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    OffBoard,
    Taken,
    /// In Ultimate, the cell is not in a board that is open to play.
    WrongBoard,
    /// In renju, Black may not make this move.
    Forbidden(Foul),
    GameOver,
}

/// What renju forbids Black to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "kebab-case")]
pub enum Foul {
    /// Six or more in a row.
    Overline,
    DoubleFour,
    DoubleThree,
}
