//! The rules of rectangular boards of any size, gomoku and misère among them.
//!
//! A [`Shape`] is a board's size and how it is won, and a [`Grid`] is a position on it. Five in a
//! row may be played under a stricter [`Rule`], and [`renju`] finds the moves that are forbidden.

mod board;
mod direction;
mod renju;
mod rule;
mod shape;
pub mod symmetry;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use super::basics::Foul;
pub use board::Grid;
pub use direction::Direction;
pub use rule::Rule;
pub use shape::{Shape, ShapeError};
