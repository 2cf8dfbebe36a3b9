//! The questions that two friends put to each other: an undo, a draw or a rematch.

use crate::net::{Ask, Snapshot};

/// A question, with an id that tells it from earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Question {
    ask: Ask,
    id: u64,
}

#[derive(Clone, Debug, Default)]
pub struct Questions {
    /// This side's question that waits for an answer.
    own: Option<Question>,
    /// The friend's question that waits for one.
    friends: Option<Question>,
    /// All that this side has asked in this game, since consent may arrive after a question has
    /// been withdrawn.
    ever_asked: Vec<Ask>,
    /// The id of the last question that this side has answered.
    answered: Option<u64>,
}

/// How things stand here when the friend's questions are read.
pub struct Standing {
    /// Whether the friend's snapshot shows the game as it is here.
    pub games_match: bool,
    pub is_over: bool,
    pub is_host: bool,
}

impl Questions {
    pub fn own(&self) -> Option<Ask> {
        self.own.map(|question| question.ask)
    }

    pub fn friends(&self) -> Option<Ask> {
        self.friends.map(|question| question.ask)
    }

    pub fn has_asked(&self, ask: Ask) -> bool {
        self.ever_asked.contains(&ask)
    }

    /// Asks the friend. A question that is waiting already keeps its id.
    pub fn ask(&mut self, ask: Ask, id: u64) {
        if self.own() != Some(ask) {
            self.own = Some(Question { ask, id });
        }
        if !self.has_asked(ask) {
            self.ever_asked.push(ask);
        }
    }

    /// Marks the friend's question as answered, and returns what it was.
    pub fn answer(&mut self) -> Option<Ask> {
        let question = self.friends.take()?;
        self.answered = Some(question.id);
        Some(question.ask)
    }

    /// A question is about the game as it stood, and so lapses when the game changes.
    pub fn lapse(&mut self) {
        self.own = None;
        self.friends = None;
    }

    /// One request allows one takeback.
    pub fn use_up_undo(&mut self) {
        self.ever_asked.retain(|&ask| ask != Ask::Undo);
    }

    pub fn start_game(&mut self) {
        self.lapse();
        self.ever_asked.clear();
    }

    pub fn write_into(&self, snapshot: &mut Snapshot) {
        snapshot.ask = self.own.map(|question| (question.ask, question.id));
        snapshot.answered = self.answered;
    }

    /// Says whether the friend has declined this side's question, which is then over. A yes would
    /// have changed the game, so that the question had lapsed by now.
    pub fn hear_answer(&mut self, theirs: &Snapshot) -> bool {
        let is_declined = self.own.is_some_and(|own| theirs.answered == Some(own.id));
        if is_declined {
            self.own = None;
        }
        is_declined
    }

    /// Takes the friend's question, if it is about the game as it stands here.
    pub fn hear_question(&mut self, theirs: &Snapshot, standing: Standing) {
        self.friends = None;
        let Some((ask, id)) = theirs.ask else { return };
        let fits_the_game =
            if standing.is_over { ask == Ask::Rematch } else { ask != Ask::Rematch };
        if !standing.games_match || !fits_the_game || self.answered == Some(id) {
            return;
        }
        // Two wishes for a rematch agree. Of two other questions that cross, the host's stands.
        if self.own.is_some() && ask != Ask::Rematch {
            if standing.is_host {
                return;
            }
            self.own = None;
        }
        self.friends = Some(Question { ask, id });
    }

    pub fn is_rematch_agreed(&self) -> bool {
        self.own() == Some(Ask::Rematch) && self.friends() == Some(Ask::Rematch)
    }
}
