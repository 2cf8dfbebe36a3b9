//! The menu's page of statistics.

use crate::app::command::Command;
use crate::app::effect::StoreRequest;
use crate::app::keymap::{BACK, Binding, HELP, Keymap, NEXT_PAGE, PREVIOUS_PAGE, QUIT};
use crate::app::query::{Reply, Ticket};
use crate::app::screen::{Screen, Transition};
use crate::app::scroller::{Extent, Scroller};
use crate::app::session::Session;
use crate::record::Statistics;

const KEYS: &[Binding] = &[NEXT_PAGE, PREVIOUS_PAGE, BACK, HELP, QUIT];

#[derive(Clone, Debug, Default)]
pub struct StatisticsPage {
    /// `None` until the history has been read.
    pub statistics: Option<Box<Statistics>>,
    pub scroller: Scroller,
    ticket: Option<Ticket>,
}

impl StatisticsPage {
    pub(super) fn load(&mut self, session: &mut Session) {
        self.ticket.get_or_insert_with(|| session.load(StoreRequest::Statistics));
    }
}

impl Screen for StatisticsPage {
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

    fn awaits(&self, ticket: Ticket) -> bool {
        self.ticket == Some(ticket)
    }

    fn receive(&mut self, reply: Reply, _: &mut Session) -> Transition {
        if let Reply::Statistics(statistics) = reply {
            self.statistics = Some(statistics);
        }
        Transition::Stay
    }

    fn fit_scroll(&mut self, extent: Extent) {
        self.scroller.fit(extent);
    }
}
