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

use wide::{f32x16, i16x32};

use super::inputs::{INPUTS, LineInputs};

pub const WIDTH: usize = 32;
/// What 1.0 is in a weight, a feature and a priority. A priority is a logarithm of odds.
pub const ONE: i16 = 64;
/// Low enough for the totals of the largest board to fit in 16 bits.
pub const MAX_FEATURE: i16 = 2 * ONE;
/// Totals are scaled by this, to be about as large as features.
pub const TOTAL_SCALE: f32 = 0.125;

/// The weights are rows of [`WIDTH`] signed bytes: one for each input, and then these. A layer has
/// a row for each of its inputs, and one of biases.
pub const HIDDEN_LAYER: usize = INPUTS;
pub const POLICY_LAYER: usize = HIDDEN_LAYER + WIDTH + 1;
pub const SCORE_ROW: usize = POLICY_LAYER + WIDTH + 1;
/// The bias of the score, and the priorities of being in line with each of the last two stones.
pub const EXTRAS_ROW: usize = SCORE_ROW + 1;

pub const TRAINED: &[u8; (EXTRAS_ROW + 1) * WIDTH] =
    include_bytes!("../../../assets/engines/gomoku.bin");

pub type Row = i16x32;

/// A line as one side sees it: an index into the list that the network was built for.
pub type View = u16;

pub struct Network {
    /// The sum of the rows of each view's inputs.
    views: Vec<Row>,
    /// The rows from [`HIDDEN_LAYER`] on.
    layers: Vec<[f32; WIDTH]>,
}

impl Network {
    pub fn new(weights: &[u8], views: &[LineInputs]) -> Self {
        let rows = weights.as_chunks::<WIDTH>().0;
        let row = |number: usize| rows[number].map(|byte| i16::from(byte.cast_signed()));
        let sum = |inputs: &LineInputs| {
            inputs.iter().map(|&input| Row::from_array(row(input.into()))).sum()
        };
        let layer = |number| row(number).map(|weight| f32::from(weight) / f32::from(ONE));
        Self {
            views: views.iter().map(sum).collect(),
            layers: (HIDDEN_LAYER..rows.len()).map(layer).collect(),
        }
    }

    #[inline]
    pub fn features(&self, [a, b, c, d]: [View; 4]) -> Row {
        clipped(self.view(a) + self.view(b) + self.view(c) + self.view(d))
    }

    /// How a point's features have changed since its first line was `before`.
    #[inline]
    pub fn change(&self, [a, b, c, d]: [View; 4], before: View) -> Row {
        let others = self.view(b) + self.view(c) + self.view(d);
        clipped(others + self.view(a)) - clipped(others + self.view(before))
    }

    pub fn hidden(&self, totals: Row) -> [f32; WIDTH] {
        let inputs =
            totals.to_array().map(|total| f32::from(total) * (TOTAL_SCALE / f32::from(ONE)));
        self.layer(HIDDEN_LAYER, &inputs).map(|sum| if sum > 0.0 { sum } else { 0.0 })
    }

    /// The logarithm of the odds that the side to move wins.
    pub fn log_odds(&self, hidden: &[f32; WIDTH]) -> f32 {
        let products = hidden.iter().zip(self.row(SCORE_ROW)).map(|(unit, weight)| unit * weight);
        products.sum::<f32>() + self.row(EXTRAS_ROW)[0]
    }

    pub fn policy(&self, hidden: &[f32; WIDTH]) -> Policy {
        let weights = self.layer(POLICY_LAYER, hidden);
        Policy(Row::from_array(weights.map(|weight| (weight * f32::from(ONE)) as i16)))
    }

    /// The priority of being in line with the stone played `moves_ago` before the last.
    pub fn in_line_priority(&self, moves_ago: usize) -> i32 {
        (self.row(EXTRAS_ROW)[1 + moves_ago] * f32::from(ONE)) as i32
    }

    fn layer(&self, first_row: usize, inputs: &[f32; WIDTH]) -> [f32; WIDTH] {
        let rows = &self.layers[first_row - HIDDEN_LAYER..][..=WIDTH];
        let halves =
            |row: &[f32; WIDTH]| [0, 1].map(|half| f32x16::from_array(row.as_chunks().0[half]));
        let mut sums = halves(&rows[WIDTH]);
        for (&input, row) in inputs.iter().zip(rows) {
            let [low, high] = halves(row);
            sums = [sums[0] + low * input, sums[1] + high * input];
        }
        std::array::from_fn(|unit| sums[unit / 16].as_array()[unit % 16])
    }

    fn view(&self, view: View) -> Row {
        self.views[usize::from(view)]
    }

    fn row(&self, number: usize) -> &[f32; WIDTH] {
        &self.layers[number - HIDDEN_LAYER]
    }
}

/// What each of a point's features adds to its priority, in one position.
pub struct Policy(Row);

impl Policy {
    #[inline]
    pub fn priority(&self, features: Row) -> i32 {
        features.dot(self.0).reduce_add() >> ONE.ilog2()
    }
}

fn clipped(sums: Row) -> Row {
    sums.max(Row::splat(0)).min(Row::splat(MAX_FEATURE))
}
