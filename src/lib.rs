//! Two games for the terminal. The library offers their rules and engines: see [`tictactoe`] and
//! [`crown`].
//!
//! # A map of the source
//!
//! A module imports only from those below it, and a test holds it to that.
//!
//! | Module | Job |
//! |---|---|
//! | `lab` | referees matches and trains the engines; only with the `lab` feature |
//! | `cli` | reads the arguments and picks a front end |
//! | `fullscreen` | the event loop of the full-screen front end |
//! | `line` | the console front end, over the same reducer |
//! | `gomocup` | the protocol of gomoku boards and tournament managers |
//! | `effects` | does what the reducer asks for |
//! | `tty` | takes over the terminal, hears keys and signals, and gives it back |
//! | `ui` | draws the state with ratatui |
//! | `text` | turns typed messages into words |
//! | `app` | the state, the key map and the reducer |
//! | `store` | reads and writes settings, themes and games |
//! | `protocol` | keeps one game in step between two programs |
//! | `net` | the connection to a friend's program |
//! | `interchange` | game records as other programs write them |
//! | `learn` | lessons, puzzles, and how far somebody has come |
//! | `record` | games as they are remembered, and their statistics |
//! | `settings` | the user's choices, as plain types |
//! | `boards` | the board games: [`tictactoe`], gomoku, Ultimate and any grid, with their coach |
//! | [`crown`] | the card game's rules and bots; the two games never import each other |
//! | `decode` | bytes to characters |
//! | `weights` | bytes to the weights of a neural network |
//! | `rng` | the seeded random stream |
//!
//! The reducer, `app::update`, touches no clock, disk, thread or terminal. It returns effects,
//! and their results come back to it as actions. Only `fullscreen`, `tty` and `ui` know ratatui
//! or crossterm.

mod app;
mod boards;
mod cli;
pub mod crown;
mod decode;
mod effects;
mod fullscreen;
#[cfg(test)]
mod fuzz;
mod gomocup;
mod interchange;
#[cfg(feature = "lab")]
mod lab;
mod learn;
mod line;
mod net;
mod protocol;
mod record;
mod rng;
mod settings;
mod store;
mod text;
mod tty;
mod ui;
mod weights;

pub use boards::tictactoe;
/// The whole program, for `main` to call.
#[doc(hidden)]
pub use cli::run;
/// The tools for working on the engines, for the `lab` example to call.
#[cfg(feature = "lab")]
#[doc(hidden)]
pub use lab::run as run_lab;
