//! The board screen: tic-tac-toe and its larger kin.

mod coach;
mod commands;
mod placing;
mod state;
mod turns;
mod undo;

pub use state::{BoardScreen, Turn};
