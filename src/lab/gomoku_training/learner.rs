//! The network in floating point, and the slopes of its losses.

use super::games::Sample;
use crate::boards::gomoku::inputs::LineInputs;
use crate::boards::gomoku::network::{
    EXTRAS_ROW, HIDDEN_LAYER, MAX_FEATURE, ONE, POLICY_LAYER, SCORE_ROW, TOTAL_SCALE, View, WIDTH,
};
use crate::lab::adam::Adam;
use crate::rng::Rng;

/// How much the loss of the score counts, beside that of the policy.
const SCORE_WEIGHT: f32 = 8.0;
/// Pulls every weight towards zero, so that those of rare lines do not learn noise.
const DECAY: f32 = 0.02;
const CLIP: f32 = (MAX_FEATURE / ONE) as f32;

type Row = [f32; WIDTH];
const ZERO: Row = [0.0; WIDTH];

pub struct Learner {
    adam: Adam<WIDTH>,
    views: Vec<LineInputs>,
}

/// The slopes for the rows of weights and of views, and the two losses, summed over some samples.
struct Gradient {
    weights: Vec<Row>,
    views: Vec<Row>,
    losses: [f32; 2],
}

impl Learner {
    pub fn new(views: Vec<LineInputs>, rng: &mut Rng) -> Self {
        let mut row = |number| {
            let size = if number < HIDDEN_LAYER { 0.03 } else { 0.25 };
            std::array::from_fn(|_| (rng.below(2001) as f32 / 1000.0 - 1.0) * size)
        };
        Self { adam: Adam::new((0..=EXTRAS_ROW).map(&mut row).collect()), views }
    }

    pub fn bytes(&self) -> Vec<u8> {
        let byte = |weight: &f32| ((weight * f32::from(ONE)).round() as i8).cast_unsigned();
        self.adam.weights.as_flattened().iter().map(byte).collect()
    }

    /// The mean squared error of the score, and the cross-entropy of the policy.
    pub fn losses(&self, samples: &[&Sample]) -> [f32; 2] {
        self.gradient(samples).losses.map(|sum| sum / samples.len() as f32)
    }

    pub fn learn(&mut self, batch: &[&Sample], rate: f32) {
        let slopes = self.gradient(batch).weights;
        self.adam.step(slopes.into_iter().flatten(), rate);
        self.adam
            .weights
            .as_flattened_mut()
            .iter_mut()
            .for_each(|weight| *weight *= 1.0 - DECAY * rate);
    }

    fn gradient(&self, samples: &[&Sample]) -> Gradient {
        let weights = &self.adam.weights;
        let mut gradient = Gradient {
            weights: vec![ZERO; weights.len()],
            views: vec![ZERO; self.views.len()],
            losses: [0.0; 2],
        };
        pulp::Arch::new().dispatch(
            #[inline(always)]
            || {
                let views = Vec::from_iter(self.views.iter().map(|inputs| sum(weights, inputs)));
                let mut features = Vec::new();
                for sample in samples {
                    gradient.add(sample, weights, &views, &mut features);
                }
                for (inputs, slopes) in self.views.iter().zip(&gradient.views) {
                    for &input in inputs {
                        add(&mut gradient.weights[usize::from(input)], slopes, 1.0);
                    }
                }
            },
        );
        gradient
    }
}

impl Gradient {
    /// Runs one sample forwards through the network, and its errors backwards.
    #[inline(always)]
    fn add(&mut self, sample: &Sample, weights: &[Row], views: &[Row], features: &mut Vec<Row>) {
        features.clear();
        let points = sample.points.iter().map(|point| &point.0);
        for point in points.chain(sample.moves.iter().map(|choice| &choice.0)) {
            let mut row = sum(views, point);
            row.iter_mut().for_each(|feature| *feature = feature.clamp(0.0, CLIP));
            features.push(row);
        }
        let (of_points, of_moves) = features.split_at(sample.points.len());
        let mut totals = ZERO;
        for (row, &(_, count)) in of_points.iter().zip(&sample.points) {
            add(&mut totals, row, f32::from(count) * TOTAL_SCALE);
        }
        let hidden = layer(&weights[HIDDEN_LAYER..], &totals).map(|sum| sum.max(0.0));
        let (policy, extras) = (layer(&weights[POLICY_LAYER..], &hidden), &weights[EXTRAS_ROW]);

        // The moves: softmax, with the first as the right answer.
        let mut chances = Vec::with_capacity(of_moves.len());
        for (row, (_, in_line)) in of_moves.iter().zip(&sample.moves) {
            let extra = extras[1] * f32::from(in_line[0]) + extras[2] * f32::from(in_line[1]);
            chances.push(libm::expf((dot(row, &policy) + extra).clamp(-40.0, 40.0)));
        }
        let (whole, mut policy_slopes) = (chances.iter().sum::<f32>(), ZERO);
        for (rank, (row, (point, in_line))) in of_moves.iter().zip(&sample.moves).enumerate() {
            let error = chances[rank] / whole - f32::from(rank == 0);
            if error.abs() > 1e-4 {
                add(&mut policy_slopes, row, error);
                self.back_to_views(point, row, &policy, error);
                self.weights[EXTRAS_ROW][1] += error * f32::from(in_line[0]);
                self.weights[EXTRAS_ROW][2] += error * f32::from(in_line[1]);
            }
        }
        self.losses[1] -= chances.first().map_or(0.0, |chance| libm::logf(chance / whole));
        let mut hidden_slopes = self.back_through(weights, POLICY_LAYER, &hidden, &policy_slopes);

        // The score: logistic regression.
        let log_odds = dot(&hidden, &weights[SCORE_ROW]) + extras[0];
        let error = 1.0 / (1.0 + libm::expf(-log_odds)) - sample.expectation;
        self.losses[0] += error * error;
        add(&mut self.weights[SCORE_ROW], &hidden, SCORE_WEIGHT * error);
        self.weights[EXTRAS_ROW][0] += SCORE_WEIGHT * error;
        add(&mut hidden_slopes, &weights[SCORE_ROW], SCORE_WEIGHT * error);

        for (slope, unit) in hidden_slopes.iter_mut().zip(hidden) {
            *slope *= f32::from(unit > 0.0);
        }
        let total_slopes = self.back_through(weights, HIDDEN_LAYER, &totals, &hidden_slopes);
        for (row, (point, count)) in of_points.iter().zip(&sample.points) {
            self.back_to_views(point, row, &total_slopes, f32::from(*count) * TOTAL_SCALE);
        }
    }

    /// Adds the slopes of the layer at row `first`, and returns those of its inputs.
    #[inline(always)]
    fn back_through(&mut self, weights: &[Row], first: usize, inputs: &Row, slopes: &Row) -> Row {
        add(&mut self.weights[first + WIDTH], slopes, 1.0);
        let mut back = ZERO;
        for input in 0..WIDTH {
            add(&mut self.weights[first + input], slopes, inputs[input]);
            back[input] = dot(&weights[first + input], slopes);
        }
        back
    }

    #[inline(always)]
    fn back_to_views(&mut self, point: &[View; 4], features: &Row, slopes: &Row, factor: f32) {
        let mut unclipped = ZERO;
        for unit in 0..WIDTH {
            let is_free = (features[unit] > 0.0) & (features[unit] < CLIP);
            unclipped[unit] = if is_free { slopes[unit] * factor } else { 0.0 };
        }
        for &view in point {
            add(&mut self.views[usize::from(view)], &unclipped, 1.0);
        }
    }
}

#[inline(always)]
fn add(sums: &mut Row, terms: &Row, factor: f32) {
    for unit in 0..WIDTH {
        sums[unit] += terms[unit] * factor;
    }
}

#[inline(always)]
fn sum(rows: &[Row], numbers: &[u16]) -> Row {
    let mut sums = ZERO;
    for &number in numbers {
        add(&mut sums, &rows[usize::from(number)], 1.0);
    }
    sums
}

/// In eight lanes, since the compiler may not reorder a sum of floats to use vectors.
#[inline(always)]
fn dot(a: &Row, b: &Row) -> f32 {
    let mut lanes = [0.0; 8];
    for unit in 0..WIDTH {
        lanes[unit % 8] += a[unit] * b[unit];
    }
    lanes.iter().sum()
}

#[inline(always)]
fn layer(rows: &[Row], inputs: &Row) -> Row {
    let mut sums = rows[WIDTH];
    for input in 0..WIDTH {
        add(&mut sums, &rows[input], inputs[input]);
    }
    sums
}
