//! Gradient descent for rows of weights, by the Adam method.

use super::rows;
use crate::boards::with_vectors;

/// The largest weight that the integers of every stored network can hold.
const LARGEST_WEIGHT: f32 = 1.98;

pub struct Adam<const WIDTH: usize> {
    pub weights: Vec<[f32; WIDTH]>,
    /// The moments of each weight, row after row.
    moments: Vec<Moments>,
}

/// The running means of a weight's slope, and of its square.
#[derive(Clone, Copy, Default)]
struct Moments {
    mean: f32,
    square: f32,
}

impl Moments {
    fn update(&mut self, slope: f32) {
        // The tiny terms keep idle weights out of the slow subnormal numbers.
        self.mean = 0.9 * self.mean + 0.1 * slope + 1e-20;
        self.square = 0.99 * self.square + 0.01 * slope * slope + 1e-12;
    }
}

/// The slope of the loss for each weight, and the squared error, both summed over some samples.
pub struct Gradient<const WIDTH: usize> {
    pub slopes: Vec<[f32; WIDTH]>,
    pub squared_error: f32,
}

impl<const WIDTH: usize> Gradient<WIDTH> {
    pub fn zero(rows: usize) -> Self {
        Self { slopes: vec![[0.0; WIDTH]; rows], squared_error: 0.0 }
    }

    /// The gradient of a batch, worked out by `of_half` on two threads. There are two halves on any
    /// machine, so that the sums come out the same.
    pub fn in_halves<S: Sync>(batch: &[S], of_half: impl Fn(&[S]) -> Self + Sync) -> Self {
        let (first_half, second_half) = batch.split_at(batch.len() / 2);
        let (mut whole, rest) = rayon::join(|| of_half(first_half), || of_half(second_half));
        for (sums, terms) in whole.slopes.iter_mut().zip(&rest.slopes) {
            rows::add(sums, terms);
        }
        whole.squared_error += rest.squared_error;
        whole
    }
}

impl<const WIDTH: usize> Adam<WIDTH> {
    pub fn new(weights: Vec<[f32; WIDTH]>) -> Self {
        let moments = vec![Moments::default(); weights.len() * WIDTH];
        Self { weights, moments }
    }

    /// Moves each weight against its slope, by about `rate` at most.
    pub fn step(&mut self, gradient: &Gradient<WIDTH>, rate: f32) {
        with_vectors(
            #[inline(always)]
            || self.step_inline(gradient.slopes.as_flattened(), rate),
        );
    }

    /// This is inlined so that it is compiled once for each set of vector instructions.
    #[inline(always)]
    fn step_inline(&mut self, slopes: &[f32], rate: f32) {
        let weights = self.weights.as_flattened_mut().iter_mut();
        for ((weight, moments), &slope) in weights.zip(&mut self.moments).zip(slopes) {
            moments.update(slope);
            let moved = *weight - rate * moments.mean / moments.square.sqrt();
            *weight = moved.clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
        }
    }
}
