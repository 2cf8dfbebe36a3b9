//! The menu's page of statistics.

use crate::app::command::Command;
use crate::app::effect::StoreRequest;
use crate::app::keymap::{
    BACK, Binding, CONFIRM, HELP, Keymap, NEXT_PAGE, PREVIOUS_PAGE, QUIT, bind,
};
use crate::app::query::{Reply, Ticket};
use crate::app::screen::{Destination, Screen, Transition};
use crate::app::scroller::{Extent, Scroller};
use crate::app::session::Session;
use crate::learn::{Lesson, Study};
use crate::record::Statistics;

const WITH_LESSON: &[Binding] =
    &[bind(CONFIRM.keys, Command::Lesson), NEXT_PAGE, PREVIOUS_PAGE, BACK, HELP, QUIT];
const KEYS: &[Binding] = WITH_LESSON.split_at(1).1;

#[derive(Clone, Debug, Default)]
pub struct StatisticsPage {
    /// `None` until the history has been read.
    pub statistics: Option<Box<Statistics>>,
    pub scroller: Scroller,
    ticket: Option<Ticket>,
}

impl StatisticsPage {
    /// The lesson for the most common mistake.
    pub fn lesson(&self) -> Option<&'static Lesson> {
        Lesson::teaching(self.statistics.as_ref()?.common_mistake?.theme)
    }

    pub(super) fn load(&mut self, session: &mut Session) {
        self.ticket.get_or_insert_with(|| session.load(StoreRequest::Statistics));
    }
}

impl Screen for StatisticsPage {
    fn keymap(&self, _: &Session) -> Keymap {
        Keymap::with_arrows(if self.lesson().is_some() { WITH_LESSON } else { KEYS })
    }

    fn handle(&mut self, command: Command, _: &mut Session) -> Transition {
        match (command, self.lesson()) {
            (Command::Back, _) => return Transition::Close,
            (Command::Lesson, Some(lesson)) => {
                return Transition::Open(Destination::Exercise {
                    study: Study::Lesson(lesson),
                    seed: 0,
                });
            }
            _ => self.scroller.handle(command),
        }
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
