//! The machine's moves.

use super::effort::{Effort, SOLVER_MEMORY, is_solvable};
use crate::boards::basics::{Budget, Level, Player, Spot, Value};
use crate::boards::grid::{Grid, Shape};
use crate::boards::k_in_a_row::solver::Solver;
use crate::boards::{Position, k_in_a_row, ultimate};
use crate::rng::{self, Rng};

/// A level's move, or `None` if the game is over. One seed serves a whole game.
pub fn choose(
    position: &Position,
    level: Level,
    seed: u64,
    effort: Effort,
    is_cancelled: &dyn Fn() -> bool,
) -> Option<Spot> {
    if let Some(board) = position.classic() {
        return level.choose(board, seed).map(Spot::from);
    }
    let seed = rng::branch(seed, position.ply() as u64);
    effort.spend(is_cancelled, |budget, work| match position {
        Position::Ultimate(position) => ultimate::levels::choose(position, level, seed, budget),
        Position::Grid(grid) if level == Level::Master && is_solvable(grid) => {
            solved_move(grid, seed, budget, work)
        }
        Position::Grid(grid) => k_in_a_row::choose(grid, level, seed, budget),
    })
}

/// The three stones with which the machine opens Swap2.
pub fn offer(
    shape: Shape,
    seed: u64,
    effort: Effort,
    is_cancelled: &dyn Fn() -> bool,
) -> [Spot; 3] {
    effort.spend(is_cancelled, |budget, work| {
        k_in_a_row::swap::offer(shape, &mut Rng::new(seed), work * 3 / 4, budget)
    })
}

/// The colour that the machine takes in Swap2, where White is to move.
pub fn better_colour(
    position: &Position,
    effort: Effort,
    is_cancelled: &dyn Fn() -> bool,
) -> Player {
    let stones = if let Position::Grid(grid) = position {
        crate::boards::search::Stones::of(grid)
    } else {
        None
    };
    let is_white = stones.is_some_and(|stones| {
        effort.spend(is_cancelled, |budget, _| k_in_a_row::swap::prefers_white(&stones, budget))
    });
    if is_white { Player::O } else { Player::X }
}

/// The search's move if it is proved to keep the position's value, and otherwise the solver's.
/// The search comes first because its moves set the opponent more problems.
fn solved_move(grid: &Grid, seed: u64, budget: &mut Budget, work: u64) -> Option<Spot> {
    let mut solver = Solver::new(grid.shape(), SOLVER_MEMORY);
    let proof = budget.part(work / 2, |budget| solver.solve(grid, budget));
    let Some(proof) = proof.filter(|proof| proof.value != Value::Loss) else {
        return k_in_a_row::choose(grid, Level::Master, seed, budget);
    };
    let preferred =
        budget.part(work / 8, |budget| k_in_a_row::choose(grid, Level::Master, seed, budget))?;
    let mut next = grid.clone();
    let reply = next.play(preferred).ok().and_then(|()| solver.solve(&next, budget));
    if reply.is_some_and(|reply| reply.value.reversed() == proof.value) {
        Some(preferred)
    } else {
        proof.best
    }
}
