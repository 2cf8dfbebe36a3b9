//! The results of this run's games.

use std::collections::HashMap;

use crate::boards::{Outcome, Player};
use crate::record::{BoardSummary, GameId, Sides};
use crate::settings::Opponent;

#[derive(Clone, Debug, Default)]
pub struct Tally {
    /// The [person](Sides::person) who won, if any. It is by game, so that a result reached after
    /// an undo replaces the first one.
    results: HashMap<GameId, (Opponent, Option<usize>)>,
}

impl Tally {
    pub(super) fn count(&mut self, game: &BoardSummary) {
        let sides = game.record.sides;
        let winner =
            if let Outcome::Won(winner) = game.outcome { Some(sides.person(winner)) } else { None };
        self.results.insert(game.record.origin, (sides.opponent(), winner));
    }

    /// Between two people, a win that is taken back must not decide their match.
    pub(super) fn reopen(&mut self, game: GameId) {
        self.results.retain(|&id, result| id != game || result.0 != Opponent::Person);
    }

    /// Other people, or a new match, start from nothing.
    pub(super) fn forget(&mut self, opponent: Opponent) {
        self.results.retain(|_, result| result.0 != opponent);
    }

    pub(super) fn games(&self, opponent: Opponent) -> usize {
        self.results.values().filter(|result| result.0 == opponent).count()
    }

    /// The wins of whoever has this colour now.
    pub fn wins(&self, sides: Sides, player: Player) -> usize {
        self.results
            .values()
            .filter(|&&result| result == (sides.opponent(), Some(sides.person(player))))
            .count()
    }

    pub fn draws(&self, sides: Sides) -> usize {
        self.results.values().filter(|&&result| result == (sides.opponent(), None)).count()
    }
}
