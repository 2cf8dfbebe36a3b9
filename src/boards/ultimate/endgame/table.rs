//! The solver's transposition table: what is known of how soon a player wins a position.

use std::sync::atomic::{AtomicU64, Ordering};

use crate::boards::basics::Player;
use crate::boards::ultimate::position::Ultimate;
use crate::rng;

/// An entry has its bounds in this many low bits, and the low 48 bits of the hash above them.
const BOUNDS_BITS: u32 = 16;

/// The numbers of plies that are known to be too few for a win, and to be enough.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub too_few: u8,
    pub enough: u8,
}

impl Bounds {
    const UNKNOWN: Self = Self { too_few: 0, enough: u8::MAX };
}

pub struct Table {
    /// The entries are plain numbers, because the system hands out zeros without touching the
    /// memory, and threads can share them without a lock.
    entries: Vec<AtomicU64>,
}

impl Table {
    /// A table for `root` and what follows it, of at most `bytes` or of one entry.
    pub fn new(root: &Ultimate, bytes: usize) -> Self {
        // Memory that a small search would only scatter over is slow to touch.
        let useful_entries = 1 << (root.free_cells() / 2 + 2).min(30);
        let entries = (bytes / size_of::<u64>()).clamp(1, useful_entries);
        Self { entries: bytemuck::zeroed_vec(entries) }
    }

    pub fn probe(&self, hash: u64) -> Bounds {
        // This reads by a write that changes nothing. A fresh page that is read first is mapped a
        // second time when it is written, and that stalls every other thread.
        let slot = &self.entries[self.index(hash)];
        let (Ok(entry) | Err(entry)) =
            slot.compare_exchange(0, 0, Ordering::Relaxed, Ordering::Relaxed);
        let is_same_position = (entry ^ (hash << BOUNDS_BITS)) >> BOUNDS_BITS == 0;
        if !is_same_position {
            return Bounds::UNKNOWN;
        }
        let [too_few, enough] = (entry as u16).to_be_bytes();
        Bounds { too_few, enough }
    }

    pub fn store(&self, hash: u64, bounds: Bounds) {
        let index = self.index(hash);
        let bounds = u16::from_be_bytes([bounds.too_few, bounds.enough]);
        self.entries[index].store((hash << BOUNDS_BITS) | u64::from(bounds), Ordering::Relaxed);
    }

    /// Scales the high half of the hash to the table's length, which needs no division.
    fn index(&self, hash: u64) -> usize {
        let high_half = hash >> 32;
        ((high_half * self.entries.len() as u64) >> 32) as usize
    }
}

/// The hash of the question whether `winner` wins this position.
pub fn hash(position: &Ultimate, winner: Player) -> u64 {
    let roles = 2 * position.mover() as u16 + winner as u16;
    let mut overview = 0;
    for set in [position.won.x, position.won.o, position.allowed, roles] {
        overview = append(overview, set);
    }
    let mut hash = rng::branch(overview, 0);
    for first_board in [0, 3, 6] {
        hash = rng::branch(hash, pack_row(position, first_board));
    }
    hash
}

/// The cells of three small boards in a row, as one number.
fn pack_row(position: &Ultimate, first_board: usize) -> u64 {
    let mut packed = 0;
    for board in first_board..first_board + 3 {
        let free = position.free[board];
        // The marks in a closed board make no difference any more.
        let held_by_x = if free == 0 { 0 } else { position.held.x[board] };
        packed = append(packed, free);
        packed = append(packed, held_by_x);
    }
    packed
}

/// Shifts nine more bits into `packed`.
fn append(packed: u64, set: u16) -> u64 {
    (packed << 9) | u64::from(set)
}
