//! Something to read, which scrolls.

use crate::app::effect::Effect;
use crate::app::keys::Key::{Char, Enter, Esc};
use crate::app::keys::shortcut::{BACK, COPY, NEW_GAME, QUIT};
use crate::app::keys::{Keymap, Navigation, Shortcut};
use crate::app::message::Message;
use crate::app::screen::{Screen, Transition};
use crate::app::scroller::{Extent, Scroller};
use crate::app::session::Session;

const CLOSE: Shortcut = BACK.on(&[Esc, Enter, Char(' '), Char('?')]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PageCommand {
    Navigate(Navigation),
    CopyCode,
    NewGame,
    Back,
    Quit,
}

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
    /// All that has happened at the card table.
    Log,
    Code(String),
}

impl Page {
    pub(in crate::app) fn new(topic: Topic) -> Self {
        Self { topic, scroller: Scroller::default() }
    }

    /// A page that is scrolled to its last line.
    pub(in crate::app) fn at_end(topic: Topic) -> Self {
        let mut page = Self::new(topic);
        page.scroller.first_row = usize::MAX;
        page
    }

    fn copy_code(&self, session: &mut Session) -> Transition {
        let Topic::Code(code) = &self.topic else { return Transition::Stay };
        session.request(Effect::Copy(code.clone()));
        Transition::Say(Message::Copied)
    }
}

impl Screen for Page {
    type Command = PageCommand;

    fn keymap(&self, _: &Session) -> Keymap<PageCommand> {
        let mut keymap = Keymap::with_arrows(PageCommand::Navigate);
        if let Topic::Code(_) = self.topic {
            keymap.bind(COPY, PageCommand::CopyCode);
        } else {
            keymap.bind(NEW_GAME, PageCommand::NewGame);
        }
        keymap.bind(CLOSE, PageCommand::Back);
        keymap.bind(QUIT, PageCommand::Quit);
        keymap
    }

    fn handle(&mut self, command: PageCommand, session: &mut Session) -> Transition {
        match command {
            PageCommand::Navigate(navigation) => {
                self.scroller.navigate(navigation);
                Transition::Stay
            }
            PageCommand::CopyCode => self.copy_code(session),
            PageCommand::NewGame => Transition::NewGame,
            PageCommand::Back => Transition::Close,
            PageCommand::Quit => Transition::Quit,
        }
    }

    fn fit_scroll(&mut self, extent: Extent) {
        self.scroller.fit(extent);
    }
}
