//! What is heard from the terminal.

use crate::app::Key;

/// What a front end hears from the terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Key(Key),
    /// One character of pasted text.
    #[cfg_attr(windows, expect(dead_code, reason = "the console reports a paste as keys"))]
    Pasted(char),
    Click {
        column: u16,
        row: u16,
    },
    /// The wheel has turned by a notch: -1 is up, and 1 is down.
    Wheel(isize),
    /// The mouse has moved here.
    Pointer {
        column: u16,
        row: u16,
    },
    /// The screen's size or contents are no longer known.
    Repaint,
    /// Work on another thread has news.
    Wake,
    End(Exit),
}

/// What the threads send. Front ends see job control only as a repaint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Message {
    Event(Event),
    Suspend(Reach),
    #[cfg_attr(not(unix), expect(dead_code))]
    Continued,
}

impl From<Event> for Message {
    fn from(event: Event) -> Self {
        Self::Event(event)
    }
}

impl From<Key> for Message {
    fn from(key: Key) -> Self {
        Self::Event(Event::Key(key))
    }
}

/// What a suspension stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reach {
    /// A signal is meant for this process alone.
    #[cfg_attr(not(unix), expect(dead_code))]
    Process,
    /// Ctrl-Z also stops a script or a pipeline that the game is part of.
    Job,
}

/// Why a front end stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Done,
    /// The terminal has gone, so there is nobody to tell.
    HungUp,
    #[cfg(unix)]
    Signal(i32),
}
