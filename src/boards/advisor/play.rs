//! The machine's moves.

use super::effort::{Effort, SOLVER_MEMORY, is_solvable};
use crate::boards::basics::{Budget, Level, Player, Rung, Skill, Spot, Value};
use crate::boards::grid::{Grid, Shape};
use crate::boards::k_in_a_row::solver::Solver;
use crate::boards::position::Position;
use crate::boards::search::Stones;
use crate::boards::{k_in_a_row, ultimate};
use crate::rng::{self, Rng};

/// A level's move, or `None` if the game is over. One seed serves a whole game.
pub fn choose(
    position: &Position,
    skill: impl Into<Skill>,
    seed: u64,
    effort: Effort,
    is_cancelled: &dyn Fn() -> bool,
) -> Option<Spot> {
    let skill = skill.into();
    if let (Some(board), Skill::Named(level)) = (position.classic(), skill) {
        return level.choose(board, seed).map(Spot::from);
    }
    effort.spend(is_cancelled, |budget, work| choose_within(position, skill, seed, work, budget))
}

/// The same on a larger board, with a budget that can be expected to allow so much `work`.
pub(super) fn choose_within(
    position: &Position,
    skill: Skill,
    seed: u64,
    work: u64,
    budget: &mut Budget,
) -> Option<Spot> {
    let seed = seed_of_move(position, seed);
    let level = match skill {
        Skill::Named(level) => level,
        Skill::Rung(rung) => return rungs_move(position, rung, seed, budget),
    };
    match position {
        Position::Ultimate(position) => ultimate::levels::choose(position, level, seed, budget),
        Position::Grid(grid) if level == Level::Master && is_solvable(grid) => {
            solved_move(grid, seed, budget, work)
        }
        Position::Grid(grid) => k_in_a_row::choose(grid, level, seed, budget),
    }
}

/// Each move has a random stream of its own, so that an undo or a cancelled search changes nothing.
pub(super) fn seed_of_move(position: &Position, game_seed: u64) -> u64 {
    rng::branch(game_seed, position.ply() as u64)
}

/// A rung above the ladder's last plays as that one does.
fn rungs_move(position: &Position, rung: Rung, seed: u64, budget: &mut Budget) -> Option<Spot> {
    match position {
        Position::Ultimate(position) => {
            on_rung(&ultimate::ladder::RUNGS, rung).choose(position, seed, budget)
        }
        Position::Grid(grid) => {
            on_rung(&k_in_a_row::ladder::RUNGS, rung).choose(grid, seed, budget)
        }
    }
}

fn on_rung<T: Copy>(manners: &[T], rung: Rung) -> T {
    manners[rung.index().min(manners.len() - 1)]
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
    let Position::Grid(grid) = position else { return Player::X };
    let Some(stones) = Stones::of(grid) else { return Player::X };
    let prefers_white =
        effort.spend(is_cancelled, |budget, _| k_in_a_row::swap::prefers_white(&stones, budget));
    if prefers_white { Player::O } else { Player::X }
}

/// The search's move if it is proved to keep the position's value, and otherwise the solver's.
/// The search comes first because its moves set the opponent more problems.
fn solved_move(grid: &Grid, seed: u64, budget: &mut Budget, work: u64) -> Option<Spot> {
    let solver = Solver::new(grid.shape(), SOLVER_MEMORY, budget.threads());
    let search = |budget: &mut Budget| k_in_a_row::choose(grid, Level::Master, seed, budget);
    let proof = match budget.part(work / 2, |budget| solver.solve(grid, budget)) {
        Some(proof) if proof.value != Value::Loss => proof,
        _ => return search(budget),
    };
    let preferred = budget.part(work / 8, search)?;
    let Ok(next) = grid.after(preferred) else { return proof.best };
    match solver.solve(&next, budget) {
        Some(reply) if reply.value.reversed() == proof.value => Some(preferred),
        _ => proof.best,
    }
}

#[cfg(test)]
mod tests;
