//! The menu's tabs, and the keys that all its pages share.

use strum::{IntoStaticStr, VariantArray};

use super::friends::{FriendsCommand, FriendsPage};
use super::gallery::{Gallery, GalleryCommand};
use super::games::{GameList, GamesCommand};
use super::learn::{LearnCommand, LearnPage};
use super::progress::{ProgressCommand, ProgressPage};
use super::settings::{SettingsCommand, SettingsPage};
use crate::app::effect::StoreRequest;
use crate::app::keys::shortcut::{BACK, HELP, LEAVE, QUIT};
use crate::app::keys::{Key, Keymap, Shortcut};
use crate::app::launch::GameToStart;
use crate::app::news::News;
use crate::app::query::{Reply, Ticket};
use crate::app::screen::{Destination, Screen, Transition};
use crate::app::scroller::Extent;
use crate::app::session::Session;
use crate::learn::{Progress, Study};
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
    Progress,
    Settings,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuCommand {
    Gallery(GalleryCommand),
    Learn(LearnCommand),
    Friends(FriendsCommand),
    Games(GamesCommand),
    Progress(ProgressCommand),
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
    pub progress: ProgressPage,
    pub settings: SettingsPage,
    /// The last request for the progress, which two of the pages show.
    progress_ticket: Option<Ticket>,
    pub knows_progress: bool,
    waiting: Option<Waiting>,
}

/// What is to be done once the progress has been read.
#[derive(Clone, Copy, Debug)]
enum Waiting {
    Command(MenuCommand),
    /// Opening today's puzzle. The menu may have been open since yesterday.
    Daily,
    DailyDeal,
}

impl Menu {
    pub(in crate::app) fn new(tab: Tab, in_play: GameId, session: &mut Session) -> Self {
        let mut menu = Self {
            tab,
            gallery: Gallery::new(session),
            learn: LearnPage::default(),
            friends: FriendsPage::default(),
            games: GameList::new(in_play),
            progress: ProgressPage::default(),
            settings: SettingsPage::default(),
            progress_ticket: None,
            knows_progress: false,
            waiting: None,
        };
        menu.turn_to(tab, session);
        menu
    }

    /// A long history takes a while to read, so a page reads it only once it is looked at.
    fn turn_to(&mut self, tab: Tab, session: &mut Session) {
        self.tab = tab;
        self.waiting = None;
        match tab {
            Tab::Play => session.need_standing(),
            Tab::Games => self.games.load(session),
            Tab::Progress => self.progress.load(session),
            Tab::Learn | Tab::Friends | Tab::Settings => {}
        }
        if matches!(tab, Tab::Learn | Tab::Progress) && self.progress_ticket.is_none() {
            self.progress_ticket = Some(session.load(StoreRequest::Progress));
        }
    }

    /// Whether the Progress page has all that it shows.
    pub fn has_all_progress(&self) -> bool {
        self.knows_progress && self.progress.overview.is_some()
    }

    /// Lets a page's transition through, unless it opens today's puzzle or card game.
    fn with_fresh_date(&mut self, transition: Transition, session: &mut Session) -> Transition {
        let today = Study::Daily(session.progress.today());
        match transition {
            Transition::Open(Destination::Exercise { study, .. }) if study == today => {
                self.waiting = Some(Waiting::Daily);
            }
            Transition::Play(GameToStart::DailyDeal(_)) => self.waiting = Some(Waiting::DailyDeal),
            other => return other,
        }
        self.progress_ticket = Some(session.load(StoreRequest::Progress));
        Transition::Stay
    }

    fn take_progress(&mut self, progress: Progress, session: &mut Session) -> Transition {
        session.progress = progress;
        self.knows_progress = true;
        match self.waiting.take() {
            Some(Waiting::Command(command)) => self.handle(command, session),
            Some(Waiting::Daily) => {
                let study = Study::Daily(session.progress.today());
                Transition::Open(Destination::Exercise { study, seed: session.new_seed() })
            }
            Some(Waiting::DailyDeal) => {
                Transition::Play(GameToStart::DailyDeal(session.progress.today()))
            }
            None => Transition::Stay,
        }
    }

    fn keys_of_page(&self, session: &Session) -> Keymap<MenuCommand> {
        match self.tab {
            Tab::Play => self.gallery.keymap(session).map(MenuCommand::Gallery),
            Tab::Learn => self.learn.keymap(session).map(MenuCommand::Learn),
            Tab::Friends => self.friends.keymap(session).map(MenuCommand::Friends),
            Tab::Games => self.games.keymap(session).map(MenuCommand::Games),
            Tab::Progress => self.progress.keymap(session).map(MenuCommand::Progress),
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
            MenuCommand::Learn(LearnCommand::Start)
            | MenuCommand::Progress(ProgressCommand::Start)
                if !self.knows_progress =>
            {
                self.waiting = Some(Waiting::Command(command));
            }
            MenuCommand::Learn(command) => {
                let transition = self.learn.handle(command, session);
                return self.with_fresh_date(transition, session);
            }
            MenuCommand::Friends(command) => return self.friends.handle(command, session),
            MenuCommand::Games(command) => return self.games.handle(command, session),
            MenuCommand::Progress(command) => {
                let transition = self.progress.handle(command, session);
                return self.with_fresh_date(transition, session);
            }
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
        self.progress_ticket == Some(ticket)
            || self.games.awaits(ticket)
            || self.progress.awaits(ticket)
    }

    fn receive(&mut self, reply: Reply, session: &mut Session) -> Transition {
        let had_all_progress = self.has_all_progress();
        let transition = match reply {
            Reply::Progress(progress) => self.take_progress(*progress, session),
            Reply::Overview(_) => self.progress.receive(reply, session),
            _ => self.games.receive(reply, session),
        };
        if self.has_all_progress() && !had_all_progress {
            session.announce(News::Loaded);
        }
        transition
    }

    fn fit_scroll(&mut self, extent: Extent) {
        if self.tab == Tab::Play {
            self.gallery.fit_scroll(extent);
        }
    }
}
