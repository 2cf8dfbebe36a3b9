//! A puzzle for a board and a seed: made on the spot on a small grid, and else from the stock.

use super::maker::{self, is_small};
use super::{Difficulty, Problem, table};
use crate::boards::Rules;
use crate::boards::advisor::Effort;
use crate::rng::Rng;

pub(super) const ULTIMATE_STOCK: &str = include_str!("../../assets/learn/ultimate.txt");
pub(super) const GOMOKU_STOCK: &str = include_str!("../../assets/learn/gomoku.txt");

/// The work for one position, and how many positions of a game are tried. With the number of
/// games, they keep the wait under a tenth of a second.
const EFFORT: Effort = Effort::Work(4_000);
const POSITIONS: usize = 7;
/// Where few positions make a puzzle, games go on being tried up to here, until one does.
const MOST_GAMES: usize = 500;

fn stock_for(rules: Rules) -> Option<&'static str> {
    match rules {
        Rules::Ultimate => Some(ULTIMATE_STOCK),
        Rules::GOMOKU => Some(GOMOKU_STOCK),
        Rules::Grid(_) => None,
    }
}

pub fn has_puzzles(rules: Rules) -> bool {
    is_small(rules) || stock_for(rules).is_some()
}

/// A puzzle as near to `wanted` as can be had.
pub fn puzzle(rules: Rules, wanted: Difficulty, seed: u64) -> Option<Problem> {
    let mut rng = Rng::new(seed);
    if let Some(stock) = stock_for(rules) {
        let rows: Vec<&str> =
            table::rows(stock).filter(|row| table::difficulty(row) == Some(wanted)).collect();
        return Some(table::read(rng.pick(&rows)?).turned(rng.below(rules.symmetries()) as u64));
    }
    let mut search = |games| {
        let problems =
            (0..games).flat_map(|_| maker::problems_of_a_game(rules, &mut rng, POSITIONS, EFFORT));
        maker::nearest(problems, wanted)
    };
    let games = match rules.spots().count() {
        ..=16 => 40,
        17..=25 => 6,
        _ => 4,
    };
    is_small(rules).then(|| search(games).or_else(|| (0..MOST_GAMES).find_map(|_| search(1))))?
}
