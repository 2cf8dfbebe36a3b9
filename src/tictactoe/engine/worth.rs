//! What is known about a move on a board too large to solve outright.

use super::{Score, Value};
use crate::tictactoe::Spot;

/// A move's worth to the side that makes it. A proof is never mixed up with a guess.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Worth {
    /// `plies` is the exact number of moves to the end, this one included, with the winner
    /// hurrying and the loser delaying. It is `None` where that is not known.
    Proved {
        value: Value,
        plies: Option<usize>,
    },
    /// The expected result, from 0 for a loss to 1 for a win.
    Estimated(f32),
    Unknown,
}

impl From<Score> for Worth {
    fn from(score: Score) -> Self {
        Self::Proved { value: score.value(), plies: Some(score.plies()) }
    }
}

/// What a search found out about a position.
#[derive(Clone, Debug, PartialEq)]
pub struct Rating {
    pub best: Spot,
    /// Every legal move, in order.
    pub moves: Vec<(Spot, Worth)>,
}
