//! What the advisor's tests share.

use super::analysis::{Analysis, analyze};
use super::effort::Effort;
use crate::boards::rules::INDEX_DIGITS;
use crate::boards::{Game, Position, Rules, Spot};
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
    analyze(position, Effort::work(work), &|| false).unwrap()
}
