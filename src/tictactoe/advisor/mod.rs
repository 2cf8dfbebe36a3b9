//! Moves, analyses and reviews on any board, each from the engine that suits the position.

mod analysis;
mod danger;
mod detail;
mod effort;
#[cfg(test)]
mod ladder;
mod maxim;
mod reason;
mod review;
mod slip;
#[cfg(test)]
mod teaching_tests;
#[cfg(test)]
mod tests;

pub use analysis::{Analysis, Tip, analyze};
pub use danger::{Danger, danger};
pub use detail::Detail;
#[cfg(test)]
pub use detail::{Cost, Gain};
pub use effort::Effort;
pub use maxim::Maxim;
#[cfg(test)]
pub use reason::{GridReason, UltimateReason};
pub use reason::{Reason, reason};
pub use review::{Mistake, Verdict, best_line, best_move, review, review_slips};
pub use slip::{Slip, slip};

use self::effort::{SOLVER_MEMORY, is_solvable};
use super::engine::{Budget, Level, Value};
use super::grid::solver::Solver;
use super::grid::{Grid, search};
use super::{Outcome, Position, Spot, ultimate};
use crate::rng;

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
        Position::Grid(grid) => search::choose(grid, level, seed, budget),
    })
}

/// What [`solve`] found.
pub struct Solution {
    /// For the side to move. `None` if it was stopped first.
    pub value: Option<Value>,
    pub best: Option<Spot>,
    pub nodes: u64,
}

/// Works until the value is proved or `should_stop` says so, in about `memory` bytes.
pub fn solve(position: &Position, memory: usize, should_stop: &dyn Fn() -> bool) -> Solution {
    let stop = |_| should_stop();
    let mut budget = Budget::new(u64::MAX, &stop);
    match position {
        Position::Grid(grid) => {
            let mut solver = Solver::new(grid.shape(), memory);
            let proof = solver.solve(grid, &mut budget);
            Solution {
                value: proof.as_ref().map(|proof| proof.value),
                best: proof.and_then(|proof| proof.best),
                nodes: solver.nodes(),
            }
        }
        Position::Ultimate(position) => match position.outcome() {
            Some(outcome) => Solution {
                value: Some(if outcome == Outcome::Drawn { Value::Draw } else { Value::Loss }),
                best: None,
                nodes: 0,
            },
            None => {
                let mut search = ultimate::search::Search::new(*position, 0, memory);
                search.run(&mut budget);
                Solution {
                    value: search.proof(),
                    best: search.proof().map(|_| search.best()),
                    nodes: search.simulations(),
                }
            }
        },
    }
}

/// The search's move if it is proved to keep the position's value, and otherwise the solver's.
/// The search comes first because its moves set the opponent more problems.
fn solved_move(grid: &Grid, seed: u64, budget: &mut Budget, work: u64) -> Option<Spot> {
    let mut solver = Solver::new(grid.shape(), SOLVER_MEMORY);
    let proof = budget.part(work / 2, |budget| solver.solve(grid, budget));
    let Some(proof) = proof.filter(|proof| proof.value != Value::Loss) else {
        return search::choose(grid, Level::Master, seed, budget);
    };
    let preferred =
        budget.part(work / 8, |budget| search::choose(grid, Level::Master, seed, budget))?;
    let mut next = grid.clone();
    let reply = next.play(preferred).ok().and_then(|()| solver.solve(&next, budget));
    if reply.is_some_and(|reply| reply.value.reversed() == proof.value) {
        Some(preferred)
    } else {
        proof.best
    }
}
