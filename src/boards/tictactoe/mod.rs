//! The rules of tic-tac-toe, and an [`engine`] that plays it.
//!
//! ```
//! use sanmoku::tictactoe::engine::Level;
//! use sanmoku::tictactoe::{Board, Cell, Outcome};
//!
//! let mut board = Board::new().play(Cell::CENTRE)?;
//! while let Some(cell) = Level::Master.choose(board, 7) {
//!     board = board.play(cell)?;
//! }
//! assert_eq!(board.outcome(), Some(Outcome::Drawn));
//! # Ok::<(), sanmoku::tictactoe::MoveError>(())
//! ```

pub(crate) mod board;
mod cell;
pub mod engine;
mod line;

pub use super::basics::{Outcome, Player};
pub use super::notation::ParseBoardError;
pub use board::{Board, MoveError};
pub use cell::Cell;
pub use line::Line;
