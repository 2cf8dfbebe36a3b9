//! A small neural network that judges positions and ranks moves. `src/lab` trains it.
//!
//! ```text
//! the four lines through a free point ─ add, clip ─▶ the point's features ─┐
//!     all free points, less those of the empty board ─ add ─▶ totals       │
//!         ─ one hidden layer ─▶ the score, and the policy ─ dot product ───┴▶ its priority
//! ```
//!
//! A stone changes only the points on its own lines, so the totals are updated and not recomputed.
//! Sums run in a fixed order, so every processor plays alike.
//!
//! The loops over a row are plain, and the compiler turns them into vector instructions. Callers run
//! them under `with_vectors`, once for a whole position. Each loop does all of its job in one pass:
//! a chain of smaller loops is unrolled first, and may then not be vectorised at all.

use super::inputs::{INPUTS, LineInputs};
use crate::boards::basics::dot;
use crate::weights;

/// The number of features that describe a point, and of units in the hidden layer.
pub const WIDTH: usize = 64;
/// What 1.0 is in a feature and in a priority. A priority is a logarithm of odds.
pub const ONE: i16 = 64;
/// What 1.0 is in a stored weight. It is finer, so that the errors of rounding do not add up.
pub const WEIGHT_ONE: i16 = 32 * ONE;
/// The limit of a feature, which is low enough for the largest board's totals to fit in 16 bits.
pub const MAX_FEATURE: i16 = 2 * ONE;
/// Totals are scaled by this, to be about as large as features.
pub const TOTAL_SCALE: f32 = 0.125;

// The weights are rows of `WIDTH` numbers: one for each input, and then these. A layer has a
// row for each of its inputs, and then one of biases.
pub const HIDDEN_LAYER: usize = INPUTS;
pub const POLICY_LAYER: usize = HIDDEN_LAYER + WIDTH + 1;
pub const SCORE_ROW: usize = POLICY_LAYER + WIDTH + 1;
pub const EXTRAS_ROW: usize = SCORE_ROW + 1;
pub const ROWS: usize = EXTRAS_ROW + 1;

/// The place of the score's bias in the row of extras.
pub const SCORE_BIAS: usize = 0;
/// The places in the row of extras of the priorities of being in line with the last stone, and with
/// the one before it.
pub const IN_LINE: [usize; 2] = [1, 2];

pub const TRAINED: &[u8; 2 * ROWS * WIDTH] = include_bytes!("../../../assets/engines/gomoku.bin");

/// A line as one side sees it: an index into the list that the network was built for.
pub type View = u16;

/// The values of a layer's units, or one row of its weights.
pub type Units = [f32; WIDTH];

/// An integer for each feature. The alignment keeps a vector from lying across two cache lines.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row([i16; WIDTH]);

impl Row {
    pub const ZERO: Self = Self([0; WIDTH]);
}

/// A row of a layer's weights, aligned for the same reason.
#[repr(align(64))]
struct LayerRow(Units);

/// What the network makes of a position, for the side to move.
pub struct Judgement {
    hidden: Units,
    /// The logarithm of the odds of winning.
    pub log_odds: f32,
}

pub struct Network {
    /// For each view, the sum of the rows of its inputs.
    views: Vec<Row>,
    /// The rows from [`HIDDEN_LAYER`] on.
    layers: Vec<LayerRow>,
}

impl Network {
    /// `views` lists the inputs that each [`View`] stands for.
    pub fn new(bytes: &[u8], views: &[LineInputs]) -> Self {
        let rows = weights::rows(bytes);
        let layer_row = |&row| LayerRow(weights::fractions(row, WEIGHT_ONE.into()));
        Self {
            views: views.iter().map(|inputs| sum_of_rows(&rows, inputs)).collect(),
            layers: rows[HIDDEN_LAYER..].iter().map(layer_row).collect(),
        }
    }

    /// Takes the features of the point that these lines run through out of the totals.
    #[inline(always)]
    pub fn remove_point(&self, Row(totals): &mut Row, views: [View; 4]) {
        let [a, b, c, d] = self.rows_of(views);
        for unit in 0..WIDTH {
            let removed = clip(sum_of_lines(a[unit], b[unit], c[unit], d[unit]));
            totals[unit] = totals[unit].wrapping_sub(removed);
        }
    }

    /// Updates the totals for a point that had these `views`, one of which has gone from `old` to
    /// `new`.
    #[inline(always)]
    pub fn change_point(&self, Row(totals): &mut Row, views: [View; 4], old: View, new: View) {
        let [a, b, c, d] = self.rows_of(views);
        let old = self.row_of(old);
        let new = self.row_of(new);
        for unit in 0..WIDTH {
            let before = sum_of_lines(a[unit], b[unit], c[unit], d[unit]);
            let after = before.wrapping_sub(old[unit]).wrapping_add(new[unit]);
            totals[unit] = totals[unit].wrapping_add(clip(after)).wrapping_sub(clip(before));
        }
    }

    #[inline(always)]
    pub fn judge(&self, Row(totals): &Row) -> Judgement {
        let mut inputs = [0.0; WIDTH];
        for (input, &total) in inputs.iter_mut().zip(totals) {
            *input = f32::from(total) * (TOTAL_SCALE / f32::from(ONE));
        }
        let mut hidden = self.layer(HIDDEN_LAYER, &inputs);
        for unit in &mut hidden {
            *unit = if *unit > 0.0 { *unit } else { 0.0 };
        }
        let weighed = dot(&hidden, self.layer_row(SCORE_ROW));
        Judgement { hidden, log_odds: weighed + self.layer_row(EXTRAS_ROW)[SCORE_BIAS] }
    }

    #[inline(always)]
    pub fn policy(&self, judgement: &Judgement) -> Policy {
        let fractions = self.layer(POLICY_LAYER, &judgement.hidden);
        let mut weights = [0; WIDTH];
        for (weight, fraction) in weights.iter_mut().zip(&fractions) {
            *weight = (fraction * f32::from(ONE)) as i16;
        }
        Policy { weights }
    }

    /// The priority that `policy` gives to the point that these lines run through.
    #[inline(always)]
    pub fn priority(&self, policy: &Policy, views: [View; 4]) -> i32 {
        let [a, b, c, d] = self.rows_of(views);
        let mut sum: i32 = 0;
        for unit in 0..WIDTH {
            let value = clip(sum_of_lines(a[unit], b[unit], c[unit], d[unit]));
            sum = sum.wrapping_add(i32::from(value) * i32::from(policy.weights[unit]));
        }
        // Both factors are scaled by `ONE`, so the product is scaled once too often.
        sum >> ONE.ilog2()
    }

    /// The priority of being in line with the stone played `moves_ago` before the last.
    pub fn in_line_priority(&self, moves_ago: usize) -> i32 {
        (self.layer_row(EXTRAS_ROW)[IN_LINE[moves_ago]] * f32::from(ONE)) as i32
    }

    #[inline(always)]
    fn layer(&self, first_row: usize, inputs: &Units) -> Units {
        let rows = &self.layers[first_row - HIDDEN_LAYER..][..=WIDTH];
        let LayerRow(mut sums) = rows[WIDTH];
        for (input, LayerRow(weights)) in inputs.iter().zip(rows) {
            for unit in 0..WIDTH {
                sums[unit] += weights[unit] * input;
            }
        }
        sums
    }

    #[inline(always)]
    fn rows_of(&self, [a, b, c, d]: [View; 4]) -> [&[i16; WIDTH]; 4] {
        [self.row_of(a), self.row_of(b), self.row_of(c), self.row_of(d)]
    }

    #[inline(always)]
    fn row_of(&self, view: View) -> &[i16; WIDTH] {
        let Row(row) = &self.views[usize::from(view)];
        row
    }

    #[inline(always)]
    fn layer_row(&self, number: usize) -> &Units {
        let LayerRow(weights) = &self.layers[number - HIDDEN_LAYER];
        weights
    }
}

/// What each of a point's features adds to its priority, in one position.
pub struct Policy {
    weights: [i16; WIDTH],
}

/// The sum of the rows of a line's inputs, rounded to the scale of a feature.
fn sum_of_rows(rows: &[[i16; WIDTH]], inputs: &LineInputs) -> Row {
    const STEP: i16 = WEIGHT_ONE / ONE;
    let mut sums = [STEP / 2; WIDTH];
    for &input in inputs {
        for (sum, weight) in sums.iter_mut().zip(&rows[usize::from(input)]) {
            *sum += weight;
        }
    }
    Row(sums.map(|sum| sum.div_euclid(STEP)))
}

/// What a point's four lines give to one of its features. The sum cannot overflow, and wraps only to
/// spare a debug build the checks.
#[inline(always)]
fn sum_of_lines(a: i16, b: i16, c: i16, d: i16) -> i16 {
    a.wrapping_add(b).wrapping_add(c).wrapping_add(d)
}

#[inline(always)]
fn clip(sum: i16) -> i16 {
    sum.clamp(0, MAX_FEATURE)
}
