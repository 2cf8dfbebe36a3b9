//! How much work a request may take, and when the solver gets a share of it.

use std::time::{Duration, Instant};

use crate::boards::basics::{Budget, Threads};
use crate::boards::grid::Grid;

/// Above this many free cells, the exact solver would only waste the search's time.
const SOLVABLE_CELLS: usize = 36;
/// The most bytes that a solver may use for a move or an analysis.
pub const SOLVER_MEMORY: usize = 64 << 20;

/// How hard to think.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    pub limit: Limit,
    /// Each of them thinks up to the limit.
    threads: Threads,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// So many units of a [`Budget`]. On one thread that makes the result repeatable.
    Work(u64),
    Time(Duration),
}

impl Default for Effort {
    fn default() -> Self {
        Self::work(Budget::SECOND * 8 / 10)
    }
}

impl Effort {
    pub const fn work(work: u64) -> Self {
        Self { limit: Limit::Work(work), threads: Threads::ONE }
    }

    pub const fn time(time: Duration) -> Self {
        Self { limit: Limit::Time(time), threads: Threads::ONE }
    }

    pub fn on_threads(self, threads: Threads) -> Self {
        Self { threads, ..self }
    }

    /// About how much work this allows one thread. A unit of work takes about a microsecond.
    pub(super) fn expected_work(self) -> u64 {
        match self.limit {
            Limit::Work(work) => work,
            Limit::Time(time) => time.as_micros() as u64,
        }
    }

    /// Runs `think` with a budget, and with the work that it can expect, to divide among stages.
    pub(super) fn spend<T>(
        self,
        is_cancelled: &dyn Fn() -> bool,
        think: impl FnOnce(&mut Budget, u64) -> T,
    ) -> T {
        let start = Instant::now();
        let (most_work, most_time) = match self.limit {
            Limit::Work(work) => (work, None),
            Limit::Time(time) => (u64::MAX, Some(time)),
        };
        let should_stop =
            |_| is_cancelled() || most_time.is_some_and(|time| start.elapsed() >= time);
        let mut budget = Budget::new(most_work, &should_stop).on_threads(self.threads);
        think(&mut budget, self.expected_work())
    }
}

/// Whether the exact solver has a fair chance.
pub fn is_solvable(grid: &Grid) -> bool {
    grid.free_count() <= SOLVABLE_CELLS
}
