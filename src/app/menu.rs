//! The menu and its reducer.

use std::time::Duration;

use super::{App, Command, Effect, Errand, Notice, Page, Screen, ShelfKind, board, shelf};
use crate::settings::{Choice, Opener, Opponent, Setting, stepped};
use crate::tictactoe::Player;
use crate::tictactoe::engine::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Item {
    Level,
    Opener,
    Opponent,
    NewGame,
    Continue,
    History,
    Statistics,
    Marks,
    Keys,
    Pause,
    Theme,
    Language,
    Quit,
}

pub const ITEMS: &[Item] = <Item as strum::VariantArray>::VARIANTS;

const PAUSES_MS: [u64; 6] = [0, 150, 300, 600, 1000, 2000];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Menu {
    pub row: usize,
    opened_with: Matchup,
}

/// The choices that hold for a whole game.
type Matchup = (Level, Opener, Opponent);

fn matchup(app: &App) -> Matchup {
    (app.settings.level, app.opener, app.opponent)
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
    pub(super) fn open(app: &App) -> Self {
        Self { row: 0, opened_with: matchup(app) }
    }

    pub fn item(self) -> Item {
        ITEMS[self.row]
    }
}

pub(super) fn obey(app: &mut App, command: Command) {
    let Some(Screen::Menu(menu)) = app.screens.last_mut() else { return };
    menu.row = match command {
        Command::Move(direction) => {
            (menu.row + ITEMS.len()).saturating_add_signed(direction.rows()) % ITEMS.len()
        }
        Command::Pick(row) | Command::PickPrevious(row) if row < ITEMS.len() => row,
        _ => menu.row,
    };
    let menu = *menu;
    match command {
        Command::Move(direction) if direction.rows() == 0 => {
            adjust(app, menu.item(), direction.columns());
        }
        Command::PickPrevious(_) => adjust(app, menu.item(), -1),
        Command::Confirm | Command::Pick(_) => confirm(app, menu.item()),
        Command::Back => close(app, menu),
        _ => {}
    }
}

fn confirm(app: &mut App, item: Item) {
    match item {
        Item::NewGame => board::new_game(app),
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
    let settings = &mut app.settings;
    match item {
        Item::Level => settings.level = settings.level.stepped(step),
        Item::Opener => app.opener = app.opener.stepped(step),
        Item::Opponent => app.opponent = app.opponent.stepped(step),
        Item::Marks => settings.marks = settings.marks.stepped(step),
        Item::Keys => settings.keys = settings.keys.stepped(step),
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
    if app.play.is_under_way() {
        app.notice = Some(Notice::AppliesToNextGame);
    } else if app.opener == Opener::Alternate && app.play.record.last_persons_ply().is_none() {
        // Nobody played this game, so the turn to open has not been used.
        board::new_game_as(app, app.play.record.seats.user().unwrap_or(Player::X));
    } else {
        board::new_game(app);
    }
}
