//! The exact value of a position, however long that takes.

use std::time::{Duration, Instant};

use super::forced::play_out_win;
use super::prover::{Proof, Prover};
use crate::boards::basics::{Budget, Spot, Threads, Value};
use crate::boards::position::Position;

/// Playing a win out may take this much work, and as much again as the proof took.
const WORK_FOR_LINE: u64 = 2 * Budget::SECOND;

/// What [`solve`] may spend.
pub const TIME_TO_SOLVE: Duration = Duration::from_secs(60);
const BYTES_TO_SOLVE: usize = 256 << 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Solution {
    /// The value for the side to move.
    pub value: Value,
    /// One way for a win or a loss to go, or a move that keeps the draw.
    pub line: Vec<Spot>,
}

/// Proves a position's value, if that can be done while somebody waits.
pub fn solve(
    position: &Position,
    threads: Threads,
    is_cancelled: &dyn Fn() -> bool,
) -> Option<Solution> {
    let start = Instant::now();
    let should_stop = || is_cancelled() || start.elapsed() >= TIME_TO_SOLVE;
    let mut solving = Solving::new(position, BYTES_TO_SOLVE, threads, &should_stop);
    let proof = solving.prove()?;
    let mut line = solving.line(proof);
    if line.is_empty() {
        line.extend(proof.best);
    }
    Some(Solution { value: proof.value, line })
}

/// Solves one position. It works until it is done, or until `should_stop` says so.
pub struct Solving<'a> {
    position: &'a Position,
    prover: Prover,
    threads: Threads,
    should_stop: &'a dyn Fn() -> bool,
    work_done: u64,
}

impl<'a> Solving<'a> {
    /// It uses about `memory` bytes.
    pub fn new(
        position: &'a Position,
        memory: usize,
        threads: Threads,
        should_stop: &'a dyn Fn() -> bool,
    ) -> Self {
        let prover = Prover::new(position, memory, threads.count());
        Self { position, prover, threads, should_stop, work_done: 0 }
    }

    pub fn prove(&mut self) -> Option<Proof> {
        let stop = |_| (self.should_stop)();
        let mut budget = Budget::new(u64::MAX, &stop).on_threads(self.threads);
        let proof = self.prover.prove(self.position, &mut budget);
        self.work_done = budget.spent_by_all();
        proof
    }

    /// How many positions have been visited.
    pub fn nodes(&self) -> u64 {
        self.prover.nodes()
    }

    /// One way for a proved win or loss to go, from the proof's move on. A draw has none.
    pub fn line(&self, proof: Proof) -> Vec<Spot> {
        let mover = self.position.mover();
        let winner = match proof.value {
            Value::Win => mover,
            Value::Loss => mover.opponent(),
            Value::Draw => return Vec::new(),
        };
        let stop = |_| (self.should_stop)();
        let mut budget = Budget::new(WORK_FOR_LINE + self.work_done, &stop);
        play_out_win(self.position, proof.best.as_slice(), winner, &self.prover, &mut budget)
    }
}
