//! How long a search may go on.

/// The work between two calls of `stop`, which takes roughly a millisecond.
const POLL_EVERY: u64 = 1024;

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
}

impl<'a> Budget<'a> {
    pub const SECOND: u64 = 1_000_000;

    /// `stop` is told the work done so far, and says whether to give up.
    pub fn new(limit: u64, stop: &'a dyn Fn(u64) -> bool) -> Self {
        Self { limit, spent: 0, next_poll: 0, is_stopped: false, stop }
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
}
