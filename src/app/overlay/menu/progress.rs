//! The menu's page of statistics.

use crate::app::effect::StoreRequest;
use crate::app::keys::shortcut::CONFIRM;
use crate::app::keys::{Keymap, Navigation, Shortcut};
use crate::app::news::News;
use crate::app::query::{Reply, Ticket};
use crate::app::screen::{Destination, Screen, Transition};
use crate::app::scroller::{Extent, Scroller};
use crate::app::session::Session;
use crate::learn::{Lesson, Study};
use crate::record::Statistics;

const LESSON: Shortcut = Shortcut::new("lesson", CONFIRM.keys).in_bar(4);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StatisticsCommand {
    Navigate(Navigation),
    /// Opens the lesson that the page speaks of.
    Lesson,
}

#[derive(Clone, Debug, Default)]
pub struct StatisticsPage {
    /// There are none until the history has been read.
    pub statistics: Option<Box<Statistics>>,
    pub scroller: Scroller,
    ticket: Option<Ticket>,
}

impl StatisticsPage {
    /// The lesson for the most common mistake.
    pub fn lesson(&self) -> Option<&'static Lesson> {
        let mistake = self.statistics.as_ref()?.common_mistake?;
        Lesson::teaching(mistake.theme)
    }

    pub(super) fn load(&mut self, session: &mut Session) {
        if self.ticket.is_none() {
            self.ticket = Some(session.load(StoreRequest::Statistics));
        }
    }
}

impl Screen for StatisticsPage {
    type Command = StatisticsCommand;

    fn keymap(&self, _: &Session) -> Keymap<StatisticsCommand> {
        let mut keymap = Keymap::with_arrows(StatisticsCommand::Navigate);
        if self.lesson().is_some() {
            keymap.bind(LESSON, StatisticsCommand::Lesson);
        }
        keymap
    }

    fn handle(&mut self, command: StatisticsCommand, _: &mut Session) -> Transition {
        match command {
            StatisticsCommand::Navigate(navigation) => self.scroller.navigate(navigation),
            StatisticsCommand::Lesson => {
                if let Some(study) = self.lesson().map(Study::Lesson) {
                    return Transition::Open(Destination::Exercise { study, seed: 0 });
                }
            }
        }
        Transition::Stay
    }

    fn awaits(&self, ticket: Ticket) -> bool {
        self.ticket == Some(ticket)
    }

    fn receive(&mut self, reply: Reply, session: &mut Session) -> Transition {
        if let Reply::Statistics(statistics) = reply {
            self.statistics = Some(statistics);
            session.announce(News::Loaded);
        }
        Transition::Stay
    }

    fn fit_scroll(&mut self, extent: Extent) {
        self.scroller.fit(extent);
    }
}
