//! Random openings, for matches and for training.

use crate::boards::gomoku::TranspositionTable;
use crate::boards::search::{MAX_DEPTH, Score, Stones};
use crate::boards::{Budget, Game, Position, Rules, k_in_a_row};
use crate::rng::Rng;

const ULTIMATE_MOVES: usize = 2;
const GOMOKU_STONES: usize = 5;
/// The side of the square that the stones lie in.
const SPREAD: usize = 7;
/// The work of each search that must find an opening even. A short one turns most of them down.
const CHECKS: [u64; 4] = [200, 2_000, 20_000, 100_000];
/// How far from an even chance a long search may rate an opening.
const TOLERANCE: f32 = 0.05;
/// A shorter search is less sure, and with this much work it is allowed twice the tolerance.
const WORK_OF_DOUBLE_TOLERANCE: f32 = 400.0;
const TABLE_BYTES_PER_WORK: usize = 8;

/// The opening of a match.
pub fn draw(rules: Rules, seed: u64) -> Game {
    let mut rng = Rng::new(seed);
    if rules.is_ultimate() {
        return random_moves(rules, ULTIMATE_MOVES, &mut rng);
    }
    // In gomoku random openings are mostly won for one colour, which pulls every score towards 50%,
    // so they are drawn until one is even.
    loop {
        let game = scattered(rules, GOMOKU_STONES, &mut rng);
        let stones = stones_of(&game).expect("a few stones do not end a game");
        if CHECKS.into_iter().all(|work| is_even(&stones, work)) {
            return game;
        }
    }
}

fn random_moves(rules: Rules, count: usize, rng: &mut Rng) -> Game {
    let mut game = Game::new(rules);
    for _ in 0..count {
        let spot = rng.pick(&game.position().legal_moves()).expect("the game has just begun");
        game.play(spot).expect("the move is legal");
    }
    game
}

/// Plays stones at random in a square that lies anywhere on the board.
pub fn scattered(rules: Rules, stones: usize, rng: &mut Rng) -> Game {
    let (width, height) = rules.size();
    let left = rng.below(width - SPREAD + 1);
    let top = rng.below(height - SPREAD + 1);
    let mut game = Game::new(rules);
    while game.moves().len() < stones {
        let column = left + rng.below(SPREAD);
        let row = top + rng.below(SPREAD);
        let spot = rules.spot(column, row).expect("the square lies on the board");
        // If the spot is taken, another is drawn.
        let _ = game.play(spot);
    }
    game
}

/// The stones of a game on a grid, unless it is over.
pub fn stones_of(game: &Game) -> Option<Stones> {
    let Position::Grid(grid) = game.position() else { return None };
    Stones::of(grid)
}

fn is_even(stones: &Stones, work: u64) -> bool {
    let mut table = TranspositionTable::with_bytes(TABLE_BYTES_PER_WORK * work as usize);
    let mut budget = Budget::new(work, &|_| false);
    let mut score = Score::INFINITE;
    let mut note_score = |iteration: k_in_a_row::Iteration| score = iteration.score;
    let mut rng = Rng::new(0);
    k_in_a_row::best_move(stones, &mut table, MAX_DEPTH, &mut rng, &mut budget, &mut note_score);

    let slack = 1.0 + WORK_OF_DOUBLE_TOLERANCE / work as f32;
    (score.expectation() - 0.5).abs() <= TOLERANCE * slack
}
