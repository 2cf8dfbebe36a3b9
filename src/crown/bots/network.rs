//! A small neural network that tells how likely one player is to beat another. `src/lab`
//! trains it.
//!
//! One layer sums up each player, with the same weights for both. A second layer compares them.
//! Every sum is taken in a fixed order, so that every processor plays alike.

use std::sync::LazyLock;

use super::inputs::{INPUTS, Inputs};

pub const WIDTH: usize = 64;
/// The rows of weights: one for each input, then one for each unit of the two players' sums, then
/// the second layer's biases, and last the output's weights.
pub const BIAS_ROW: usize = INPUTS + 2 * WIDTH;
pub const OUTPUT_ROW: usize = BIAS_ROW + 1;
/// What 1.0 is in a stored weight.
pub const STORED_ONE: f32 = 16384.0;

pub type Row = [f32; WIDTH];

pub struct Network(pub Vec<Row>);

pub static TRAINED: LazyLock<Network> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("../../../assets/engines/crown.bin")));

impl Network {
    fn from_bytes(bytes: &[u8]) -> Self {
        let weight = |&pair| f32::from(i16::from_le_bytes(pair)) / STORED_ONE;
        Self(Vec::from_iter(bytes.as_chunks().0.iter().map(weight)).as_chunks().0.to_vec())
    }

    /// The logarithm of the odds of the first player, who has just ended a turn.
    pub fn log_odds(&self, players: [&Inputs; 2]) -> f32 {
        self.output(&self.compare(&players.map(|inputs| self.sum_up(inputs))))
    }

    pub fn sum_up(&self, player: &Inputs) -> Row {
        self.layer([0.0; WIDTH], player)
    }

    pub fn compare(&self, players: &[Row; 2]) -> Row {
        let mut active = [(0, 0.0); 2 * WIDTH];
        let mut count = 0;
        // Which units are on cannot be predicted, so they are gathered without a branch.
        for (row, &amount) in (INPUTS as u16..).zip(players.as_flattened()) {
            active[count] = (row, amount);
            count += usize::from(amount > 0.0);
        }
        self.layer(self.0[BIAS_ROW], &active[..count])
    }

    pub fn output(&self, comparison: &Row) -> f32 {
        comparison.iter().zip(&self.0[OUTPUT_ROW]).map(|(a, b)| a * b).sum()
    }

    fn layer(&self, mut sums: Row, inputs: &[(u16, f32)]) -> Row {
        for &(row, amount) in inputs {
            add(&mut sums, &self.0[usize::from(row)], amount);
        }
        sums.map(|sum| sum.max(0.0))
    }
}

pub fn add(sums: &mut Row, row: &Row, times: f32) {
    sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += weight * times);
}

/// The chance to beat every rival, from the logarithm of the odds against each.
pub fn chance(log_odds: impl IntoIterator<Item = f32>) -> f32 {
    1.0 / (1.0 + log_odds.into_iter().map(|log| libm::expf(-log)).sum::<f32>())
}
