//! How long a search may go on, and on how many threads.

use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::thread;

use super::threads::Threads;

/// The work between two calls of `stop`, which takes roughly a millisecond.
const POLL_EVERY: u64 = 1024;
/// Less work than this is not worth starting threads for.
const WORK_FOR_ONE_THREAD: u64 = 4 * POLL_EVERY;

/// A limit counted in work, so that a seed repeats a game, and a way to be stopped from outside.
///
/// A unit of work is about a microsecond of any search here, so [`Budget::SECOND`] is about a
/// second. Only `stop` may read a clock.
pub struct Budget<'a> {
    limit: u64,
    spent: u64,
    next_poll: u64,
    is_stopped: bool,
    stop: &'a dyn Fn(u64) -> bool,
    threads: usize,
    /// What other threads have done for this one. It does not count towards the limit.
    help: Arc<AtomicU64>,
}

impl<'a> Budget<'a> {
    pub const SECOND: u64 = 1_000_000;

    /// `stop` is told the work done so far, and says whether to give up.
    pub fn new(limit: u64, stop: &'a dyn Fn(u64) -> bool) -> Self {
        let help = Arc::default();
        Self { limit, spent: 0, next_poll: 0, is_stopped: false, stop, threads: 1, help }
    }

    /// Lets the searches that can do so spend it on so many threads at once.
    pub fn on_threads(self, threads: Threads) -> Self {
        Self { threads: threads.count(), ..self }
    }

    pub fn threads(&self) -> usize {
        self.threads
    }

    /// Counts some work, and says whether the search may go on.
    #[inline]
    pub fn spend(&mut self, work: u64) -> bool {
        self.spent += work;
        if self.spent >= self.next_poll {
            self.next_poll = self.spent + POLL_EVERY;
            self.is_stopped = self.is_stopped || (self.stop)(self.spent);
        }
        !self.is_exhausted()
    }

    pub fn is_exhausted(&self) -> bool {
        self.is_stopped || self.spent >= self.limit
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// The work of all threads together.
    pub fn spent_by_all(&self) -> u64 {
        self.spent + self.help.load(Ordering::Relaxed)
    }

    pub fn left(&self) -> u64 {
        self.limit.saturating_sub(self.spent)
    }

    /// Runs `search` with at most `work` of what is left.
    pub fn part<T>(&mut self, work: u64, search: impl FnOnce(&mut Self) -> T) -> T {
        let whole = self.limit;
        self.limit = whole.min(self.spent.saturating_add(work));
        let found = search(self);
        self.limit = whole;
        found
    }

    /// Runs `lead` here, and `help` on each other thread until `lead` is done. A helper is told its
    /// number, from 1 up.
    pub fn with_helpers<T>(
        &mut self,
        lead: impl FnOnce(&mut Self) -> T,
        help: impl Fn(usize, &mut Budget) + Sync,
    ) -> T {
        if self.threads == 1 || self.left() < WORK_FOR_ONE_THREAD {
            return lead(self);
        }
        let is_done = AtomicBool::new(false);
        let total = Arc::clone(&self.help);
        let run_helper = |number| {
            let counted = Cell::new(0);
            let should_stop = |spent| {
                total.fetch_add(spent - counted.replace(spent), Ordering::Relaxed);
                is_done.load(Ordering::Relaxed)
            };
            help(number, &mut Budget::new(u64::MAX, &should_stop));
        };
        thread::scope(|scope| {
            for number in 1..self.threads {
                // If the system refuses a thread, the others do without it.
                let _ = thread::Builder::new().spawn_scoped(scope, move || run_helper(number));
            }
            let found = lead(self);
            is_done.store(true, Ordering::Relaxed);
            found
        })
    }

    /// Runs a search for a proof, which keeps what it finds in a table that threads can share. If a
    /// short try does not end it, every thread runs it.
    pub fn prove_together<T>(
        &mut self,
        prove: impl Fn(&mut Budget) -> Option<T> + Sync,
    ) -> Option<T> {
        if self.threads == 1 {
            return prove(self);
        }
        let quick_proof = self.part(WORK_FOR_ONE_THREAD, |budget| prove(budget));
        if quick_proof.is_some() || self.is_exhausted() {
            return quick_proof;
        }
        self.with_helpers(|budget| prove(budget), |_, budget| drop(prove(budget)))
    }
}
