//! Vector instructions for the networks, which are chosen when the program runs.

/// Runs `work` with the widest vectors that this processor has.
///
/// Only what is inlined here is compiled for each set of instructions. So the closure, and every
/// function with a loop that it calls, must be marked `#[inline(always)]`.
///
/// The `FnOnce` bound matters: a closure that is inferred to be `Fn` is called through a shim, which
/// may not be inlined.
#[inline(always)]
pub fn with_vectors<T>(work: impl FnOnce() -> T) -> T {
    pulp::Arch::new().dispatch(work)
}

/// A dot product is summed in this many lanes, since the compiler may not reorder a sum of floats
/// to use vectors.
const LANES: usize = 8;

#[inline(always)]
pub fn dot<const WIDTH: usize>(a: &[f32; WIDTH], b: &[f32; WIDTH]) -> f32 {
    const { assert!(WIDTH.is_multiple_of(LANES)) };
    let mut lanes = [0.0; LANES];
    for (a, b) in a.chunks_exact(LANES).zip(b.chunks_exact(LANES)) {
        for lane in 0..LANES {
            lanes[lane] += a[lane] * b[lane];
        }
    }
    lanes.iter().sum()
}
