//! The menu: a few pages, each a screen of its own.

mod friends;
mod gallery;
mod games;
mod learn;
mod market;
mod settings;
mod statistics;

pub use friends::{FriendsPage, FriendsRow};
pub use gallery::{Family, Gallery, GameOption};
pub use games::GameList;
pub use learn::LearnPage;
pub use market::MarketPicker;
pub use settings::SettingsPage;
pub use statistics::StatisticsPage;
use strum::{IntoStaticStr, VariantArray};

use crate::app::command::Command;
use crate::app::keymap::Keymap;
use crate::app::query::{Reply, Ticket};
use crate::app::screen::{Screen, Transition};
use crate::app::scroller::Extent;
use crate::app::session::Session;
use crate::record::GameId;
use crate::settings::Choice;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Tab {
    Play,
    Learn,
    Friends,
    Games,
    Statistics,
    Settings,
}

#[derive(Clone, Debug)]
pub struct Menu {
    pub tab: Tab,
    pub gallery: Gallery,
    pub learn: LearnPage,
    pub friends: FriendsPage,
    pub games: GameList,
    pub statistics: StatisticsPage,
    pub settings: SettingsPage,
}

impl Menu {
    pub(super) fn new(tab: Tab, in_play: GameId, session: &mut Session) -> Self {
        let mut menu = Self {
            tab,
            learn: LearnPage::default(),
            friends: FriendsPage::default(),
            gallery: Gallery::new(session),
            games: GameList::new(in_play),
            statistics: StatisticsPage::default(),
            settings: SettingsPage::default(),
        };
        menu.turn_to(tab, session);
        menu
    }

    fn page_mut(&mut self) -> &mut dyn Screen {
        match self.tab {
            Tab::Play => &mut self.gallery,
            Tab::Learn => &mut self.learn,
            Tab::Friends => &mut self.friends,
            Tab::Games => &mut self.games,
            Tab::Statistics => &mut self.statistics,
            Tab::Settings => &mut self.settings,
        }
    }

    /// A long history takes a while to read, so a page reads it only once it is looked at.
    fn turn_to(&mut self, tab: Tab, session: &mut Session) {
        self.tab = tab;
        match tab {
            Tab::Play => self.gallery.load(session),
            Tab::Learn => self.learn.load(session),
            Tab::Games => self.games.load(session),
            Tab::Statistics => self.statistics.load(session),
            Tab::Friends | Tab::Settings => {}
        }
    }
}

impl Screen for Menu {
    fn keymap(&self, session: &Session) -> Keymap {
        match self.tab {
            Tab::Play => self.gallery.keymap(session),
            Tab::Learn => self.learn.keymap(session),
            Tab::Friends => self.friends.keymap(session),
            Tab::Games => self.games.keymap(session),
            Tab::Statistics => self.statistics.keymap(session),
            Tab::Settings => self.settings.keymap(session),
        }
    }

    fn handle(&mut self, command: Command, session: &mut Session) -> Transition {
        let tab = match command {
            Command::NextPage => self.tab.stepped(1),
            Command::PreviousPage => self.tab.stepped(-1),
            Command::Tab(index) => Tab::ALL.get(index).copied().unwrap_or(self.tab),
            _ => return self.page_mut().handle(command, session),
        };
        self.turn_to(tab, session);
        Transition::Stay
    }

    fn awaits(&self, ticket: Ticket) -> bool {
        let pages: [&dyn Screen; 4] = [&self.gallery, &self.learn, &self.games, &self.statistics];
        pages.iter().any(|page| page.awaits(ticket))
    }

    fn receive(&mut self, reply: Reply, session: &mut Session) -> Transition {
        match reply {
            Reply::Medals(_) => self.gallery.receive(reply, session),
            Reply::Progress(_) => self.learn.receive(reply, session),
            Reply::Statistics(_) => self.statistics.receive(reply, session),
            _ => self.games.receive(reply, session),
        }
    }

    fn fit_scroll(&mut self, extent: Extent) {
        self.page_mut().fit_scroll(extent);
    }
}
