//! A small neural network that tells how likely one player is to beat another. `src/lab` trains it.
//!
//! One layer sums up each player, with the same weights for both. A second layer compares them.
//! Every sum is taken in a fixed order, so that every processor plays alike.

use std::sync::LazyLock;

use super::inputs::{INPUTS, Input, Inputs};
use crate::weights;

/// The number of units in each layer.
pub const WIDTH: usize = 64;

// The weights are a row for each input, then one for each unit of the two players' sums, then the
// second layer's biases, and last the output's weights.
pub const FIRST_COMPARISON_ROW: usize = INPUTS;
pub const BIAS_ROW: usize = FIRST_COMPARISON_ROW + 2 * WIDTH;
pub const OUTPUT_ROW: usize = BIAS_ROW + 1;

/// What 1.0 is in a stored weight.
pub const STORED_ONE: f32 = 16384.0;

/// The values of a layer's units, or one row of its weights.
pub type Row = [f32; WIDTH];

pub struct Network {
    pub rows: Vec<Row>,
}

pub static TRAINED: LazyLock<Network> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("../../../assets/engines/crown.bin")));

impl Network {
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let stored = weights::rows(bytes).into_iter();
        Self { rows: stored.map(|row| weights::fractions(row, STORED_ONE)).collect() }
    }

    /// The logarithm of the odds of the first player, who has just ended a turn.
    pub fn log_odds(&self, players: [&Inputs; 2]) -> f32 {
        let sums = players.map(|inputs| self.sum_up(inputs));
        self.output(&self.compare(&sums))
    }

    /// The first layer, for one player.
    pub fn sum_up(&self, player: &Inputs) -> Row {
        self.layer([0.0; WIDTH], player)
    }

    /// The second layer, whose inputs are the first layer's units for both players.
    pub fn compare(&self, players: &[Row; 2]) -> Row {
        let mut active = [Input { row: 0, amount: 0.0 }; 2 * WIDTH];
        let mut count = 0;
        // Which units are on cannot be predicted, so they are gathered without a branch: each is
        // written, and one that is off is then overwritten by the next.
        for (row, &amount) in (FIRST_COMPARISON_ROW as u16..).zip(players.as_flattened()) {
            active[count] = Input { row, amount };
            count += usize::from(amount > 0.0);
        }
        self.layer(self.rows[BIAS_ROW], &active[..count])
    }

    /// The logarithm of the odds, from the second layer.
    pub fn output(&self, comparison: &Row) -> f32 {
        let weights = &self.rows[OUTPUT_ROW];
        comparison.iter().zip(weights).map(|(unit, weight)| unit * weight).sum()
    }

    /// Adds the rows of the inputs to the biases, and turns off each unit that comes out negative.
    fn layer(&self, biases: Row, inputs: &[Input]) -> Row {
        let mut sums = biases;
        for input in inputs {
            let weights = &self.rows[usize::from(input.row)];
            for (sum, weight) in sums.iter_mut().zip(weights) {
                *sum += weight * input.amount;
            }
        }
        sums.map(|sum| sum.max(0.0))
    }
}

/// The chance to beat every rival, from the logarithm of the odds against each.
pub fn chance(log_odds: impl IntoIterator<Item = f32>) -> f32 {
    let odds_of_losing: f32 = log_odds.into_iter().map(|log| libm::expf(-log)).sum();
    1.0 / (1.0 + odds_of_losing)
}
