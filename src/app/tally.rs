//! The results of this run's games.

use std::collections::HashMap;

use crate::boards::{Outcome, Player};
use crate::record::{BoardSummary, GameId, Sides};
use crate::settings::Opponent;

#[derive(Clone, Debug, Default)]
pub struct Tally {
    /// They are kept by game, so that a result reached after an undo replaces the first one.
    results: HashMap<GameId, GameResult>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct GameResult {
    opponent: Opponent,
    /// The [person](Sides::person) who won, unless it was a draw.
    winner: Option<usize>,
}

impl GameResult {
    fn of(sides: Sides, outcome: Outcome) -> Self {
        let winner = match outcome {
            Outcome::Won(player) => Some(sides.person(player)),
            Outcome::Drawn => None,
        };
        Self { opponent: sides.opponent(), winner }
    }
}

impl Tally {
    pub(super) fn count(&mut self, game: &BoardSummary) {
        self.results.insert(game.record.origin, GameResult::of(game.record.sides, game.outcome));
    }

    /// Between two people, a win that is taken back must not decide their match.
    pub(super) fn reopen(&mut self, game: GameId) {
        if self.results.get(&game).is_some_and(|result| result.opponent == Opponent::Person) {
            self.results.remove(&game);
        }
    }

    /// Other people, or a new match, start from nothing.
    pub(super) fn forget(&mut self, opponent: Opponent) {
        self.results.retain(|_, result| result.opponent != opponent);
    }

    pub(super) fn games(&self, opponent: Opponent) -> usize {
        self.results.values().filter(|result| result.opponent == opponent).count()
    }

    /// The wins of whoever has this colour now.
    pub fn wins(&self, sides: Sides, player: Player) -> usize {
        self.times(GameResult::of(sides, Outcome::Won(player)))
    }

    pub fn draws(&self, sides: Sides) -> usize {
        self.times(GameResult::of(sides, Outcome::Drawn))
    }

    fn times(&self, wanted: GameResult) -> usize {
        self.results.values().filter(|&&result| result == wanted).count()
    }
}
