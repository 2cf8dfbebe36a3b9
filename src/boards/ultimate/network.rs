//! A small neural network that judges a position. It has one hidden layer, and works in integers,
//! so that every processor plays alike. `src/lab` trains it.

use std::sync::LazyLock;

use super::bits;
use super::inputs::{self, BoardInputs, HEADS, INPUTS};
use super::position::{Ultimate, join};
use crate::boards::basics::{Spot, with_vectors};
use crate::weights;

/// The number of units in the hidden layer.
pub const HIDDEN: usize = 384;
/// What 1.0 is in the hidden layer.
pub const HIDDEN_ONE: i16 = 255;
/// What 1.0 is in an output weight. Its product with a hidden unit fits in 16 bits.
pub const OUTPUT_ONE: i16 = 64;

// The weights are a row for each input, then one of biases for each head, and then one of output
// weights for each head.
pub const FIRST_BIAS_ROW: usize = INPUTS;
pub const FIRST_OUTPUT_ROW: usize = FIRST_BIAS_ROW + HEADS;

type Units = [i16; HIDDEN];

/// The alignment keeps a vector from lying across two cache lines.
#[repr(align(64))]
struct Row(Units);

pub struct Network {
    rows: Vec<Row>,
}

pub static TRAINED: LazyLock<Network> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("../../../assets/engines/ultimate.bin")));

/// Squeezes a sum into -1 to 1. Unlike `tanh`, a square root is exact on every system.
pub fn squash(sum: f32) -> f32 {
    sum / (1.0 + sum * sum).sqrt()
}

impl Network {
    pub fn from_bytes(bytes: &[u8]) -> Self {
        Self { rows: weights::rows(bytes).into_iter().map(Row).collect() }
    }

    /// Tells `each` of every legal move: the position after it, and its worth from -1 to 1.
    pub fn judge_moves(&self, position: &Ultimate, each: impl FnMut(Spot, &Ultimate, f32)) {
        with_vectors(
            #[inline(always)]
            || self.judge_moves_inline(position, each),
        );
    }

    /// This is inlined so that it is compiled once for each set of vector instructions.
    #[inline(always)]
    fn judge_moves_inline(&self, position: &Ultimate, mut each: impl FnMut(Spot, &Ultimate, f32)) {
        // The network judges for the side to move, which after a move is the opponent.
        let viewer = position.mover().opponent();
        let mut hidden_before = [0; HIDDEN];
        for board in 0..9 {
            self.change(&mut hidden_before, board, 0, inputs::of_board(position, board, viewer));
        }
        for board in position.allowed_boards() {
            let before = inputs::of_board(position, board, viewer);
            for cell in bits::members(position.free[board]) {
                let mut next = *position;
                next.place(board, cell);
                // A move changes the inputs of its own small board only.
                let mut hidden = hidden_before;
                self.change(&mut hidden, board, before, inputs::of_board(&next, board, viewer));
                let worth = -self.output(&hidden, inputs::head(&next));
                each(join(board, cell), &next, worth);
            }
        }
    }

    /// Updates the hidden layer's sums when the inputs of one small board change.
    #[inline(always)]
    fn change(&self, hidden: &mut Units, board: usize, before: BoardInputs, after: BoardInputs) {
        for turned_on in inputs::numbers(board, after & !before) {
            for (sum, weight) in hidden.iter_mut().zip(self.row(turned_on)) {
                *sum = sum.wrapping_add(*weight);
            }
        }
        for turned_off in inputs::numbers(board, before & !after) {
            for (sum, weight) in hidden.iter_mut().zip(self.row(turned_off)) {
                *sum = sum.wrapping_sub(*weight);
            }
        }
    }

    /// Each hidden unit is clipped to between 0 and 1 and squared, and then they are weighed.
    #[inline(always)]
    fn output(&self, hidden: &Units, head: usize) -> f32 {
        let biases = self.row(FIRST_BIAS_ROW + head);
        let weights = self.row(FIRST_OUTPUT_ROW + head);
        let mut sum: i32 = 0;
        for unit in 0..HIDDEN {
            let active = hidden[unit].wrapping_add(biases[unit]).clamp(0, HIDDEN_ONE);
            let weighed = active.wrapping_mul(weights[unit]);
            sum = sum.wrapping_add(i32::from(weighed) * i32::from(active));
        }
        let one = f32::from(HIDDEN_ONE).powi(2) * f32::from(OUTPUT_ONE);
        squash(sum as f32 * one.recip())
    }

    #[inline(always)]
    fn row(&self, number: usize) -> &Units {
        let Row(units) = &self.rows[number];
        units
    }
}
