//! The attacks that have been proved to win so far, which all threads of a proof share.

use std::sync::atomic::{AtomicUsize, Ordering};

use dashmap::{DashMap, DashSet};

use super::point::Point;
use crate::boards::basics::Claims;

/// The memory that one remembered win takes, with the slack of growing hash tables.
const BYTES_PER_WIN: usize = 200;

pub struct Strategy {
    pub claims: Claims,
    /// The hashes of positions that the side to move wins.
    won: DashSet<u64>,
    /// The winning moves, under keys that similar positions share.
    moves: DashMap<u64, Point>,
    /// The number of wins since it last started afresh.
    wins: AtomicUsize,
    most_wins: usize,
}

impl Strategy {
    pub fn new(bytes: usize, threads: usize) -> Self {
        Self {
            claims: Claims::for_threads(threads),
            won: DashSet::new(),
            moves: DashMap::new(),
            wins: AtomicUsize::new(0),
            most_wins: bytes / BYTES_PER_WIN,
        }
    }

    pub fn is_won(&self, hash: u64) -> bool {
        self.won.contains(&hash)
    }

    /// The move that won under the first of these keys that is known.
    pub fn recall(&self, keys: [u64; 2]) -> Option<Point> {
        let known = keys.iter().find_map(|key| self.moves.get(key))?;
        Some(*known)
    }

    /// Notes that `point` wins the position with this `hash`. A full strategy starts afresh.
    pub fn remember(&self, hash: u64, keys: [u64; 2], point: Point) {
        if self.wins.fetch_add(1, Ordering::Relaxed) >= self.most_wins {
            self.wins.store(1, Ordering::Relaxed);
            self.won.clear();
            self.moves.clear();
        }
        self.won.insert(hash);
        for key in keys {
            self.moves.insert(key, point);
        }
    }
}
