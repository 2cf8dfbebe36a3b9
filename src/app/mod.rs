//! The state of the program and the reducer that changes it.
//!
//! [`update`] takes an [`Action`] and returns the [`Effect`]s that it wants. It touches no
//! clock, disk, thread or terminal, so a test can play the whole program by calling it.
//!
//! The board and the turn are in [`BoardScreen`], and the message line is in [`App`].

mod action;
mod active;
mod board;
mod command;
pub mod crown;
mod effect;
mod key;
mod keymap;
mod launch;
mod message;
pub mod overlay;
mod picker;
mod playback;
mod query;
mod reducer;
mod repeat;
mod screen;
mod scroll;
mod scroller;
mod session;
mod tally;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
pub mod tests;

pub use action::Action;
pub use active::Active;
pub use board::{BoardScreen, COACHING, Peer, Proposal, SWAP_KEYS, Status, Turn};
pub use command::Command;
pub use effect::{Effect, StoreRequest};
pub use key::{Direction, Key};
pub use keymap::{Binding, Keymap};
pub use launch::{FrontEnd, GameToStart, Launch, People};
pub use message::Message;
pub use overlay::Overlay;
pub use picker::Picker;
pub use query::{Lane, Query, Reply, Ticket};
pub use reducer::{App, update};
pub use screen::{Purpose, Screen};
pub use scroller::Extent;
pub use session::Session;
