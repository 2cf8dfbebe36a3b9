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

/// All the items that share the greatest key, in their order.
fn all_best<T, K: Ord + Copy>(keyed: impl Iterator<Item = (T, K)>) -> Vec<T> {
    let keyed: Vec<(T, K)> = keyed.collect();
    let greatest = keyed.iter().map(|&(_, key)| key).max();
    keyed.into_iter().filter(|&(_, key)| Some(key) == greatest).map(|(item, _)| item).collect()
}
