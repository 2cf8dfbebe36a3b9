//! Choosing a cell, for any screen with a board to play on.

mod command;
mod keys;
mod state;

pub use command::PickerCommand;
pub use keys::{bind_digits, bind_picking, prompt_keymap};
pub use state::{Picked, Picker};
