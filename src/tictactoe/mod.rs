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

pub(crate) mod advisor;
mod board;
mod cell;
pub mod engine;
mod game;
pub(crate) mod grid;
mod line;
pub(crate) mod move_list;
pub(crate) mod notation;
mod player;
mod position;
mod refusal;
pub(crate) mod rules;
mod spot;
pub(crate) mod ultimate;

pub use board::{Board, MoveError, Outcome};
pub use cell::Cell;
pub(crate) use game::Game;
pub use line::Line;
pub use notation::ParseBoardError;
pub use player::Player;
pub(crate) use position::Position;
pub(crate) use refusal::Refusal;
pub(crate) use rules::Rules;
pub(crate) use spot::Spot;
