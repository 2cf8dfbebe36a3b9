//! Ultimate tic-tac-toe: nine small boards, where each move picks the board of the next.
//!
//! A small board that is won or full is closed, and a drawn one counts for nobody. A player sent
//! to a closed board may play in any open one. Three won boards in a line win the game.

mod bits;
pub mod endgame;
pub mod forest;
mod glance;
pub mod inputs;
pub mod ladder;
pub mod levels;
pub mod master;
pub mod network;
mod node;
mod position;
pub mod search;
#[cfg(test)]
mod tests;

pub use position::{Ultimate, join, split};
