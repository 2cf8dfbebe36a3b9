//! The network for Ultimate in floating point, and the slopes of its loss.

use crate::boards::ultimate::Ultimate;
use crate::boards::ultimate::inputs::{self, HEADS};
use crate::boards::ultimate::network::{
    FIRST_BIAS_ROW, FIRST_OUTPUT_ROW, HIDDEN, HIDDEN_ONE, OUTPUT_ONE, squash,
};
use crate::boards::with_vectors;
use crate::lab::training::adam::Gradient;
use crate::lab::training::rows;

pub const ROWS: usize = FIRST_OUTPUT_ROW + HEADS;

type Row = [f32; HIDDEN];

/// A position, and the worth that it should have for the side to move.
pub struct Example<'a> {
    pub position: &'a Ultimate,
    pub target: f32,
}

/// The weights as the engine reads them.
pub fn stored(weights: &[Row]) -> Vec<u8> {
    let (hidden_layer, outputs) = weights.split_at(FIRST_OUTPUT_ROW);
    let mut bytes = rows::stored_as_i16(hidden_layer, HIDDEN_ONE.into());
    bytes.extend(rows::stored_as_i16(outputs, OUTPUT_ONE.into()));
    bytes
}

/// The slope of the squared error for each weight.
pub fn gradient(weights: &[Row], examples: &[Example]) -> Gradient<HIDDEN> {
    let mut gradient = Gradient::zero(ROWS);
    let mut input_rows = Vec::new();
    with_vectors(
        #[inline(always)]
        || {
            for example in examples {
                list_input_rows(example.position, &mut input_rows);
                learn(weights, example, &input_rows, &mut gradient);
            }
        },
    );
    gradient
}

/// What the network computes for a position, on the way to its worth.
struct Forward {
    /// The hidden units, before they are squared.
    active: Row,
    squares: Row,
    output_row: usize,
    sum: f32,
}

#[inline(always)]
fn forward(weights: &[Row], position: &Ultimate, input_rows: &[u16]) -> Forward {
    let mut active = rows::sum(weights, input_rows);
    let mut squares = [0.0; HIDDEN];
    for unit in 0..HIDDEN {
        active[unit] = active[unit].clamp(0.0, 1.0);
        squares[unit] = active[unit] * active[unit];
    }
    let output_row = FIRST_OUTPUT_ROW + inputs::head(position);
    Forward { active, squares, output_row, sum: rows::dot(&squares, &weights[output_row]) }
}

#[inline(always)]
fn learn(weights: &[Row], example: &Example, input_rows: &[u16], gradient: &mut Gradient<HIDDEN>) {
    let Forward { active, squares, output_row, sum } =
        forward(weights, example.position, input_rows);
    let error = squash(sum) - example.target;
    gradient.squared_error += error * error;

    // The error goes backwards: through the squashing, the output weights, and the squaring.
    let slope = error / (1.0 + sum * sum).sqrt().powi(3);
    rows::add_scaled(&mut gradient.slopes[output_row], &squares, slope);
    let outputs = &weights[output_row];
    let mut hidden_slopes = [0.0; HIDDEN];
    for unit in 0..HIDDEN {
        let unclipped = 2.0 * slope * outputs[unit] * active[unit];
        hidden_slopes[unit] = if active[unit] < 1.0 { unclipped } else { 0.0 };
    }
    rows::add_to_each(&mut gradient.slopes, input_rows, &hidden_slopes);
}

/// Fills `list` with the rows that add up to the hidden layer: the inputs that are on, and the bias.
fn list_input_rows(position: &Ultimate, list: &mut Vec<u16>) {
    list.clear();
    for board in 0..9 {
        let on = inputs::of_board(position, board, position.mover());
        list.extend(inputs::numbers(board, on).map(|row| row as u16));
    }
    list.push((FIRST_BIAS_ROW + inputs::head(position)) as u16);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::boards::Spot;
    use crate::boards::ultimate::network::Network;
    use crate::rng::Rng;

    #[test]
    fn the_learner_computes_what_the_engine_does() {
        let mut rng = Rng::new(1);
        let weights: Vec<Row> = rows::random(ROWS, &mut rng);
        let network = Network::from_bytes(&stored(&weights));
        let mut input_rows = Vec::new();
        let mut largest_worth: f32 = 0.0;
        let mut position = Ultimate::new();
        while position.outcome().is_none() {
            network.judge_moves(&position, |_, next, worth| {
                list_input_rows(next, &mut input_rows);
                let learnt = -squash(forward(&weights, next, &input_rows).sum);
                assert!((learnt - worth).abs() < 0.06, "{learnt} and {worth} in {next:?}");
                largest_worth = largest_worth.max(worth.abs());
            });
            let moves: Vec<Spot> = position.legal_moves().collect();
            position = position.after(rng.pick(&moves).unwrap());
        }
        assert!(largest_worth > 0.3, "{largest_worth} is too small to show a difference");
    }
}
