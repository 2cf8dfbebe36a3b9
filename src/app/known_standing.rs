//! The user's standing, which is read from the history only once something needs it.

use super::query::Ticket;
use crate::learn::Standing;
use crate::record::{Finished, GameId};

#[derive(Clone, Debug, Default)]
pub struct KnownStanding {
    /// Until the history has been read, this has only the games of this run.
    standing: Standing,
    state: State,
    /// The game whose level is a stand-in, since `auto` does not know its own choice yet.
    pub(super) unplaced: Option<GameId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum State {
    #[default]
    Unread,
    Reading(Ticket),
    Read,
}

impl KnownStanding {
    pub(super) fn of(standing: Option<Standing>) -> Self {
        match standing {
            Some(standing) => Self { standing, state: State::Read, unplaced: None },
            None => Self::default(),
        }
    }

    /// The standing, once the history has been read.
    pub fn whole(&self) -> Option<&Standing> {
        (self.state == State::Read).then_some(&self.standing)
    }

    pub fn so_far(&self) -> &Standing {
        &self.standing
    }

    pub fn is_placing(&self, game: GameId) -> bool {
        self.unplaced == Some(game)
    }

    pub(super) fn is_unread(&self) -> bool {
        self.state == State::Unread
    }

    pub(super) fn is_being_read(&self) -> bool {
        matches!(self.state, State::Reading(_))
    }

    pub(super) fn wait_for(&mut self, ticket: Ticket) {
        self.state = State::Reading(ticket);
    }

    pub(super) fn awaits(&self, ticket: Ticket) -> bool {
        self.state == State::Reading(ticket)
    }

    pub(super) fn add(&mut self, game: &Finished) {
        self.standing.add(game);
    }

    /// The medals of this run are kept, since its games may not have been stored.
    pub(super) fn receive(&mut self, stored: Standing) {
        let of_this_run = std::mem::replace(&mut self.standing, stored);
        self.standing.medals.merge(of_this_run.medals);
        self.state = State::Read;
    }
}
