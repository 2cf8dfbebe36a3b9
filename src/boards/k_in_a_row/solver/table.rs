//! The solver's transposition table, in bounded memory.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::cells::Cells;
use super::role::Role;

/// A node's depth limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Horizon(u16);

impl Horizon {
    /// The search goes to the end of the game.
    pub const END: Self = Self(u16::MAX);

    pub fn plies(plies: usize) -> Self {
        Self(plies as u16)
    }
}

/// A hash of a node. At least 84 of its bits tell apart those that share a bucket, so the
/// chance of a mix-up in a billion look-ups is below one in 10¹⁵.
#[derive(Clone, Copy, Debug)]
pub struct Key {
    check: u64,
    shard: u32,
    bucket: u32,
}

impl Key {
    pub fn new(words: impl Iterator<Item = u64>) -> Self {
        // Two hashes are made side by side: one checks an entry, and the other says where it goes.
        let mut check = PLACE_FACTOR;
        let mut place = CHECK_FACTOR;
        // `for_each` runs a chain of iterators faster than a `for` loop does.
        words.for_each(|word| {
            check = mix(check ^ word, CHECK_FACTOR);
            place = mix(place.wrapping_add(word), PLACE_FACTOR);
        });
        let place = mix(place, CHECK_FACTOR);
        Self { check, shard: (place >> 32) as u32, bucket: place as u32 }
    }

    /// A shorter hash, for where a mix-up does no harm.
    pub fn short(self) -> u64 {
        self.check
    }
}

/// The factors are odd numbers whose bits look random.
const CHECK_FACTOR: u64 = 0x9e37_79b9_7f4a_7c15;
const PLACE_FACTOR: u64 = 0xbf58_476d_1ce4_e5b9;

/// Multiplies, and folds the high half of the product onto the low half.
fn mix(bits: u64, factor: u64) -> u64 {
    let product = u128::from(bits) * u128::from(factor);
    (product >> 64) as u64 ^ product as u64
}

/// Who succeeded when a node was searched to a horizon.
#[derive(Clone, Copy, Debug)]
pub struct Answer {
    pub winner: Role,
    pub horizon: Horizon,
    /// The part of a relevance zone that lies in the first 64 cells. Any later cell may matter.
    pub zone: Cells<1>,
}

/// The fields of a `Key` and an `Answer` are laid out flat, to fit 24 bytes.
#[derive(Clone, Copy)]
struct Entry {
    check: u64,
    bucket: u32,
    winner: Role,
    horizon: Horizon,
    zone: Cells<1>,
    /// The logarithm of the work that the answer took. The cheapest is replaced first.
    cost: u8,
}

impl Entry {
    fn is_for(&self, key: Key) -> bool {
        self.check == key.check && self.bucket == key.bucket
    }
}

type Bucket = [Option<Entry>; 4];

const BUCKETS_IN_FULL_SHARD: usize = 4096;
const MAX_SHARDS: usize = 1 << 18;

/// The table is cut into shards that grow one at a time. So it costs little until it is used,
/// and growing neither stalls the search nor needs room for a second copy. Each has its own
/// lock, so threads seldom wait for each other.
pub struct ProofTable {
    shards: Vec<Mutex<Shard>>,
    buckets_per_shard: usize,
}

#[derive(Default)]
struct Shard {
    /// The number of buckets is zero or a power of two.
    buckets: Vec<Bucket>,
    entries: usize,
}

impl ProofTable {
    pub fn new(memory: usize) -> Self {
        let buckets = (memory / size_of::<Bucket>()).max(1);
        let shards = (buckets / BUCKETS_IN_FULL_SHARD).clamp(1, MAX_SHARDS);
        let buckets_per_shard = 1 << buckets.min(BUCKETS_IN_FULL_SHARD).ilog2();
        Self { shards: (0..shards).map(|_| Mutex::default()).collect(), buckets_per_shard }
    }

    /// An answer that holds for this `horizon`. More plies can only help the attacker.
    pub fn probe(&self, key: Key, horizon: Horizon) -> Option<Answer> {
        let shard = self.shard(key);
        let bucket = shard.buckets.get(shard.index(key.bucket))?;
        let entry = bucket.iter().flatten().find(|entry| entry.is_for(key))?;
        let applies = match entry.winner {
            Role::Attacker => horizon >= entry.horizon,
            Role::Defender => horizon <= entry.horizon,
        };
        applies.then_some(Answer { winner: entry.winner, horizon: entry.horizon, zone: entry.zone })
    }

    pub fn store(&self, key: Key, answer: Answer, work: u64) {
        let mut shard = self.shard(key);
        let is_half_full = shard.entries >= 2 * shard.buckets.len();
        if is_half_full && shard.buckets.len() < self.buckets_per_shard {
            shard.grow();
        }
        let cost = work.max(1).ilog2() as u8;
        let Answer { winner, horizon, zone } = answer;
        shard.insert(Entry { check: key.check, bucket: key.bucket, winner, horizon, zone, cost });
    }

    fn shard(&self, key: Key) -> MutexGuard<'_, Shard> {
        // This scales the key's 32 bits down to the number of shards, without a division.
        let index = (u64::from(key.shard) * self.shards.len() as u64) >> 32;
        self.shards[index as usize].lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Shard {
    fn index(&self, bucket: u32) -> usize {
        bucket as usize & self.buckets.len().saturating_sub(1)
    }

    fn grow(&mut self) {
        let buckets = vec![Bucket::default(); (2 * self.buckets.len()).max(1)];
        let old = std::mem::replace(self, Self { buckets, entries: 0 });
        for &entry in old.buckets.as_flattened().iter().flatten() {
            self.insert(entry);
        }
    }

    /// Replaces the entry for the same node, or else takes an empty slot, or else the cheapest.
    fn insert(&mut self, new: Entry) {
        let index = self.index(new.bucket);
        let keep_priority = |slot: &&mut Option<Entry>| match slot {
            Some(old) if old.check == new.check && old.bucket == new.bucket => 0,
            None => 1,
            Some(old) => 2 + old.cost,
        };
        if let Some(slot) = self.buckets[index].iter_mut().min_by_key(keep_priority) {
            if slot.is_none() {
                self.entries += 1;
            }
            *slot = Some(new);
        }
    }
}
