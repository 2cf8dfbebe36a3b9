//! Something to read, which scrolls.

use crate::app::command::Command;
use crate::app::key::Key::{Char, Enter, Esc};
use crate::app::keymap::{Binding, Keymap, NEW_GAME, QUIT, bind};
use crate::app::screen::{Screen, Transition};
use crate::app::scroller::{Extent, Scroller};
use crate::app::session::Session;

const KEYS: &[Binding] =
    &[NEW_GAME, bind(&[Esc, Enter, Char(' '), Char('?')], Command::Back), QUIT];

#[derive(Clone, Debug)]
pub struct Page {
    pub topic: Topic,
    pub scroller: Scroller,
}

#[derive(Clone, Debug)]
pub enum Topic {
    /// The help of the screen underneath.
    Help,
    /// The piles at the card table.
    Piles,
}

impl Page {
    pub(super) fn new(topic: Topic) -> Self {
        Self { topic, scroller: Scroller::default() }
    }
}

impl Screen for Page {
    fn keymap(&self, _: &Session) -> Keymap {
        Keymap::with_arrows(KEYS)
    }

    fn handle(&mut self, command: Command, _: &mut Session) -> Transition {
        if command == Command::Back {
            return Transition::Close;
        }
        self.scroller.handle(command);
        Transition::Stay
    }

    fn fit_scroll(&mut self, extent: Extent) {
        self.scroller.fit(extent);
    }
}
