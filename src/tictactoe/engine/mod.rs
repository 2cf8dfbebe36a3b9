//! A solver that knows the value of every position, and five levels of play built on it.
//!
//! ```
//! use sanmoku::tictactoe::engine::{self, Value};
//! use sanmoku::tictactoe::{Board, Cell};
//!
//! // Answering the centre with a side loses: X wins five moves later.
//! let side = Cell::new(1).unwrap();
//! let score = engine::score(Board::new().play(Cell::CENTRE)?.play(side)?);
//! assert_eq!((score.value(), score.plies()), (Value::Win, 5));
//! # Ok::<(), sanmoku::tictactoe::MoveError>(())
//! ```

mod budget;
pub(crate) mod coach;
mod level;
mod master;
mod score;
mod solver;
mod worth;

pub(crate) use budget::Budget;
pub use level::Level;
pub use score::{Score, Value};
pub use solver::{score, scored_moves};
pub(crate) use worth::Worth;
