//! What the coach has been asked about the position, and what it knows.

use crate::app::command::Command;
use crate::app::query::{Query, Ticket};
use crate::app::session::Session;
use crate::boards::Position;
use crate::boards::advisor::{Analysis, Danger};

pub const COACHING: [Command; 3] = [Command::Tip, Command::Values, Command::Review];

#[derive(Clone, Debug, Default)]
pub struct Coach {
    pub(super) wants_tip: bool,
    pub(super) wants_values: bool,
    pub analysis: Option<Analysis>,
    /// What the coach warns of unasked, if the settings say that it should.
    pub danger: Option<Danger>,
    pub(super) awaited: Option<Ticket>,
}

impl Coach {
    /// What to show as a tip. One asked for during the machine's turn waits for the user's.
    pub fn tip(&self) -> Option<&Analysis> {
        self.analysis.as_ref().filter(|_| self.wants_tip)
    }

    pub fn values(&self) -> Option<&Analysis> {
        self.analysis.as_ref().filter(|_| self.wants_values)
    }

    pub fn is_thinking(&self) -> bool {
        self.awaited.is_some() && self.is_wanted()
    }

    fn is_wanted(&self) -> bool {
        self.wants_tip || self.wants_values
    }

    /// Gets an analysis, if one is wanted and not yet had.
    pub(super) fn consult(&mut self, position: &Position, session: &mut Session) {
        if self.is_wanted() && self.analysis.is_none() && self.awaited.is_none() {
            let query = Query::Analysis { position: position.clone(), effort: session.effort };
            self.awaited = Some(session.consult(query));
        }
    }
}
