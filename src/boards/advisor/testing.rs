//! What the advisor's tests share.

use std::collections::HashMap;

use super::analysis::{Analysis, analyze};
use super::effort::Effort;
use crate::boards::rules::INDEX_DIGITS;
use crate::boards::{Game, Player, Position, Rules, Spot, Value};
use crate::rng::Rng;

/// Work enough for the small boards, and little enough for a test.
pub const QUICK_WORK: u64 = 60_000;

pub fn game(board: &str, moves: &str) -> Game {
    Game::replay(board.parse().unwrap(), moves).unwrap()
}

/// A game of misère on 3×3.
pub fn misere(moves: &str) -> Game {
    Game::replay(Rules::CLASSIC.varied(None, true).unwrap(), moves).unwrap()
}

pub fn spot(game: &Game, label: &str) -> Spot {
    game.rules().spot_labelled(label, INDEX_DIGITS).unwrap()
}

pub fn random_game(rules: Rules, rng: &mut Rng) -> Game {
    let mut game = Game::new(rules);
    while let Some(spot) = rng.pick(&game.position().legal_moves()) {
        game.play(spot).unwrap();
    }
    game
}

pub fn analyzed(position: &Position, work: u64) -> Analysis {
    analyze(position, Effort::Work(work), &|| false).unwrap()
}

/// Finds the values of one game's positions by trying every move.
#[derive(Default)]
pub struct AllGames {
    known: HashMap<Position, Value>,
}

impl AllGames {
    /// The value of a move for the side that makes it.
    pub fn value_of_move(&mut self, position: &Position, spot: Spot) -> Value {
        self.value(&position.after(spot).unwrap()).reversed()
    }

    pub fn value(&mut self, position: &Position) -> Value {
        if let Some(outcome) = position.outcome() {
            return outcome.value_for(Player::at_ply(position.ply()));
        }
        if let Some(&value) = self.known.get(position) {
            return value;
        }
        let mut best = Value::Loss;
        for spot in position.legal_moves() {
            best = best.max(self.value_of_move(position, spot));
            if best == Value::Win {
                break;
            }
        }
        self.known.insert(position.clone(), best);
        best
    }
}
