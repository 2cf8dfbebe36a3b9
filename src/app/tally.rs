//! The results of this run's games. A friend on the network has a score in the game's link instead.

use std::collections::HashMap;

use crate::boards::Outcome;
use crate::record::{GameId, Record, Score, Sides};
use crate::settings::Opponent;

#[derive(Clone, Debug, Default)]
pub struct Tally {
    /// They are kept by game, so that a result reached after an undo replaces the first one.
    results: HashMap<GameId, GameResult>,
    /// The score that the two people at this keyboard have brought from a stored game.
    carried_over: Score,
    /// A game that has left the board, and is stored only because it has their match's score.
    pub(super) score_holder: Option<GameId>,
}

#[derive(Clone, Copy, Debug)]
struct GameResult {
    sides: Sides,
    outcome: Outcome,
}

impl GameResult {
    fn is_between_people(&self) -> bool {
        self.sides.opponent() == Opponent::Person
    }
}

impl Tally {
    pub(super) fn count(&mut self, game: &Record) {
        if let Some(outcome) = game.outcome() {
            self.results.insert(game.origin, GameResult { sides: game.sides, outcome });
        }
    }

    /// Between two people, a win that is taken back must not decide their match.
    pub(super) fn reopen(&mut self, game: GameId) {
        if self.results.get(&game).is_some_and(GameResult::is_between_people) {
            self.results.remove(&game);
        }
    }

    /// Sets the score of the two people at this keyboard.
    pub(super) fn start_people_at(&mut self, score: Score) {
        self.results.retain(|_, result| !result.is_between_people());
        self.carried_over = score;
        self.score_holder = None;
    }

    pub fn score(&self, opponent: Opponent) -> Score {
        self.score_of(opponent, |_| true)
    }

    /// The score of the two people at this keyboard, with one game left out.
    pub(super) fn score_without(&self, left_out: GameId) -> Score {
        self.score_of(Opponent::Person, |game| game != left_out)
    }

    fn score_of(&self, opponent: Opponent, counts: impl Fn(GameId) -> bool) -> Score {
        let is_of_people = opponent == Opponent::Person;
        let mut score = if is_of_people { self.carried_over } else { Score::default() };
        for (&game, result) in &self.results {
            if result.sides.opponent() == opponent && counts(game) {
                score = score.after(result.sides, result.outcome);
            }
        }
        score
    }
}
