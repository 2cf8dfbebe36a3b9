//! The board games: their rules, their engines, and a coach for all of them.

pub mod advisor;
mod basics;
mod game;
pub mod gomoku;
pub mod grid;
pub mod k_in_a_row;
pub mod move_list;
pub mod notation;
mod position;
pub mod rules;
pub mod search;
pub mod tictactoe;
pub mod ultimate;

pub use basics::{Budget, ByPlayer, Level, Outcome, Player, Refusal, Spot, Value, Worth};
pub use game::Game;
pub use notation::ParseBoardError;
pub use position::Position;
pub use rules::Rules;
