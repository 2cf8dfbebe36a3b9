//! The transposition table: what earlier searches found out about a position.

use super::point::Point;
use crate::boards::basics::Budget;
use crate::boards::search::score::Score;

/// About how much of a table one unit of work can fill.
const BYTES_PER_WORK: usize = 8;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Lower,
    Exact,
    Upper,
}

#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub score: Score,
    pub bound: Bound,
    pub depth: i8,
    pub best: Point,
}

impl Entry {
    /// Whether a search to `depth` may trust the score. A win or a loss holds at any depth.
    pub fn holds_at(&self, depth: i32) -> bool {
        i32::from(self.depth) >= depth || self.score.is_decisive()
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

/// The low half of a hash picks the slot, and the high half is kept to recognise the position.
#[derive(Clone, Copy)]
struct Slot {
    high_half: u32,
    entry: Entry,
}

/// A table may be kept from move to move, as long as the board's shape stays the same.
pub struct TranspositionTable {
    /// The number of slots is a power of two.
    slots: Vec<Option<Slot>>,
}

impl TranspositionTable {
    /// A table of at most `bytes`, or of one slot.
    pub fn with_bytes(bytes: usize) -> Self {
        let most_slots = (bytes / size_of::<Option<Slot>>()).max(1);
        Self { slots: vec![None; 1 << most_slots.ilog2()] }
    }

    /// A table no larger than the budget can fill, since clearing it takes time too.
    pub fn for_budget(budget: &Budget, most_bytes: usize) -> Self {
        let work = budget.left().min(Budget::SECOND) as usize;
        Self::with_bytes(most_bytes.min(BYTES_PER_WORK * work))
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.slots.as_slice())
    }

    pub(super) fn probe(&self, hash: u64) -> Option<Entry> {
        let slot = self.slots[self.index(hash)]?;
        (slot.high_half == high_half(hash)).then_some(slot.entry)
    }

    pub(super) fn store(&mut self, hash: u64, entry: Entry) {
        let index = self.index(hash);
        self.slots[index] = Some(Slot { high_half: high_half(hash), entry });
    }

    fn index(&self, hash: u64) -> usize {
        hash as usize & (self.slots.len() - 1)
    }
}

fn high_half(hash: u64) -> u32 {
    (hash >> 32) as u32
}
