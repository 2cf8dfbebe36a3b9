//! The exact value of a position, however long that takes.

use crate::boards::basics::{Budget, Spot, Value};
use crate::boards::k_in_a_row::solver::Solver;
use crate::boards::position::Position;
use crate::boards::ultimate::endgame;

/// What [`solve`] found.
pub struct Solution {
    /// The value for the side to move, or `None` if the search was stopped first.
    pub value: Option<Value>,
    /// A move that keeps the value.
    pub best: Option<Spot>,
    /// How many positions were visited.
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
                value: proof.map(|proof| proof.value),
                best: proof.and_then(|proof| proof.best),
                nodes: solver.nodes(),
            }
        }
        Position::Ultimate(position) => {
            let mut solver = endgame::Solver::new(position, memory);
            let value = solver.value(position, &mut budget);
            let best = value.and_then(|value| solver.keeping_move(position, value, &mut budget));
            Solution { value, best, nodes: solver.nodes() }
        }
    }
}
