//! The transposition table: what earlier searches found out about a position.

use super::point::Point;
use crate::tictactoe::grid::search::score::Score;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    AtLeast,
    Exact,
    AtMost,
}

#[derive(Clone, Copy, Debug)]
pub struct Finding {
    pub score: Score,
    pub bound: Bound,
    pub depth: i8,
    pub best: Point,
}

impl Finding {
    /// Whether the score answers a search between `alpha` and `beta`.
    pub fn settles(&self, alpha: Score, beta: Score) -> bool {
        match self.bound {
            Bound::AtLeast => self.score >= beta,
            Bound::Exact => true,
            Bound::AtMost => self.score <= alpha,
        }
    }
}

/// The low half of a hash picks the slot, and the high half is kept to recognise the position.
type Slot = Option<(u32, Finding)>;

/// It may be kept from move to move, as long as the shape stays the same.
pub struct Table(Vec<Slot>);

impl Table {
    /// A table of at most `bytes`, or of one slot.
    pub fn within(bytes: usize) -> Self {
        Self(vec![None; 1 << (bytes / size_of::<Slot>()).max(1).ilog2()])
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.0[..])
    }

    pub(super) fn get(&self, hash: u64) -> Option<Finding> {
        let (check, finding) = self.0[self.slot(hash)]?;
        (check == (hash >> 32) as u32).then_some(finding)
    }

    pub(super) fn put(&mut self, hash: u64, finding: Finding) {
        let slot = self.slot(hash);
        self.0[slot] = Some(((hash >> 32) as u32, finding));
    }

    fn slot(&self, hash: u64) -> usize {
        hash as usize & (self.0.len() - 1)
    }
}
