//! The menus and their reducer.

use std::time::Duration;

use super::{App, Command, Effect, Errand, Notice, Page, Screen, ShelfKind, board, crown, shelf};
use crate::crown::{Set, Setup};
use crate::settings::{Choice, CrownLevel, Opener, Opponent, Setting, featured_boards, stepped};
use crate::tictactoe::engine::Level;
use crate::tictactoe::{Player, Rules};

const PAUSES_MS: [u64; 6] = [0, 150, 300, 600, 1000, 2000];

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Menu {
    pub kind: MenuKind,
    pub row: usize,
    opened_with: Matchup,
}

/// The choices that hold for a whole game.
type Matchup = (Level, Opener, Opponent, Rules, CrownLevel, Setup);

fn matchup(app: &App) -> Matchup {
    (app.settings.level, app.opener, app.opponent, app.rules, app.crown_level, app.crown_setup)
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
    pub(super) fn open(app: &App, kind: MenuKind) -> Self {
        Self { kind, row: 0, opened_with: matchup(app) }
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

pub(super) fn obey(app: &mut App, command: Command) {
    let Some(Screen::Menu(menu)) = app.screens.last_mut() else { return };
    let rows = menu.items().len();
    menu.row = match command {
        Command::Move(direction) => {
            (menu.row + rows).saturating_add_signed(direction.rows()) % rows
        }
        Command::Pick(row) | Command::PickPrevious(row) if row < rows => row,
        _ => menu.row,
    };
    let menu = *menu;
    match command {
        Command::Move(direction) if direction.rows() == 0 => {
            adjust(app, menu.item(), direction.columns())
        }
        Command::PickPrevious(_) => adjust(app, menu.item(), -1),
        Command::Confirm | Command::Pick(_) => confirm(app, menu.item()),
        Command::Back => close(app, menu),
        _ => {}
    }
}

/// Goes to the card table, where a newcomer is offered the guided game.
pub(super) fn visit_crown(app: &mut App) {
    crown::deal(app);
    if !std::mem::replace(&mut app.knows_crown, true) {
        app.screens.push(Screen::Menu(Menu::open(app, MenuKind::Welcome)));
        app.send(Errand::NoteCrownVisit);
    }
}

fn confirm(app: &mut App, item: Item) {
    match item {
        Item::NewGame => app.new_game(),
        Item::Guided => crown::begin_guided(app),
        Item::SkipGuide => app.screens.clear(),
        Item::Crown => visit_crown(app),
        Item::TicTacToe => {
            crown::leave(app);
            app.screens.clear();
            board::ask_machine(app);
        }
        Item::Continue => shelf::open(app, ShelfKind::Unfinished),
        Item::History => shelf::open(app, ShelfKind::History),
        Item::Statistics => {
            app.open(Page::Statistics(None));
            app.send(Errand::Count);
        }
        Item::Quit => app.effects.push(Effect::Quit),
        setting => adjust(app, setting, 1),
    }
}

fn adjust(app: &mut App, item: Item, step: isize) {
    let (settings, setup) = (&mut app.settings, &mut app.crown_setup);
    match item {
        Item::Level => settings.level = settings.level.stepped(step),
        Item::Opener => app.opener = app.opener.stepped(step),
        Item::Opponent => app.opponent = app.opponent.stepped(step),
        Item::Board => {
            let boards: Vec<Rules> =
                featured_boards().into_iter().map(|(_, rules)| rules).collect();
            app.rules = stepped(&boards, &app.rules, step);
        }
        Item::Marks => settings.marks = settings.marks.stepped(step),
        Item::Keys => settings.keys = settings.keys.stepped(step),
        Item::CrownLevel => app.crown_level = app.crown_level.stepped(step),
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
        Item::Theme if !app.themes.is_empty() => {
            let names: Vec<String> = app.themes.iter().map(|theme| theme.name.clone()).collect();
            settings.theme = stepped(&names, &settings.theme, step);
        }
        _ => {}
    }
    if let Some(setting) = item.setting() {
        app.send(Errand::Remember(setting, app.settings.clone()));
    }
}

/// A new matchup starts at once, unless that would cut a game short.
fn close(app: &mut App, menu: Menu) {
    app.screens.pop();
    if matchup(app) == menu.opened_with {
        return;
    }
    let is_unplayed = app.cards.is_none() && app.play.record.last_persons_ply().is_none();
    let is_under_way = match &app.cards {
        Some(table) => !table.is_over() && table.record.is_begun(),
        None => app.play.is_under_way(),
    };
    if is_under_way {
        app.notice = Some(Notice::AppliesToNextGame);
    } else if app.opener == Opener::Alternate && is_unplayed {
        // Nobody played this game, so the turn to open has not been used.
        board::new_game_as(app, app.play.record.seats.user().unwrap_or(Player::X));
    } else {
        app.new_game();
    }
}
