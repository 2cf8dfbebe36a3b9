//! Plays and analyses moves on rectangular boards.
//!
//! [`levels`] says how each level moves. The lower ones make [`greedy`] moves, and the higher ones
//! search with one of the two [`engines`]: that of [`gomoku`](super::gomoku) for five in a row, and
//! the [`general`] one for the rest. The [`ladder`] has the steps between them. [`swap`] is the machine's part in the Swap2 opening, and the
//! [`solver`] finds exact values.

mod care;
mod engines;
mod general;
mod greedy;
pub mod ladder;
mod levels;
pub mod solver;
pub mod swap;

pub use engines::{Iteration, analyze, best_move, obvious_move, ranked_moves, search_among};
pub use levels::choose;
