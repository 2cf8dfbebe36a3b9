//! The friend's questions: an undo, a draw or a rematch.

use crate::net::Snapshot;
use crate::record::{Ask, Requests};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Question {
    ask: Ask,
    id: u64,
}

/// None of this is stored, since every snapshot repeats a question that still stands.
#[derive(Clone, Debug, Default)]
pub struct Questions {
    waiting: Option<Question>,
    /// The id of the last question that this side has answered.
    answered: Option<u64>,
}

/// How things stand here when the friend's question is read.
pub struct GameState {
    /// Whether the friend's snapshot shows the game as it is here.
    pub games_match: bool,
    pub is_over: bool,
    pub is_host: bool,
}

impl Questions {
    pub fn waiting(&self) -> Option<Ask> {
        self.waiting.map(|question| question.ask)
    }

    pub fn answered(&self) -> Option<u64> {
        self.answered
    }

    /// Marks the question as answered, and returns what it was.
    pub fn answer(&mut self) -> Option<Ask> {
        let question = self.waiting.take()?;
        self.answered = Some(question.id);
        Some(question.ask)
    }

    pub fn forget(&mut self) {
        self.waiting = None;
    }

    /// Takes the friend's question, if it is about the game as it stands here.
    pub fn hear(&mut self, theirs: &Snapshot, standing: GameState, own: &mut Requests) {
        self.waiting = None;
        let Some((ask, id)) = theirs.ask else { return };
        let fits_the_game =
            if standing.is_over { ask == Ask::Rematch } else { ask != Ask::Rematch };
        if !standing.games_match || !fits_the_game || self.answered == Some(id) {
            return;
        }
        // Two wishes for a rematch agree. Of two other questions that cross, the host's stands.
        if own.waiting().is_some() && ask != Ask::Rematch {
            if standing.is_host {
                return;
            }
            own.withdraw();
        }
        self.waiting = Some(Question { ask, id });
    }
}
