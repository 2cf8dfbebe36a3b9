//! A puzzle for a board and a seed: made on the spot on a small grid, and else from the stock.

use super::maker::{self, is_small};
use super::{Difficulty, Problem, table};
use crate::boards::Rules;
use crate::boards::advisor::Effort;
use crate::rng::Rng;

pub(super) const ULTIMATE_STOCK: &str = include_str!("../../assets/learn/ultimate.txt");
pub(super) const GOMOKU_STOCK: &str = include_str!("../../assets/learn/gomoku.txt");
pub(super) const RENJU_STOCK: &str = include_str!("../../assets/learn/renju.txt");

/// The work for one position, and how many positions of a game are tried. With the number of
/// games, they keep the wait under a tenth of a second.
const EFFORT: Effort = Effort::work(4_000);
const POSITIONS: usize = 7;
/// Where few positions make a puzzle, games go on being tried up to here, until one does.
const MOST_GAMES: usize = 500;

fn stock_for(rules: Rules) -> Option<&'static str> {
    match rules {
        Rules::Ultimate => Some(ULTIMATE_STOCK),
        Rules::GOMOKU => Some(GOMOKU_STOCK),
        Rules::RENJU => Some(RENJU_STOCK),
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
        pick_from_stock(stock, wanted, &mut rng)
    } else if is_small(rules) {
        make_puzzle(rules, wanted, &mut rng)
    } else {
        None
    }
}

fn pick_from_stock(stock: &str, wanted: Difficulty, rng: &mut Rng) -> Option<Problem> {
    let rows: Vec<&str> =
        table::rows(stock).filter(|row| table::difficulty(row) == Some(wanted)).collect();
    let problem = table::read(rng.pick(&rows)?);
    let symmetry = rng.below(problem.rules().symmetries());
    Some(problem.turned(symmetry as u64))
}

fn make_puzzle(rules: Rules, wanted: Difficulty, rng: &mut Rng) -> Option<Problem> {
    if let Some(problem) = nearest_in_games(usual_games(rules), rules, wanted, rng) {
        return Some(problem);
    }
    (0..MOST_GAMES).find_map(|_| nearest_in_games(1, rules, wanted, rng))
}

/// How many games there is time to look through. Those on a larger board take longer.
fn usual_games(rules: Rules) -> usize {
    match rules.spots().count() {
        ..=16 => 40,
        17..=25 => 6,
        _ => 4,
    }
}

/// Plays so many games, and returns their first problem of the wanted difficulty, or else the
/// nearest to it.
fn nearest_in_games(
    games: usize,
    rules: Rules,
    wanted: Difficulty,
    rng: &mut Rng,
) -> Option<Problem> {
    let mut nearest: Option<Problem> = None;
    for _ in 0..games {
        for problem in maker::problems_of_a_game(rules, rng, POSITIONS, EFFORT) {
            let distance = problem.difficulty.distance(wanted);
            if distance == 0 {
                return Some(problem);
            }
            if nearest.as_ref().is_none_or(|best| distance < best.difficulty.distance(wanted)) {
                nearest = Some(problem);
            }
        }
    }
    nearest
}
