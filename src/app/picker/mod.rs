//! Choosing a cell, for any screen with a board to play on.

mod labels;
mod state;

pub use state::{Picked, Picker};
