//! How each level plays on a rectangular board.

use super::care::Care;
use super::engines::{best_move, first_move, ranked_moves, table_for};
use super::greedy::Greedy;
use crate::boards::basics::{Budget, Level, Spot};
use crate::boards::grid::Grid;
use crate::boards::search::{MAX_DEPTH, Stones};
use crate::rng::{self, Rng};

const HARD: Care = Care { depth: 3, tolerance: 20 };
/// At five in a row the network sees so much that less care is as strong.
const HARD_AT_FIVE: Care = Care { depth: 2, tolerance: 100 };
const MASTER_OPENING: Care = Care { depth: MAX_DEPTH, tolerance: 45 };
const HARD_WORK: u64 = Budget::SECOND / 20;
/// For this many plies `Master` too picks among good moves, so that its games differ.
const VARIED_PLIES: usize = 4;

/// The level's move, or `None` if the game is over.
///
/// The same grid, level, seed and limit of work always give the same move.
pub fn choose(grid: &Grid, level: Level, seed: u64, budget: &mut Budget) -> Option<Spot> {
    let shape = grid.shape();
    let stones = Stones::of(grid)?;
    let mut rng = Rng::new(rng::branch(seed, grid.ply() as u64));
    if grid.ply() == 0 && level != Level::Naive && !shape.is_misere() {
        return first_move(shape, &mut rng);
    }
    match level {
        Level::Naive => grid.legal_moves().next(),
        Level::Easy => Greedy::EASY.choose(&stones, &mut rng),
        Level::Medium => Greedy::MEDIUM.choose(&stones, &mut rng),
        Level::Hard => {
            let care = if shape.is_five_in_a_row() { HARD_AT_FIVE } else { HARD };
            budget.part(HARD_WORK, |budget| good_move(&stones, care, &mut rng, budget))
        }
        Level::Master if grid.ply() < VARIED_PLIES => {
            good_move(&stones, MASTER_OPENING, &mut rng, budget)
        }
        Level::Master => {
            let mut table = table_for(budget);
            best_move(&stones, &mut table, MAX_DEPTH, &mut rng, budget, &mut |_| {})
        }
    }
}

fn good_move(stones: &Stones, care: Care, rng: &mut Rng, budget: &mut Budget) -> Option<Spot> {
    let mut table = table_for(budget);
    let ranking = ranked_moves(stones, &mut table, care.limits(), budget, &mut |_, _, _, _| {});
    care.pick(&ranking, rng)
}

#[cfg(test)]
mod tests;
