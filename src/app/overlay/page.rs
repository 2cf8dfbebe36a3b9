//! Something to read, which scrolls.

use crate::app::command::Command;
use crate::app::effect::StoreRequest;
use crate::app::key::Key::{Char, Enter, Esc};
use crate::app::keymap::{Binding, Keymap, NEW_GAME, QUIT, bind};
use crate::app::query::{Reply, Ticket};
use crate::app::screen::{Screen, Transition};
use crate::app::session::Session;
use crate::record::Statistics;

const KEYS: &[Binding] =
    &[NEW_GAME, bind(&[Esc, Enter, Char(' '), Char('?')], Command::Back), QUIT];

#[derive(Clone, Debug)]
pub struct Page {
    pub topic: Topic,
    pub scroll: usize,
    awaited: Option<Ticket>,
}

#[derive(Clone, Debug)]
pub enum Topic {
    /// The help of the screen underneath.
    Help,
    /// The piles at the card table.
    Piles,
    /// `None` until the history has been read.
    Statistics(Option<Box<Statistics>>),
}

impl Page {
    pub(super) fn new(topic: Topic) -> Self {
        Self { topic, scroll: 0, awaited: None }
    }

    pub(super) fn statistics(session: &mut Session) -> Self {
        let awaited = Some(session.load(StoreRequest::Statistics));
        Self { awaited, ..Self::new(Topic::Statistics(None)) }
    }
}

impl Screen for Page {
    fn keymap(&self, _: &Session) -> Keymap {
        Keymap::with_arrows(KEYS)
    }

    fn handle(&mut self, command: Command, _: &mut Session) -> Transition {
        match command {
            Command::Back => return Transition::Close,
            Command::Move(direction) => {
                self.scroll = self.scroll.saturating_add_signed(direction.leap());
            }
            _ => {}
        }
        Transition::Stay
    }

    fn awaits(&self, ticket: Ticket) -> bool {
        self.awaited == Some(ticket)
    }

    fn receive(&mut self, reply: Reply, _: &mut Session) -> Transition {
        if let Reply::Statistics(statistics) = reply {
            self.topic = Topic::Statistics(Some(statistics));
        }
        Transition::Stay
    }

    fn limit_scroll(&mut self, limit: usize) {
        self.scroll = self.scroll.min(limit);
    }
}
