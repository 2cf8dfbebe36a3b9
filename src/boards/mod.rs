//! The board games: their rules, their engines, and a coach for all of them.
//!
//! A module imports only from those below it.
//!
//! | Module | Job |
//! |---|---|
//! | [`advisor`] | moves, tips and reviews on any board, each from the engine that suits it |
//! | [`ladder`] | the numbered levels of gomoku and Ultimate |
//! | [`move_list`] | lists of moves as text |
//! | [`notation`] | positions as text |
//! | [`game`] | a position and the moves that led to it |
//! | [`position`] | a position on any board |
//! | [`rules`] | which game is being played, and what its cells are called |
//! | [`ultimate`] | the rules and the engine of Ultimate tic-tac-toe |
//! | [`k_in_a_row`] | the levels, the general engine and the exact solver for rectangular boards |
//! | [`gomoku`] | the engine for five in a row |
//! | [`search`] | what the engines for rectangular boards share |
//! | [`grid`] | the rules of rectangular boards, renju's among them |
//! | [`tictactoe`] | the classic game on 3×3, which is the public part |
//! | [`basics`] | the words that every board game shares |

pub mod advisor;
mod basics;
mod game;
pub mod gomoku;
pub mod grid;
pub mod k_in_a_row;
mod ladder;
pub mod move_list;
pub mod notation;
mod position;
pub mod rules;
pub mod search;
#[cfg(test)]
mod testing;
pub mod tictactoe;
pub mod ultimate;

pub use basics::{
    Budget, ByPlayer, Level, Outcome, Player, Refusal, Rung, Skill, Spot, Threads, Value, Worth,
};
#[cfg(feature = "lab")]
pub use basics::{dot, with_vectors};
pub use game::Game;
pub use ladder::Ladder;
pub use position::Position;
pub use rules::Rules;
pub use tictactoe::ParseBoardError;
