//! The seeded random stream.
//!
//! A seed must give the same game in every release. PCG's output is fixed by its definition,
//! but `rand` has changed how it maps that output to a range, so the mapping is written here.

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::Rng as _;

/// 2⁶⁴ divided by the golden ratio, which is SplitMix64's step from one state to the next.
const STEP: u64 = 0x9e37_79b9_7f4a_7c15;

#[derive(Clone, Debug)]
pub struct Rng(Pcg64Mcg);

impl Rng {
    pub fn new(seed: u64) -> Self {
        let high = u128::from(branch(seed, 0));
        let low = u128::from(branch(seed, 1));
        Self(Pcg64Mcg::new(high << 64 | low))
    }

    /// A number in `0..bound`. The bias, at most `bound` in 2⁶⁴, is too small to observe.
    pub fn below(&mut self, bound: usize) -> usize {
        // The draw is read as a fraction of 2⁶⁴, and that fraction of the bound is taken.
        let draw = u128::from(self.0.next_u64());
        ((draw * bound as u128) >> 64) as usize
    }

    pub fn one_in(&mut self, chances: usize) -> bool {
        self.below(chances) == 0
    }

    /// Shuffles by the method of Fisher and Yates.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }
}

/// How often something happens.
#[derive(Clone, Copy, Debug)]
pub struct Odds {
    times: usize,
    out_of: usize,
}

impl Odds {
    pub const NEVER: Self = Self::percent(0);

    pub const fn one_in(out_of: usize) -> Self {
        Self { times: 1, out_of }
    }

    pub const fn percent(times: usize) -> Self {
        Self { times, out_of: 100 }
    }

    /// Whether it happens this time. What never happens draws no number.
    pub fn happens(self, rng: &mut Rng) -> bool {
        self.times > 0 && rng.below(self.out_of) < self.times
    }
}

/// The seed of the `index`th stream under `seed`, by the SplitMix64 mixer.
///
/// Every game and every move has a stream of its own, so that no choice depends on how many
/// numbers an earlier one drew.
pub fn branch(seed: u64, index: u64) -> u64 {
    let steps = index.wrapping_add(1);
    let mut bits = seed.wrapping_add(steps.wrapping_mul(STEP));
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

/// The seed whose `index`th [branch] this is. Each step of the mixer can be undone.
pub fn trunk(branch: u64, index: u64) -> u64 {
    let unshifted = |bits: u64, shift: u32| bits ^ (bits >> shift) ^ (bits >> (2 * shift));
    let mut bits = unshifted(branch, 31).wrapping_mul(0x3196_42b2_d24d_8ec3);
    bits = unshifted(bits, 27).wrapping_mul(0x96de_1b17_3f11_9089);
    unshifted(bits, 30).wrapping_sub(index.wrapping_add(1).wrapping_mul(STEP))
}

/// Lets `#[serde(with)]` store a seed as hexadecimal text, since many JSON readers round large
/// numbers.
pub mod hexadecimal {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(seed: &u64, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&format_args!("{seed:016x}"))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
        let digits = String::deserialize(deserializer)?;
        u64::from_str_radix(&digits, 16).map_err(D::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_gives_the_same_numbers_in_every_release() {
        let mut rng = Rng::new(1);
        for expected in [51, 672, 613, 851] {
            assert_eq!(rng.below(1000), expected);
        }
    }

    #[test]
    fn a_branch_leads_back_to_its_seed() {
        for seed in [0, 7, u64::MAX, 0x1234_5678_9abc_def0] {
            assert_eq!(trunk(branch(seed, 1), 1), seed);
        }
    }

    #[test]
    fn neighbouring_seeds_spread_evenly() {
        let mut counts = [0; 9];
        for seed in 0..9000 {
            counts[Rng::new(seed).below(9)] += 1;
        }
        assert!(counts.iter().all(|count| (880..1120).contains(count)), "{counts:?}");
    }

    #[test]
    fn nothing_is_picked_from_nothing() {
        assert_eq!(Rng::new(0).pick::<u8>(&[]), None);
    }
}
