//! The transposition table: what earlier searches found out about a position.

use super::point::Point;
use crate::boards::basics::Budget;
use crate::boards::search::score::Score;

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
type Slot = Option<(u32, Entry)>;

/// It may be kept from move to move, as long as the shape stays the same.
pub struct TranspositionTable(Vec<Slot>);

impl TranspositionTable {
    /// A table of at most `bytes`, or of one slot.
    pub fn with_bytes(bytes: usize) -> Self {
        Self(vec![None; 1 << (bytes / size_of::<Slot>()).max(1).ilog2()])
    }

    /// A table no larger than the budget can fill, since clearing it takes time too.
    pub fn for_budget(budget: &Budget, most_bytes: usize) -> Self {
        Self::with_bytes(
            most_bytes.min(BYTES_PER_WORK * budget.left().min(Budget::SECOND) as usize),
        )
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.0[..])
    }

    pub(super) fn probe(&self, hash: u64) -> Option<Entry> {
        let (check, entry) = self.0[self.slot(hash)]?;
        (check == (hash >> 32) as u32).then_some(entry)
    }

    pub(super) fn store(&mut self, hash: u64, entry: Entry) {
        let slot = self.slot(hash);
        self.0[slot] = Some(((hash >> 32) as u32, entry));
    }

    fn slot(&self, hash: u64) -> usize {
        hash as usize & (self.0.len() - 1)
    }
}
