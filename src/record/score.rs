//! The score of a run of games between the same two players.

use serde::{Deserialize, Serialize};

use super::Sides;
use crate::boards::{Outcome, Player};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    /// The wins of each [person](Sides::person).
    wins: [u32; 2],
    pub draws: u32,
}

/// What two people at one keyboard need to go on with their games in a later run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    /// The score before the game that this is stored with.
    pub score: Score,
    /// The wins that take the match, if it is one.
    pub first_to: Option<u8>,
}

impl Score {
    /// The score after one more game.
    #[must_use]
    pub fn after(mut self, sides: Sides, outcome: Outcome) -> Self {
        let count = match outcome {
            Outcome::Won(winner) => &mut self.wins[sides.person(winner)],
            Outcome::Drawn => &mut self.draws,
        };
        *count = count.saturating_add(1);
        self
    }

    /// The wins of whoever has this colour now.
    pub fn wins(self, sides: Sides, player: Player) -> u32 {
        self.wins[sides.person(player)]
    }

    pub fn games(self) -> u32 {
        self.wins.into_iter().fold(self.draws, u32::saturating_add)
    }

    /// The same score, as the friend at the other end counts it.
    #[must_use]
    pub fn reversed(mut self) -> Self {
        self.wins.reverse();
        self
    }
}
