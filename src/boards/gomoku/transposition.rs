//! The transposition table: what earlier searches found out about a position.
//!
//! Several threads may use it at once. An entry is one atomic word, so it needs no lock.

use std::sync::atomic::{AtomicU64, Ordering};

use prefetch_index::prefetch_index;
use strum::VariantArray;

use super::point::Point;
use crate::boards::basics::Budget;
use crate::boards::search::score::Score;

/// About how much of a table one unit of work can fill.
const BYTES_PER_WORK: usize = 8;
/// A table grows with the number of threads, up to this many.
const MOST_SHARES: usize = 8;
/// The depth that a slot stores as zero. No search goes so far past its horizon.
const LEAST_DEPTH: i32 = -32;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Bound {
    Lower,
    Exact,
    Upper,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub score: Score,
    pub bound: Bound,
    pub depth: i32,
    pub best: Point,
}

impl Entry {
    /// Whether a search to `depth` may trust the score. A win or a loss holds at any depth.
    pub fn holds_at(&self, depth: i32) -> bool {
        self.depth >= depth || self.score.is_decisive()
    }

    /// Whether the score makes it needless to search between `alpha` and `beta`.
    pub fn causes_cutoff(&self, alpha: Score, beta: Score) -> bool {
        match self.bound {
            Bound::Lower => self.score >= beta,
            Bound::Exact => true,
            Bound::Upper => self.score <= alpha,
        }
    }
}

/// An entry packed into one word, with what it takes to recognise it. An empty slot is all zeros.
#[derive(Clone, Copy)]
struct Slot(u64);

/// Some bits of a [`Slot`].
#[derive(Clone, Copy)]
struct Field {
    first_bit: u32,
    bits: u32,
}

const SCORE: Field = Field { first_bit: 0, bits: 16 };
const BEST: Field = SCORE.next(10);
const BOUND: Field = BEST.next(2);
const DEPTH: Field = BOUND.next(10);
const GENERATION: Field = DEPTH.next(2);
/// The high bits of the hash. The low ones pick the bucket.
const CHECK: Field = GENERATION.next(24);

impl Field {
    const fn next(self, bits: u32) -> Self {
        Self { first_bit: self.first_bit + self.bits, bits }
    }

    fn read(self, word: u64) -> u64 {
        (word >> self.first_bit) & ((1 << self.bits) - 1)
    }

    /// A word that holds the low bits of `value` in this field, and nothing else.
    fn holding(self, value: u64) -> u64 {
        (value & ((1 << self.bits) - 1)) << self.first_bit
    }
}

impl Slot {
    fn new(hash: u64, entry: Entry, generation: u64) -> Self {
        Self(
            SCORE.holding(entry.score.to_bits().into())
                | BEST.holding(entry.best.index() as u64)
                | BOUND.holding(entry.bound as u64)
                | DEPTH.holding((entry.depth - LEAST_DEPTH) as u64)
                | GENERATION.holding(generation)
                | CHECK.holding(CHECK.read(hash)),
        )
    }

    fn load(word: &AtomicU64) -> Self {
        Self(word.load(Ordering::Relaxed))
    }

    fn is_for(self, hash: u64) -> bool {
        CHECK.read(self.0) == CHECK.read(hash) && self.0 != 0
    }

    fn entry(self) -> Entry {
        Entry {
            score: Score::from_bits(SCORE.read(self.0) as u16),
            bound: Bound::VARIANTS[BOUND.read(self.0) as usize],
            depth: DEPTH.read(self.0) as i32 + LEAST_DEPTH,
            best: Point::from_index(BEST.read(self.0) as usize),
        }
    }

    /// How much it is worth keeping: nothing if an earlier search left it, and else its depth.
    fn worth(self, generation: u64) -> u64 {
        let is_current =
            GENERATION.holding(GENERATION.read(self.0)) == GENERATION.holding(generation);
        if is_current { DEPTH.read(self.0) } else { 0 }
    }
}

/// The slots that one position may be in. They share a cache line.
#[derive(Default)]
#[repr(align(32))]
struct Bucket {
    slots: [AtomicU64; 4],
}

/// A table may be kept from move to move, as long as the board's shape stays the same.
pub struct TranspositionTable {
    /// The number of buckets is a power of two.
    buckets: Vec<Bucket>,
    /// The number of the current search.
    generation: u64,
}

impl TranspositionTable {
    /// A table of at most `bytes`, or of one bucket.
    pub fn with_bytes(bytes: usize) -> Self {
        let most_buckets = (bytes / size_of::<Bucket>()).max(1);
        let mut buckets = Vec::new();
        buckets.resize_with(1 << most_buckets.ilog2(), Bucket::default);
        Self { buckets, generation: 0 }
    }

    /// As many bytes as the budget can fill. A larger table would only take longer to clear.
    pub fn bytes_for(budget: &Budget) -> usize {
        let work = budget.left().min(Budget::SECOND) as usize;
        BYTES_PER_WORK * work * budget.threads().min(MOST_SHARES)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.buckets.as_slice())
    }

    /// Makes what is in the table the first to be replaced.
    pub fn begin_search(&mut self) {
        self.generation += 1;
    }

    /// Has the processor fetch a position's bucket while other work is done. Waiting for it would
    /// take a tenth of a search's time.
    pub(super) fn prefetch(&self, hash: u64) {
        prefetch_index(&self.buckets, self.index(hash));
    }

    pub(super) fn probe(&self, hash: u64) -> Option<Entry> {
        let mut slots = self.buckets[self.index(hash)].slots.iter().map(Slot::load);
        slots.find(|slot| slot.is_for(hash)).map(Slot::entry)
    }

    /// Replaces the entry for the same position, or else the one that is worth least.
    pub(super) fn store(&self, hash: u64, entry: Entry) {
        let claim_to_stay = |word: &&AtomicU64| {
            let slot = Slot::load(word);
            if slot.is_for(hash) { 0 } else { 1 + slot.worth(self.generation) }
        };
        let slots = self.buckets[self.index(hash)].slots.iter();
        let word = slots.min_by_key(claim_to_stay).expect("a bucket has slots");
        let Slot(packed) = Slot::new(hash, entry, self.generation);
        word.store(packed, Ordering::Relaxed);
    }

    fn index(&self, hash: u64) -> usize {
        hash as usize & (self.buckets.len() - 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::boards::gomoku::point::POINTS;
    use crate::rng;

    fn entry(depth: i32) -> Entry {
        let best = Point::from_index(POINTS - 1);
        Entry { score: -Score::win_at(7), bound: Bound::Upper, depth, best }
    }

    #[test]
    fn a_full_bucket_gives_up_its_oldest_entries_and_then_its_shallowest() {
        let mut table = TranspositionTable::with_bytes(0);
        let depths = [480, -12, 30, 20, 10, 0];
        let hash = |depth: i32| rng::branch(1, depth as u64);
        table.store(hash(480), entry(480));
        assert_eq!(table.probe(hash(480)), Some(entry(480)));

        table.begin_search();
        for depth in [-12, 30, 20, 10] {
            table.store(hash(depth), entry(depth));
        }
        let kept = |depth| table.probe(hash(depth)) == Some(entry(depth));
        assert_eq!(depths.map(kept), [false, true, true, true, true, false]);
        table.store(hash(0), entry(0));
        assert_eq!(depths.map(kept), [false, false, true, true, true, true]);
    }
}
