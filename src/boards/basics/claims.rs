//! Lets the threads of a depth-first search share out the moves of a position.
//!
//! Every thread runs the whole search, with one table of results. All of them try a position's first
//! move together, since that often settles it. Of the other moves, each puts off those that another
//! thread is at, and by the time it comes back to them their results are in the table. This is
//! Weill's ABDADA.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::rng;

/// There are so many more slots than claims that two seldom want the same. If they do, a move is
/// searched twice.
const SLOTS_PER_THREAD: usize = 2048;
const UNCLAIMED: u64 = 0;

/// The moves that some thread is searching.
pub struct Claims {
    slots: Vec<AtomicU64>,
}

impl Claims {
    /// A thread that is alone claims nothing.
    pub fn for_threads(threads: usize) -> Self {
        Self { slots: bytemuck::zeroed_vec(SLOTS_PER_THREAD * (threads - 1)) }
    }

    /// All of `moves`, with those that other threads have claimed last. Each is claimed until the
    /// next is asked for. Every thread must give the position the same hash, and a move the same
    /// number.
    pub fn share_out<Moves: IntoIterator>(
        &self,
        hash: u64,
        moves: Moves,
        number_of: fn(&Moves::Item) -> usize,
    ) -> SharedMoves<'_, Moves::IntoIter> {
        SharedMoves {
            slots: &self.slots,
            hash,
            number_of,
            moves: moves.into_iter(),
            is_first: true,
            put_off: VecDeque::new(),
            claimed: None,
        }
    }
}

pub struct SharedMoves<'a, Moves: Iterator> {
    slots: &'a [AtomicU64],
    hash: u64,
    number_of: fn(&Moves::Item) -> usize,
    moves: Moves,
    is_first: bool,
    put_off: VecDeque<Moves::Item>,
    claimed: Option<&'a AtomicU64>,
}

impl<Moves: Iterator> SharedMoves<'_, Moves> {
    /// Claims a move, unless another thread has.
    fn try_claim(&mut self, wanted: &Moves::Item) -> bool {
        let key = rng::branch(self.hash, (self.number_of)(wanted) as u64);
        let slot = &self.slots[key as usize % self.slots.len()];
        if slot.swap(key, Ordering::Relaxed) == key {
            return false;
        }
        self.claimed = Some(slot);
        true
    }

    fn release(&mut self) {
        if let Some(slot) = self.claimed.take() {
            slot.store(UNCLAIMED, Ordering::Relaxed);
        }
    }
}

impl<Moves: Iterator> Iterator for SharedMoves<'_, Moves> {
    type Item = Moves::Item;

    fn next(&mut self) -> Option<Self::Item> {
        if self.is_first || self.slots.is_empty() {
            self.is_first = false;
            return self.moves.next();
        }
        self.release();
        while let Some(wanted) = self.moves.next() {
            if self.try_claim(&wanted) {
                return Some(wanted);
            }
            self.put_off.push_back(wanted);
        }
        self.put_off.pop_front()
    }
}

impl<Moves: Iterator> Drop for SharedMoves<'_, Moves> {
    fn drop(&mut self) {
        self.release();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn moves(claims: &Claims) -> impl Iterator<Item = usize> {
        claims.share_out(7, 0..4, |&number| number)
    }

    #[test]
    fn a_move_that_another_thread_is_at_comes_last_until_that_one_goes_on() {
        let claims = Claims::for_threads(2);
        let mut other = moves(&claims);
        assert_eq!(other.nth(1), Some(1));
        assert_eq!(moves(&claims).collect::<Vec<_>>(), [0, 2, 3, 1]);
        drop(other);
        assert_eq!(moves(&claims).collect::<Vec<_>>(), [0, 1, 2, 3]);
    }
}
