//! The end of a game.

use super::player::Player;
use super::value::Value;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This player completed a line.
    Won(Player),
    /// The board filled up with no line.
    Drawn,
}

impl Outcome {
    pub(crate) fn value_for(self, player: Player) -> Value {
        match self {
            Self::Won(winner) if winner == player => Value::Win,
            Self::Won(_) => Value::Loss,
            Self::Drawn => Value::Draw,
        }
    }
}
