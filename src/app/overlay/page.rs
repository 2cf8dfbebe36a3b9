//! Something to read, which scrolls.

use crate::app::command::Command;
use crate::app::effect::Effect;
use crate::app::key::Key::{Char, Enter, Esc};
use crate::app::keymap::{Binding, EXPORT, Keymap, NEW_GAME, QUIT, bind};
use crate::app::message::Message;
use crate::app::screen::{Screen, Transition};
use crate::app::scroller::{Extent, Scroller};
use crate::app::session::Session;

const KEYS: &[Binding] =
    &[NEW_GAME, bind(&[Esc, Enter, Char(' '), Char('?')], Command::Back), QUIT];
const WITH_CODE: &[Binding] = &[bind(EXPORT.keys, Command::Copy), KEYS[1], QUIT];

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
    /// All that has happened there.
    Log,
    Code(String),
}

impl Page {
    pub(super) fn new(topic: Topic) -> Self {
        Self { topic, scroller: Scroller::default() }
    }

    /// Scrolled to its last line.
    pub(super) fn at_end(topic: Topic) -> Self {
        let mut page = Self::new(topic);
        page.scroller.first_row = usize::MAX;
        page
    }
}

impl Screen for Page {
    fn keymap(&self, _: &Session) -> Keymap {
        Keymap::with_arrows(if let Topic::Code(_) = self.topic { WITH_CODE } else { KEYS })
    }

    fn handle(&mut self, command: Command, session: &mut Session) -> Transition {
        match (command, &self.topic) {
            (Command::Back, _) => return Transition::Close,
            (Command::Copy, Topic::Code(code)) => {
                session.request(Effect::Copy(code.clone()));
                return Transition::Say(Message::Copied);
            }
            _ => self.scroller.handle(command),
        }
        Transition::Stay
    }

    fn fit_scroll(&mut self, extent: Extent) {
        self.scroller.fit(extent);
    }
}
