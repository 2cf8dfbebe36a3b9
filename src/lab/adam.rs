//! Gradient descent for rows of weights, by the Adam method.

pub struct Adam<const WIDTH: usize> {
    pub weights: Vec<[f32; WIDTH]>,
    /// The running means of each weight's slope, and of its square.
    moments: Vec<[(f32, f32); WIDTH]>,
}

/// What the integers of a stored weight can hold.
const LARGEST_WEIGHT: f32 = 1.98;

impl<const WIDTH: usize> Adam<WIDTH> {
    pub fn new(weights: Vec<[f32; WIDTH]>) -> Self {
        Self { moments: vec![[(0.0, 0.0); WIDTH]; weights.len()], weights }
    }

    pub fn step(&mut self, slopes: impl Iterator<Item = f32>, rate: f32) {
        let states =
            self.weights.as_flattened_mut().iter_mut().zip(self.moments.as_flattened_mut());
        for ((weight, (mean, square)), slope) in states.zip(slopes) {
            // The tiny terms keep idle weights out of the slow subnormal numbers.
            (*mean, *square) =
                (0.9 * *mean + 0.1 * slope + 1e-20, 0.99 * *square + 0.01 * slope * slope + 1e-12);
            *weight =
                (*weight - rate * *mean / square.sqrt()).clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
        }
    }
}
