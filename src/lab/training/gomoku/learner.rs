//! The network for gomoku in floating point, and the slopes of its two losses.
//!
//! Everything under [`pass`] is inlined, so that it is compiled once for each set of vector
//! instructions.

use super::sample::{Move, Sample};
use crate::boards::gomoku::inputs::LineInputs;
use crate::boards::gomoku::network::{
    EXTRAS_ROW, HIDDEN_LAYER, IN_LINE, MAX_FEATURE, ONE, POLICY_LAYER, ROWS, SCORE_BIAS, SCORE_ROW,
    TOTAL_SCALE, Units, View, WIDTH,
};
use crate::boards::with_vectors;
use crate::lab::training::adam::Gradient;
use crate::lab::training::rows::{self, add, add_scaled, dot};

/// How much the loss of the score counts, beside that of the policy.
const SCORE_WEIGHT: f32 = 8.0;
/// The limit of a feature.
const CLIP: f32 = (MAX_FEATURE / ONE) as f32;
/// A move counts as at most this far below the best, so that its chance does not vanish.
const LARGEST_SHORTFALL: f32 = 40.0;
/// A move whose chance is wrong by no more than this is not worth the time to learn from.
const NEGLIGIBLE_ERROR: f32 = 1e-4;
const ZERO: Units = [0.0; WIDTH];

/// What a pass over some samples has found, summed over them.
pub struct Pass {
    /// The slopes of both losses, and the squared error of the score.
    pub gradient: Gradient<WIDTH>,
    /// The loss of the policy.
    pub cross_entropy: f32,
}

/// Runs samples forwards through the network, and their errors backwards. `views` lists the inputs
/// of each view.
pub fn pass(weights: &[Units], views: &[LineInputs], samples: &[&Sample]) -> Pass {
    with_vectors(
        #[inline(always)]
        || {
            let mut learner = Learner::new(weights, views);
            let mut features = Vec::new();
            for sample in samples {
                learner.list_features(sample, &mut features);
                learner.learn(sample, &features);
            }
            learner.finish(views)
        },
    )
}

/// A pass in progress.
struct Learner<'a> {
    weights: &'a [Units],
    /// For each view, the sum of the rows of its inputs.
    views: Vec<Units>,
    /// The slopes of those sums, which are shared out among the inputs once at the end.
    view_slopes: Vec<Units>,
    gradient: Gradient<WIDTH>,
    cross_entropy: f32,
}

impl<'a> Learner<'a> {
    #[inline(always)]
    fn new(weights: &'a [Units], views: &[LineInputs]) -> Self {
        Self {
            weights,
            views: views.iter().map(|inputs| rows::sum(weights, inputs)).collect(),
            view_slopes: vec![ZERO; views.len()],
            gradient: Gradient::zero(ROWS),
            cross_entropy: 0.0,
        }
    }

    #[inline(always)]
    fn finish(mut self, views: &[LineInputs]) -> Pass {
        for (inputs, slopes) in views.iter().zip(&self.view_slopes) {
            rows::add_to_each(&mut self.gradient.slopes, inputs, slopes);
        }
        Pass { gradient: self.gradient, cross_entropy: self.cross_entropy }
    }

    /// Fills `list` with the features of each kind of point, and then those of each move.
    #[inline(always)]
    fn list_features(&self, sample: &Sample, list: &mut Vec<Units>) {
        list.clear();
        for kind in &sample.points {
            list.push(self.features(&kind.views));
        }
        for candidate in &sample.moves {
            list.push(self.features(&candidate.views));
        }
    }

    #[inline(always)]
    fn features(&self, views: &[View; 4]) -> Units {
        let mut features = rows::sum(&self.views, views);
        for feature in &mut features {
            *feature = feature.clamp(0.0, CLIP);
        }
        features
    }

    #[inline(always)]
    fn learn(&mut self, sample: &Sample, features: &[Units]) {
        let (point_features, move_features) = features.split_at(sample.points.len());
        let mut totals = ZERO;
        for (kind, features) in sample.points.iter().zip(point_features) {
            add_scaled(&mut totals, features, f32::from(kind.surplus) * TOTAL_SCALE);
        }
        let hidden = self.layer(HIDDEN_LAYER, &totals).map(|sum| sum.max(0.0));

        let mut hidden_slopes = self.learn_policy(&hidden, &sample.moves, move_features);
        let score_slope = self.learn_score(&hidden, sample.expectation);
        add_scaled(&mut hidden_slopes, &self.weights[SCORE_ROW], score_slope);

        // A unit that is off passes nothing back.
        for (slope, unit) in hidden_slopes.iter_mut().zip(hidden) {
            *slope *= f32::from(unit > 0.0);
        }
        let total_slopes = self.back_through_layer(HIDDEN_LAYER, &totals, &hidden_slopes);
        for (kind, features) in sample.points.iter().zip(point_features) {
            let factor = f32::from(kind.surplus) * TOTAL_SCALE;
            self.back_to_views(&kind.views, features, &total_slopes, factor);
        }
    }

    /// A softmax over the moves, with the first as the right answer. Returns the slopes of the
    /// hidden layer.
    #[inline(always)]
    fn learn_policy(&mut self, hidden: &Units, moves: &[Move], features: &[Units]) -> Units {
        let policy = self.layer(POLICY_LAYER, hidden);
        let mut priorities = Vec::with_capacity(moves.len());
        for (candidate, features) in moves.iter().zip(features) {
            priorities.push(dot(features, &policy) + self.in_line_priority(candidate));
        }
        // Only their differences are learnt, so the priorities themselves may drift to any size.
        let highest = priorities.iter().copied().fold(f32::MIN, f32::max);
        let odds_of = |priority: f32| libm::expf((priority - highest).max(-LARGEST_SHORTFALL));
        let odds: Vec<f32> = priorities.into_iter().map(odds_of).collect();
        let all_odds: f32 = odds.iter().sum();
        if let Some(odds_of_best) = odds.first() {
            self.cross_entropy -= libm::logf(odds_of_best / all_odds);
        }

        let mut policy_slopes = ZERO;
        for (rank, (candidate, features)) in moves.iter().zip(features).enumerate() {
            let right_chance = if rank == 0 { 1.0 } else { 0.0 };
            let error = odds[rank] / all_odds - right_chance;
            if error.abs() <= NEGLIGIBLE_ERROR {
                continue;
            }
            add_scaled(&mut policy_slopes, features, error);
            self.back_to_views(&candidate.views, features, &policy, error);
            for (place, is_in_line) in IN_LINE.into_iter().zip(candidate.is_in_line) {
                self.gradient.slopes[EXTRAS_ROW][place] += error * f32::from(is_in_line);
            }
        }
        self.back_through_layer(POLICY_LAYER, hidden, &policy_slopes)
    }

    #[inline(always)]
    fn in_line_priority(&self, candidate: &Move) -> f32 {
        let mut priority = 0.0;
        for (place, is_in_line) in IN_LINE.into_iter().zip(candidate.is_in_line) {
            priority += self.weights[EXTRAS_ROW][place] * f32::from(is_in_line);
        }
        priority
    }

    /// Logistic regression of the score. Returns the slope of the logarithm of the odds.
    #[inline(always)]
    fn learn_score(&mut self, hidden: &Units, expectation: f32) -> f32 {
        let log_odds = dot(hidden, &self.weights[SCORE_ROW]) + self.weights[EXTRAS_ROW][SCORE_BIAS];
        let error = 1.0 / (1.0 + libm::expf(-log_odds)) - expectation;
        self.gradient.squared_error += error * error;

        let slope = SCORE_WEIGHT * error;
        add_scaled(&mut self.gradient.slopes[SCORE_ROW], hidden, slope);
        self.gradient.slopes[EXTRAS_ROW][SCORE_BIAS] += slope;
        slope
    }

    #[inline(always)]
    fn layer(&self, first_row: usize, inputs: &Units) -> Units {
        let mut sums = self.weights[first_row + WIDTH];
        for (weights, &input) in self.weights[first_row..].iter().zip(inputs) {
            add_scaled(&mut sums, weights, input);
        }
        sums
    }

    /// Given the `slopes` of a layer's sums, adds those of its weights and returns those of its
    /// inputs.
    #[inline(always)]
    fn back_through_layer(&mut self, first_row: usize, inputs: &Units, slopes: &Units) -> Units {
        add(&mut self.gradient.slopes[first_row + WIDTH], slopes);
        let mut input_slopes = ZERO;
        for input in 0..WIDTH {
            add_scaled(&mut self.gradient.slopes[first_row + input], slopes, inputs[input]);
            input_slopes[input] = dot(&self.weights[first_row + input], slopes);
        }
        input_slopes
    }

    /// Passes `slopes` times `factor` from a point's features to its views, unless they are clipped.
    #[inline(always)]
    fn back_to_views(&mut self, views: &[View; 4], features: &Units, slopes: &Units, factor: f32) {
        let mut passed = ZERO;
        for unit in 0..WIDTH {
            // Unlike `&&`, `&` needs no branch, so the loop can use vectors.
            let is_unclipped = (features[unit] > 0.0) & (features[unit] < CLIP);
            passed[unit] = if is_unclipped { slopes[unit] * factor } else { 0.0 };
        }
        rows::add_to_each(&mut self.view_slopes, views, &passed);
    }
}
