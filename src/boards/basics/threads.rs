//! How many threads a search may use.

use std::num::NonZeroUsize;
use std::thread;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Threads {
    #[default]
    EveryCore,
    Exactly(NonZeroUsize),
}

impl Threads {
    /// With this alone, a fixed amount of work always gives the same result.
    pub const ONE: Self = Self::Exactly(NonZeroUsize::MIN);
    pub const MOST: usize = 256;

    /// So many threads, up to the most that there may be. Zero stands for one on every core.
    pub fn new(count: usize) -> Self {
        NonZeroUsize::new(count.min(Self::MOST)).map_or(Self::EveryCore, Self::Exactly)
    }

    pub fn count(self) -> usize {
        match self {
            Self::EveryCore => thread::available_parallelism().map_or(1, NonZeroUsize::get),
            Self::Exactly(count) => count.get(),
        }
    }
}
