//! The network for Ultimate in floating point, and the slopes of its loss.

use crate::boards::ultimate::Ultimate;
use crate::boards::ultimate::inputs::{self, HEADS};
use crate::boards::ultimate::network::{
    FIRST_BIAS_ROW, FIRST_OUTPUT_ROW, HIDDEN, HIDDEN_ONE, OUTPUT_ONE, squash,
};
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
    for example in examples {
        list_input_rows(example.position, &mut input_rows);
        let active = rows::sum(weights, &input_rows).map(|sum| sum.clamp(0.0, 1.0));
        let output_row = FIRST_OUTPUT_ROW + inputs::head(example.position);
        let outputs = &weights[output_row];
        let sum: f32 = active.iter().zip(outputs).map(|(unit, weight)| unit * unit * weight).sum();
        let error = squash(sum) - example.target;
        gradient.squared_error += error * error;

        // The error goes backwards: through the squashing, the output weights, and the squaring.
        let slope = error / (1.0 + sum * sum).sqrt().powi(3);
        rows::add(&mut gradient.slopes[output_row], &active.map(|unit| slope * unit * unit));
        let hidden_slopes: Row = std::array::from_fn(|unit| {
            let is_clipped = active[unit] >= 1.0;
            if is_clipped { 0.0 } else { 2.0 * slope * outputs[unit] * active[unit] }
        });
        rows::add_to_each(&mut gradient.slopes, &input_rows, &hidden_slopes);
    }
    gradient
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
