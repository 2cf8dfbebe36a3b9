//! Something to read, which scrolls.

use crate::app::keys::Key::{Char, Enter, Esc};
use crate::app::keys::shortcut::{BACK, NEW_GAME, QUIT};
use crate::app::keys::{Keymap, Navigation, Shortcut};
use crate::app::screen::{Screen, Transition};
use crate::app::scroller::{Extent, Scroller};
use crate::app::session::Session;

const CLOSE: Shortcut = BACK.on(&[Esc, Enter, Char(' '), Char('?')]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PageCommand {
    Navigate(Navigation),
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
}

impl Screen for Page {
    type Command = PageCommand;

    fn keymap(&self, _: &Session) -> Keymap<PageCommand> {
        let mut keymap = Keymap::with_arrows(PageCommand::Navigate);
        keymap.bind(NEW_GAME, PageCommand::NewGame);
        keymap.bind(CLOSE, PageCommand::Back);
        keymap.bind(QUIT, PageCommand::Quit);
        keymap
    }

    fn handle(&mut self, command: PageCommand, _: &mut Session) -> Transition {
        match command {
            PageCommand::Navigate(navigation) => {
                self.scroller.navigate(navigation);
                Transition::Stay
            }
            PageCommand::NewGame => Transition::NewGame,
            PageCommand::Back => Transition::Close,
            PageCommand::Quit => Transition::Quit,
        }
    }

    fn fit_scroll(&mut self, extent: Extent) {
        self.scroller.fit(extent);
    }
}
