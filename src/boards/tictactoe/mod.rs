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

mod board;
mod cell;
pub mod engine;
mod line;
mod parse_error;

pub use super::basics::{Outcome, Player};
pub use board::{Board, MoveError};
pub use cell::Cell;
pub use line::Line;
pub use parse_error::ParseBoardError;
