//! Where the games of a match start.

use crate::boards::gomoku::TranspositionTable;
use crate::boards::search::{MAX_DEPTH, Score, Stones};
use crate::boards::{Budget, Game, Position, Rules, Spot, k_in_a_row};
use crate::rng::Rng;

const STONES: usize = 5;
/// The side of the square that the stones lie in.
const SPREAD: usize = 7;
/// How far from an even chance the engine may rate an opening.
const TOLERANCE: f32 = 0.05;

/// `x,y`, counted from 0 at the top left.
pub fn spot_at(rules: Rules, point: &str) -> Option<Spot> {
    let mut figures = point.trim().split(',').map(str::parse);
    rules.spot(figures.next()?.ok()?, figures.next()?.ok()?)
}

pub fn point_of(rules: Rules, spot: Spot) -> String {
    let (column, row) = rules.place(spot);
    format!("{column},{row}")
}

/// A line of points with spaces between. `None` for any other, such as a heading.
pub fn read(rules: Rules, line: &str) -> Option<Game> {
    let mut game = Game::new(rules);
    line.split(' ').try_for_each(|point| game.play(spot_at(rules, point)?).ok())?;
    Some(game)
}

/// Two random moves in Ultimate. In gomoku random openings are mostly won for one colour, which
/// pulls every score towards 50%, so they are drawn until one is even.
pub fn draw(rules: Rules, seed: u64) -> Game {
    let mut rng = Rng::new(seed);
    loop {
        if rules == Rules::Ultimate {
            let mut game = Game::new(rules);
            for _ in 0..2 {
                game.play(rng.pick(&game.position().legal_moves()).unwrap()).unwrap();
            }
            return game;
        }
        let game = scattered(rules, STONES, &mut rng);
        // A short search turns most of them down.
        if [200, 2_000, 20_000, 100_000]
            .into_iter()
            .all(|work| is_even(game.position(), work, 1.0 + 400.0 / work as f32))
        {
            return game;
        }
    }
}

/// Stones at random in a square that lies anywhere on the board.
pub fn scattered(rules: Rules, stones: usize, rng: &mut Rng) -> Game {
    let (mut game, (width, height)) = (Game::new(rules), rules.size());
    let (left, top) = (rng.below(width - SPREAD + 1), rng.below(height - SPREAD + 1));
    while game.moves().len() < stones {
        let _ = game.play(rules.spot(left + rng.below(SPREAD), top + rng.below(SPREAD)).unwrap());
    }
    game
}

fn is_even(position: &Position, work: u64, slack: f32) -> bool {
    let Position::Grid(grid) = position else { return true };
    let (mut score, mut table) =
        (Score::INFINITE, TranspositionTable::with_bytes(8 * work as usize));
    let (stones, mut budget) = (Stones::of(grid).unwrap(), Budget::new(work, &|_| false));
    k_in_a_row::best_move(
        &stones,
        &mut table,
        MAX_DEPTH,
        &mut Rng::new(0),
        &mut budget,
        &mut |found| score = found.score,
    );
    (score.expectation() - 0.5).abs() <= TOLERANCE * slack
}
