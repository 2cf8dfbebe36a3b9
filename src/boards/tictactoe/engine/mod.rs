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

pub(crate) mod coach;
mod level;
mod master;
mod score;
mod solver;

pub use crate::boards::basics::{Level, Value};
pub use score::Score;
pub use solver::{score, scored_moves};
