//! The state of the program and the reducer that changes it.
//!
//! [`update`] takes an [`Action`] and returns the [`Effect`]s that it wants. It touches no
//! clock, disk, thread or terminal, so a test can play the whole program by calling it.
//!
//! The board and the turn are in [`BoardScreen`], and the message line is in [`App`].

mod action;
mod active;
mod any_overlay;
pub mod board;
mod command;
pub mod crown;
mod effect;
pub mod keys;
mod known_standing;
mod launch;
mod message;
mod news;
pub mod overlay;
mod picker;
mod playback;
mod query;
mod reducer;
mod screen;
mod scroller;
mod session;
mod tally;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
pub mod tests;

pub use action::Action;
pub use active::Active;
pub use any_overlay::Overlay;
pub use board::{BoardCommand, BoardScreen, Proposal, Question, Turn};
pub use command::Command;
pub use effect::{Effect, StoreRequest, ToWord};
pub use keys::{Direction, Key, Keymap, Navigation, Shortcut, Toward, shortcut};
pub use launch::{FrontEnd, GameToStart, Launch, People};
pub use message::Message;
#[cfg(test)]
pub use message::Notice;
pub use news::{GameChange, News};
pub use picker::{Picker, PickerCommand};
pub use playback::Playback;
pub use query::{Lane, Query, Reply, Ticket};
pub use reducer::{App, update};
pub use screen::{Purpose, Screen, ToSend};
pub use scroller::Extent;
pub use session::Session;
