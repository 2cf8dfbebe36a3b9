//! Rows of weights in floating point: how they start, their arithmetic, and their stored form.
//!
//! The arithmetic is always inlined, so that it is compiled for whichever vector instructions its
//! caller has picked.

pub use crate::boards::dot;
use crate::rng::Rng;

/// Rows of random weights from -0.1 to 0.1.
pub fn random<const WIDTH: usize>(count: usize, rng: &mut Rng) -> Vec<[f32; WIDTH]> {
    let mut rows = vec![[0.0; WIDTH]; count];
    for weight in rows.as_flattened_mut() {
        *weight = (rng.below(2001) as f32 - 1000.0) / 10000.0;
    }
    rows
}

#[inline(always)]
pub fn add<const WIDTH: usize>(sums: &mut [f32; WIDTH], terms: &[f32; WIDTH]) {
    add_scaled(sums, terms, 1.0);
}

#[inline(always)]
pub fn add_scaled<const WIDTH: usize>(sums: &mut [f32; WIDTH], terms: &[f32; WIDTH], factor: f32) {
    for unit in 0..WIDTH {
        sums[unit] += terms[unit] * factor;
    }
}

/// The sum of the rows that have these numbers.
#[inline(always)]
pub fn sum<const WIDTH: usize>(rows: &[[f32; WIDTH]], numbers: &[u16]) -> [f32; WIDTH] {
    let mut sums = [0.0; WIDTH];
    for &number in numbers {
        add(&mut sums, &rows[usize::from(number)]);
    }
    sums
}

/// Adds `terms` to each of the rows that have these numbers. This is [`sum`] run backwards.
#[inline(always)]
pub fn add_to_each<const WIDTH: usize>(
    rows: &mut [[f32; WIDTH]],
    numbers: &[u16],
    terms: &[f32; WIDTH],
) {
    for &number in numbers {
        add(&mut rows[usize::from(number)], terms);
    }
}

/// Stores each weight in two bytes, the low one first, as an integer in which 1.0 is `one`.
pub fn stored_as_i16<const WIDTH: usize>(rows: &[[f32; WIDTH]], one: f32) -> Vec<u8> {
    let rounded = rows.as_flattened().iter().map(|weight| (weight * one).round() as i16);
    rounded.flat_map(i16::to_le_bytes).collect()
}
