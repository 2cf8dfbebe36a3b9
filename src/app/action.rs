//! What goes into the reducer.

use std::path::PathBuf;
use std::time::Duration;

use super::command::Command;
use super::keys::{Key, Toward};
use super::query::{Reply, Ticket};
use super::scroller::Extent;
use crate::learn::{Greeting, RecentResults};
use crate::net;
use crate::store::Warning;

/// Something that happened.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// The time since the start, which holds for the actions that follow and for drawing.
    Clock(Duration),
    Key(Key),
    /// A command that comes without a key: a click, or a whole answer in line mode.
    Command(Command),
    /// A character of pasted text, which counts only where text is being typed.
    Pasted(char),
    Reply(Ticket, Reply),
    Network(net::Event),
    /// A notch of the mouse wheel.
    Wheel(Toward),
    /// A frame has been drawn, with this much of a page in it.
    Drawn(Extent),
    /// What the store knows of earlier runs. It comes once, soon after the start.
    Recalled(RecentResults, Option<Greeting>),
    /// A game has been written to this file.
    Exported(PathBuf),
    Warned(Vec<Warning>),
    /// A game has been saved, after one could not be.
    SavingAgain,
    /// The program is about to end, however that has come about.
    Closing,
}
