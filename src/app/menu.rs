//! The menu and its reducer.

use super::{App, Command, Effect, Notice, Screen, board};
use crate::settings::{Choice, Opener, Opponent};
use crate::tictactoe::Player;
use crate::tictactoe::engine::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Item {
    Level,
    Opener,
    Opponent,
    Marks,
    Keys,
    NewGame,
    Quit,
}

pub const ITEMS: &[Item] = &[
    Item::Level,
    Item::Opener,
    Item::Opponent,
    Item::Marks,
    Item::Keys,
    Item::NewGame,
    Item::Quit,
];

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
        Item::NewGame | Item::Quit => {}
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
    } else if app.opener == Opener::Alternate && !app.play.is_begun() {
        // Nobody played this game, so the turn to open has not been used.
        board::new_game_as(app, app.play.seats.user().unwrap_or(Player::X));
    } else {
        board::new_game(app);
    }
}
