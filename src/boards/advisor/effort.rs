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
pub enum Effort {
    /// So many units of a [`Budget`], which makes the result repeatable.
    Work(u64),
    Time(Duration),
}

impl Default for Effort {
    fn default() -> Self {
        Self::Work(Budget::SECOND * 8 / 10)
    }
}

impl Effort {
    /// About how much work this allows. A unit of work takes about a microsecond.
    pub(super) fn work(self) -> u64 {
        match self {
            Self::Work(work) => work,
            Self::Time(time) => time.as_micros() as u64,
        }
    }

    /// Runs `think` with a budget, and with the work that it can expect, to divide among stages.
    pub(super) fn spend<T>(
        self,
        is_cancelled: &dyn Fn() -> bool,
        think: impl FnOnce(&mut Budget, u64) -> T,
    ) -> T {
        self.spend_on(Threads::ONE, is_cancelled, think)
    }

    /// The same on several threads, each of which makes this effort. That is never repeatable.
    pub(super) fn spend_on<T>(
        self,
        threads: Threads,
        is_cancelled: &dyn Fn() -> bool,
        think: impl FnOnce(&mut Budget, u64) -> T,
    ) -> T {
        let start = Instant::now();
        let (most_work, most_time) = match self {
            Self::Work(work) => (work, None),
            Self::Time(time) => (u64::MAX, Some(time)),
        };
        let should_stop =
            |_| is_cancelled() || most_time.is_some_and(|time| start.elapsed() >= time);
        think(&mut Budget::new(most_work, &should_stop).on_threads(threads), self.work())
    }
}

/// Whether the exact solver has a fair chance.
pub fn is_solvable(grid: &Grid) -> bool {
    grid.free_count() <= SOLVABLE_CELLS
}
