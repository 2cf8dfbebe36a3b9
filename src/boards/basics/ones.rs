//! The members of a set that is kept as the bits of a number.

/// The places of the bits that are set, from the lowest up.
#[inline(always)]
pub fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if bits == 0 {
            return None;
        }
        let lowest = bits.trailing_zeros() as usize;
        // This clears the lowest bit.
        bits &= bits - 1;
        Some(lowest)
    })
}
