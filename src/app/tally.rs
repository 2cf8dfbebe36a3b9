//! The results of this run's games.

use super::{Seats, Who};
use crate::tictactoe::Outcome;

#[derive(Clone, Debug, Default)]
pub struct Tally {
    results: Vec<(Seats, Outcome)>,
}

impl Tally {
    pub(super) fn count(&mut self, seats: Seats, outcome: Outcome) {
        self.results.push((seats, outcome));
    }

    pub fn wins(&self, who: Who) -> usize {
        let won = |&&(seats, outcome): &&(Seats, Outcome)| matches!(outcome, Outcome::Won(winner) if seats.who(winner) == who);
        self.results.iter().filter(won).count()
    }

    /// The drawn games of the same kind as `like`: against the machine, or between two people.
    pub fn draws(&self, like: Seats) -> usize {
        let drawn = |&&(seats, outcome): &&(Seats, Outcome)| {
            outcome == Outcome::Drawn && seats.user().is_some() == like.user().is_some()
        };
        self.results.iter().filter(drawn).count()
    }
}
