//! The exact solver of whichever game is being played.

use crate::boards::basics::{Budget, Spot, Value};
use crate::boards::k_in_a_row::solver::Solver;
use crate::boards::position::Position;
use crate::boards::ultimate::endgame;

/// Keeps what it learns from one position of a game to the next.
pub enum Prover {
    Grid(Box<Solver>),
    Ultimate(endgame::Solver),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Proof {
    /// The value for the side to move.
    pub value: Value,
    /// A move that keeps the value, unless the game is over or the budget ended too soon.
    pub best: Option<Spot>,
}

impl Prover {
    /// A prover for `root` and what follows it, and for budgets that have so many threads. It uses
    /// about `memory` bytes at most.
    pub fn new(root: &Position, memory: usize, threads: usize) -> Self {
        match root {
            Position::Grid(grid) => {
                Self::Grid(Box::new(Solver::new(grid.shape(), memory, threads)))
            }
            Position::Ultimate(root) => Self::Ultimate(endgame::Solver::new(root, memory)),
        }
    }

    pub fn prove(&self, position: &Position, budget: &mut Budget) -> Option<Proof> {
        match (self, position) {
            (Self::Grid(solver), Position::Grid(grid)) => {
                let proof = solver.solve(grid, budget)?;
                Some(Proof { value: proof.value, best: proof.best })
            }
            (Self::Ultimate(solver), Position::Ultimate(position)) => {
                let value = solver.value(position, budget)?;
                Some(Proof { value, best: solver.keeping_move(position, value, budget) })
            }
            _ => None,
        }
    }

    /// The positions visited so far.
    pub fn nodes(&self) -> u64 {
        match self {
            Self::Grid(solver) => solver.nodes(),
            Self::Ultimate(solver) => solver.nodes(),
        }
    }
}
