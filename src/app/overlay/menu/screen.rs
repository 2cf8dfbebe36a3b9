//! The menu's tabs, and the keys that all its pages share.

use strum::{IntoStaticStr, VariantArray};

use super::friends::{FriendsCommand, FriendsPage};
use super::gallery::{Gallery, GalleryCommand};
use super::games::{GameList, GamesCommand};
use super::learn::{LearnCommand, LearnPage};
use super::settings::{SettingsCommand, SettingsPage};
use super::statistics::{StatisticsCommand, StatisticsPage};
use crate::app::keys::shortcut::{BACK, HELP, LEAVE, QUIT};
use crate::app::keys::{Key, Keymap, Shortcut};
use crate::app::query::{Reply, Ticket};
use crate::app::screen::{Screen, Transition};
use crate::app::scroller::Extent;
use crate::app::session::Session;
use crate::record::GameId;
use crate::settings::Choice;

const NEXT_PAGE: Shortcut = Shortcut::new("next-page", &[Key::Tab]).in_bar(4);
const PREVIOUS_PAGE: Shortcut = Shortcut::new("previous-page", &[Key::BackTab]);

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuCommand {
    Gallery(GalleryCommand),
    Learn(LearnCommand),
    Friends(FriendsCommand),
    Games(GamesCommand),
    Statistics(StatisticsCommand),
    Settings(SettingsCommand),
    TurnTo(Tab),
    NextPage,
    PreviousPage,
    Back,
    Help,
    Quit,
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
    pub(in crate::app) fn new(tab: Tab, in_play: GameId, session: &mut Session) -> Self {
        let mut menu = Self {
            tab,
            gallery: Gallery::new(session),
            learn: LearnPage::default(),
            friends: FriendsPage::default(),
            games: GameList::new(in_play),
            statistics: StatisticsPage::default(),
            settings: SettingsPage::default(),
        };
        menu.turn_to(tab, session);
        menu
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

    fn keys_of_page(&self, session: &Session) -> Keymap<MenuCommand> {
        match self.tab {
            Tab::Play => self.gallery.keymap(session).map(MenuCommand::Gallery),
            Tab::Learn => self.learn.keymap(session).map(MenuCommand::Learn),
            Tab::Friends => self.friends.keymap(session).map(MenuCommand::Friends),
            Tab::Games => self.games.keymap(session).map(MenuCommand::Games),
            Tab::Statistics => self.statistics.keymap(session).map(MenuCommand::Statistics),
            Tab::Settings => self.settings.keymap(session).map(MenuCommand::Settings),
        }
    }
}

impl Screen for Menu {
    type Command = MenuCommand;

    fn keymap(&self, session: &Session) -> Keymap<MenuCommand> {
        let mut keymap = self.keys_of_page(session);
        let is_picking_cards = self.tab == Tab::Play && self.gallery.picker.is_some();
        if session.is_full_screen() && !is_picking_cards {
            keymap.bind(NEXT_PAGE, MenuCommand::NextPage);
            keymap.bind(PREVIOUS_PAGE, MenuCommand::PreviousPage);
        }
        let back = if session.is_full_screen() { BACK } else { LEAVE };
        keymap.bind(back, MenuCommand::Back);
        keymap.bind(HELP, MenuCommand::Help);
        keymap.bind(QUIT, MenuCommand::Quit);
        keymap
    }

    fn handle(&mut self, command: MenuCommand, session: &mut Session) -> Transition {
        match command {
            MenuCommand::Gallery(command) => return self.gallery.handle(command, session),
            MenuCommand::Learn(command) => return self.learn.handle(command, session),
            MenuCommand::Friends(command) => return self.friends.handle(command, session),
            MenuCommand::Games(command) => return self.games.handle(command, session),
            MenuCommand::Statistics(command) => return self.statistics.handle(command, session),
            MenuCommand::Settings(command) => return self.settings.handle(command, session),
            MenuCommand::TurnTo(tab) => self.turn_to(tab, session),
            MenuCommand::NextPage => self.turn_to(self.tab.stepped(1), session),
            MenuCommand::PreviousPage => self.turn_to(self.tab.stepped(-1), session),
            MenuCommand::Back if self.tab == Tab::Play && self.gallery.back_out() => {}
            MenuCommand::Back => return Transition::Close,
            MenuCommand::Help => return Transition::Help,
            MenuCommand::Quit => return Transition::Quit,
        }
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
        match self.tab {
            Tab::Play => self.gallery.fit_scroll(extent),
            Tab::Statistics => self.statistics.fit_scroll(extent),
            Tab::Learn | Tab::Friends | Tab::Games | Tab::Settings => {}
        }
    }
}
