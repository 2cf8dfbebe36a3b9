//! The menus.

use std::time::Duration;

use crate::app::command::Command;
use crate::app::effect::{Effect, ListKind, StoreRequest};
use crate::app::keymap::{BACK, Binding, CONFIRM, HELP, Keymap, NEW_GAME, QUIT};
use crate::app::launch::Opening;
use crate::app::screen::{Destination, Screen, Transition};
use crate::app::session::{Matchup, Session};
use crate::crown::{Set, Setup};
use crate::settings::{Choice, Setting, featured_boards, stepped};
use crate::tictactoe::Rules;
use crate::tictactoe::engine::Level;

const KEYS: &[Binding] = &[CONFIRM, NEW_GAME, BACK, HELP, QUIT];
const PAUSES_MS: [u64; 6] = [0, 150, 300, 600, 1000, 2000];

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "kebab-case")]
pub enum Item {
    Level,
    Opener,
    Opponent,
    Board,
    Marks,
    Keys,
    CrownLevel,
    Players,
    Set,
    Pause,
    Theme,
    Language,
    NewGame,
    Guided,
    SkipGuide,
    Continue,
    History,
    Statistics,
    Crown,
    TicTacToe,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuKind {
    Board,
    Crown,
    /// The offer of the guided game, on the first visit to the card table.
    Welcome,
}

#[derive(Clone, Copy, Debug)]
pub struct Menu {
    pub kind: MenuKind,
    pub row: usize,
    opened_with: (Level, Matchup),
}

impl Item {
    /// The setting that this item changes, if it is one that is remembered.
    fn setting(self) -> Option<Setting> {
        match self {
            Self::Level => Some(Setting::Level),
            Self::Marks => Some(Setting::Marks),
            Self::Keys => Some(Setting::Keys),
            Self::Pause => Some(Setting::Delay),
            Self::Theme => Some(Setting::Theme),
            Self::Language => Some(Setting::Language),
            _ => None,
        }
    }
}

impl Menu {
    pub(super) fn new(kind: MenuKind, session: &Session) -> Self {
        Self { kind, row: 0, opened_with: (session.settings.level, session.next) }
    }

    fn confirm(self, session: &mut Session) -> Transition {
        match self.item() {
            Item::NewGame if self.kind == MenuKind::Board => Transition::Play(Opening::Board),
            Item::NewGame | Item::Crown => Transition::Play(Opening::Crown),
            Item::Guided => Transition::Play(Opening::Guided),
            Item::SkipGuide => Transition::Close,
            Item::TicTacToe => Transition::Play(Opening::BackToBoard),
            Item::Continue => Transition::Open(Destination::Games(ListKind::Unfinished)),
            Item::History => Transition::Open(Destination::Games(ListKind::History)),
            Item::Statistics => Transition::Open(Destination::Statistics),
            Item::Quit => {
                session.request(Effect::Quit);
                Transition::Stay
            }
            setting => {
                adjust(session, setting, 1);
                Transition::Stay
            }
        }
    }

    pub fn items(self) -> &'static [Item] {
        use Item::*;
        match self.kind {
            MenuKind::Board => &[
                Level, Opener, Opponent, Board, NewGame, Continue, History, Statistics, Crown,
                Marks, Keys, Pause, Theme, Language, Quit,
            ],
            MenuKind::Crown => &[
                CrownLevel, Players, Set, NewGame, Continue, Guided, Statistics, TicTacToe, Pause,
                Theme, Language, Quit,
            ],
            MenuKind::Welcome => &[Guided, SkipGuide],
        }
    }

    pub fn item(self) -> Item {
        self.items()[self.row]
    }
}

impl Screen for Menu {
    fn keymap(&self, _: &Session) -> Keymap {
        Keymap::with_arrows(KEYS)
    }

    fn handle(&mut self, command: Command, session: &mut Session) -> Transition {
        let rows = self.items().len();
        self.row = match command {
            Command::Move(direction) => {
                (self.row + rows).saturating_add_signed(direction.rows()) % rows
            }
            Command::Pick(row) | Command::PickPrevious(row) if row < rows => row,
            _ => self.row,
        };
        match command {
            Command::Move(direction) if direction.rows() == 0 => {
                adjust(session, self.item(), direction.columns());
            }
            Command::PickPrevious(_) => adjust(session, self.item(), -1),
            Command::Confirm | Command::Pick(_) => return self.confirm(session),
            Command::Back if self.opened_with == (session.settings.level, session.next) => {
                return Transition::Close;
            }
            Command::Back => return Transition::ChangeMatchup,
            _ => {}
        }
        Transition::Stay
    }
}

fn adjust(session: &mut Session, item: Item, step: isize) {
    let Session { settings, next, themes, .. } = session;
    let setup = &mut next.crown_setup;
    match item {
        Item::Level => settings.level = settings.level.stepped(step),
        Item::Opener => next.opener = next.opener.stepped(step),
        Item::Opponent => next.opponent = next.opponent.stepped(step),
        Item::Board => {
            let boards: Vec<Rules> =
                featured_boards().into_iter().map(|(_, rules)| rules).collect();
            next.rules = stepped(&boards, &next.rules, step);
        }
        Item::Marks => settings.marks = settings.marks.stepped(step),
        Item::Keys => settings.keys = settings.keys.stepped(step),
        Item::CrownLevel => next.crown_level = next.crown_level.stepped(step),
        Item::Players => {
            setup.players = stepped(&Vec::from_iter(Setup::PLAYERS), &setup.players, step)
        }
        Item::Set => setup.set = stepped(&Set::all(), &setup.set, step),
        Item::Language => settings.language = settings.language.stepped(step),
        Item::Pause => {
            // A pause from a flag or the file may lie between those on offer.
            let mut pauses = Vec::from(PAUSES_MS.map(Duration::from_millis));
            if let Err(place) = pauses.binary_search(&settings.delay) {
                pauses.insert(place, settings.delay);
            }
            settings.delay = stepped(&pauses, &settings.delay, step);
        }
        Item::Theme if !themes.is_empty() => {
            let names: Vec<String> = themes.iter().map(|theme| theme.name.clone()).collect();
            settings.theme = stepped(&names, &settings.theme, step);
        }
        _ => {}
    }
    if let Some(setting) = item.setting() {
        session.store(StoreRequest::Remember(setting, session.settings.clone()));
    }
}
