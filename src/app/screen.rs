//! What the reducer asks of every screen, and what a screen may ask in return.

use super::command::Command;
use super::keymap::Keymap;
use super::launch::GameToStart;
use super::message::Message;
use super::query::{Reply, Ticket};
use super::scroller::Extent;
use super::session::Session;
use crate::interchange::ScoreSheet;
use crate::learn::Study;
use crate::record::Record;

/// A screen owns its state and never sees another's. Its look is its `View`, in `ui`.
pub trait Screen {
    /// The keys in force. Dispatch, the key bar and the help all read this.
    fn keymap(&self, session: &Session) -> Keymap;

    fn handle(&mut self, command: Command, session: &mut Session) -> Transition;

    /// Whether the reply with this ticket is still wanted here.
    fn awaits(&self, _: Ticket) -> bool {
        false
    }

    fn receive(&mut self, _: Reply, _: &mut Session) -> Transition {
        Transition::Stay
    }

    /// Only drawing can know how far a page scrolls, so it reports that after each frame.
    fn fit_scroll(&mut self, _: Extent) {}
}

/// What should happen after a screen has handled something.
#[derive(Clone, Debug)]
#[must_use]
pub enum Transition {
    Stay,
    /// Stay, and put this on the message line.
    Say(Message),
    /// Go on as if this command had been given.
    Run(Command),
    Open(Destination),
    /// Close the overlay on top.
    Close,
    /// Close every overlay, and play.
    Play(GameToStart),
}

/// An overlay to open. Screens name each other only through this.
#[derive(Clone, Debug)]
pub enum Destination {
    Menu,
    /// The menu, at its page of lessons and puzzles.
    Learn,
    Exercise {
        study: Study,
        seed: u64,
    },
    /// The offer of the guided card game.
    Welcome,
    Review(Record),
    Analysis {
        sheet: ScoreSheet,
        is_home: bool,
    },
    /// The code of the game in play.
    Code,
    Field(Purpose),
    Help,
    Piles,
    Log,
    /// A finished card game, turn by turn.
    Replay,
}

/// What a line of text is typed for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Of the first person at this keyboard, or the second.
    Name(usize),
    /// An invitation or a code.
    Join,
}
