//! A small neural network that judges a position. It has one hidden layer, and works in integers,
//! so that every processor plays alike. `src/lab` trains it.

use std::sync::LazyLock;

use super::{Ultimate, bits, join};
use crate::boards::basics::Spot;

pub const HIDDEN: usize = 256;
const INPUTS_PER_BOARD: usize = 41;
pub const INPUTS: usize = 9 * INPUTS_PER_BOARD;
/// Where the next move must go matters so much that each case has its own bias and output weights.
pub const HEADS: usize = 10;
/// What 1.0 is in the hidden layer, and in the output weights. Their product fits in 16 bits.
pub const HIDDEN_ONE: i16 = 255;
pub const OUTPUT_ONE: i16 = 64;

pub type Row = [i16; HIDDEN];

/// The rows of the inputs, then each head's bias, then each head's output weights.
pub struct Network(Vec<Row>);

pub static TRAINED: LazyLock<Network> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("../../../assets/engines/ultimate.bin")));

impl Ultimate {
    /// The inputs of one small board that are on, as bits, seen from one side.
    fn inputs_of(&self, board: usize, side: usize) -> u64 {
        let free = self.free[board];
        if free == 0 {
            let [own, other] = [side, 1 - side].map(|side| bits::has(self.won[side], board));
            return 1 << (38 + usize::from(own) + 2 * usize::from(other));
        }
        let [own, other] = [side, 1 - side].map(|side| {
            let held = self.held[side][board];
            let is_hopeless = !bits::has_line(held | free);
            u64::from(held)
                | u64::from(bits::completing(held) & free) << 9
                | u64::from(is_hopeless) << 18
        });
        own | other << 19
    }

    /// The inputs that are on, seen from one side.
    pub fn inputs(&self, side: usize) -> impl Iterator<Item = usize> {
        (0..9).flat_map(move |board| rows(board, self.inputs_of(board, side)))
    }

    pub fn head(&self) -> usize {
        if self.allowed.is_power_of_two() { self.allowed.trailing_zeros() as usize } else { 9 }
    }
}

fn rows(board: usize, mut inputs: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (inputs != 0).then(|| inputs.trailing_zeros() as usize)?;
        inputs &= inputs - 1;
        Some(board * INPUTS_PER_BOARD + lowest)
    })
}

/// Squeezes a sum into -1 to 1. Unlike `tanh`, a square root is exact on every system.
pub fn squash(sum: f32) -> f32 {
    sum / (1.0 + sum * sum).sqrt()
}

impl Network {
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let weights = Vec::from_iter(bytes.as_chunks().0.iter().copied().map(i16::from_le_bytes));
        Self(weights.as_chunks().0.to_vec())
    }

    /// Tells `each` of every legal move: the position after it, and its worth from -1 to 1.
    pub fn judge_moves(&self, position: &Ultimate, each: impl FnMut(Spot, &Ultimate, f32)) {
        pulp::Arch::new().dispatch(
            #[inline(always)]
            || self.judge_moves_inline(position, each),
        );
    }

    /// This is inlined so that it is compiled once for each set of vector instructions.
    #[inline(always)]
    fn judge_moves_inline(&self, position: &Ultimate, mut each: impl FnMut(Spot, &Ultimate, f32)) {
        let (side, mut shared) = (1 - position.mover(), [0; HIDDEN]);
        for board in 0..9 {
            self.change(&mut shared, board, 0, position.inputs_of(board, side));
        }
        for board in position.allowed_boards() {
            let before = position.inputs_of(board, side);
            for cell in bits::members(position.free[board]) {
                let (mut next, mut hidden) = (*position, shared);
                next.place(board, cell);
                // A move changes the inputs of its own small board only.
                self.change(&mut hidden, board, before, next.inputs_of(board, side));
                each(join(board, cell), &next, -self.output(&hidden, next.head()));
            }
        }
    }

    #[inline(always)]
    fn change(&self, hidden: &mut Row, board: usize, before: u64, after: u64) {
        for row in rows(board, after & !before) {
            for (sum, weight) in hidden.iter_mut().zip(&self.0[row]) {
                *sum = sum.wrapping_add(*weight);
            }
        }
        for row in rows(board, before & !after) {
            for (sum, weight) in hidden.iter_mut().zip(&self.0[row]) {
                *sum = sum.wrapping_sub(*weight);
            }
        }
    }

    /// A hidden unit is clipped to between 0 and 1, and squared.
    #[inline(always)]
    fn output(&self, hidden: &Row, head: usize) -> f32 {
        let (bias, weights) = (&self.0[INPUTS + head], &self.0[INPUTS + HEADS + head]);
        let mut sum = 0i32;
        for unit in 0..HIDDEN {
            let active = hidden[unit].wrapping_add(bias[unit]).clamp(0, HIDDEN_ONE);
            sum =
                sum.wrapping_add(i32::from(active.wrapping_mul(weights[unit])) * i32::from(active));
        }
        squash(sum as f32 / (f32::from(HIDDEN_ONE).powi(2) * f32::from(OUTPUT_ONE)))
    }
}
