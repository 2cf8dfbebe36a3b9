//! The board screen: tic-tac-toe and its larger kin.

mod coach;
mod commands;
mod endings;
mod keys;
mod opening;
mod placing;
mod state;
mod timer;
mod turns;
mod undo;

pub use state::{BoardScreen, Proposal, Turn};
