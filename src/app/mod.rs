//! The state of the program and the reducer that changes it.
//!
//! [`update`] takes an [`Action`] and returns the [`Effect`]s that it wants. It touches no
//! clock, disk, thread or terminal, so a test can play the whole program by calling it.

mod action;
mod board;
pub mod crown;
mod key;
pub mod keymap;
mod launch;
pub mod menu;
mod placing;
mod play;
mod query;
mod review;
mod shelf;
mod tally;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod undo;

use std::time::Duration;

pub use action::{Action, Effect, Errand, Notice};
use crown::CardTable;
pub use key::{Direction, Key};
pub use keymap::{Command, Context};
pub use launch::{FrontEnd, Launch, Opening};
pub use menu::{Menu, MenuKind};
pub use play::Play;
pub use query::{CardQuery, Lane, Query, Ticket};
pub use review::Review;
pub use shelf::{Shelf, ShelfKind};
pub use tally::Tally;

use crate::crown::Setup;
use crate::record::{GameId, Saved, Statistics};
use crate::rng;
use crate::settings::{CrownLevel, Opener, Opponent, Palette, Settings};
use crate::store::Problem;
use crate::tictactoe::Rules;
use crate::tictactoe::advisor::Effort;

/// A screen that lies over the game.
#[derive(Clone, Debug, PartialEq)]
pub enum Screen {
    Menu(Menu),
    Review(Review),
    Shelf(Shelf),
    Page { page: Page, scroll: usize },
}

/// Something to read.
#[derive(Clone, Debug, PartialEq)]
pub enum Page {
    Help,
    /// The piles at the card table.
    Piles,
    /// `None` until the history has been read.
    Statistics(Option<Box<Statistics>>),
}

#[derive(Clone, Debug)]
pub struct App {
    pub settings: Settings,
    pub themes: Vec<Palette>,
    pub opponent: Opponent,
    pub opener: Opener,
    /// The board of the next game.
    pub rules: Rules,
    effort: Effort,
    /// The game on the board.
    pub play: Play,
    /// The card table. While there is one, it is shown in place of the board.
    pub cards: Option<CardTable>,
    pub crown_setup: Setup,
    pub crown_level: CrownLevel,
    pub tally: Tally,
    /// The message line.
    pub notice: Option<Notice>,
    pub show_keys: bool,
    /// The open screens. The last one is on top and gets the keys.
    screens: Vec<Screen>,
    front_end: FrontEnd,
    knows_crown: bool,
    cannot_save: bool,
    seed: u64,
    games_begun: u64,
    last_id: GameId,
    last_ticket: Ticket,
    /// What the action being handled has asked for so far.
    effects: Vec<Effect>,
}

impl App {
    pub fn screen(&self) -> Option<&Screen> {
        self.screens.last()
    }

    /// Whether a review is open, perhaps under a page.
    pub fn is_reviewing(&self) -> bool {
        self.screens.iter().any(|screen| matches!(screen, Screen::Review(_)))
    }

    /// Which keys are in force.
    pub fn context(&self) -> Context {
        match (self.front_end, self.screen()) {
            (FrontEnd::Line | FrontEnd::Described, _) if self.cards.is_some() => Context::CardLine,
            (FrontEnd::Line, _) => Context::Line,
            (FrontEnd::Described, _) => Context::Described,
            (_, None) if self.cards.is_some() => Context::Cards,
            (_, None) if self.play.prompt.is_some() => Context::Prompt,
            (_, None) if self.play.rules().is_three_by_three() => Context::Board,
            (_, None) => Context::LargeBoard,
            (_, Some(Screen::Menu(_))) => Context::Menu,
            (_, Some(Screen::Review(_))) => Context::Review,
            (_, Some(Screen::Shelf(shelf))) => Context::Shelf(shelf.kind),
            (_, Some(Screen::Page { .. })) => Context::Page,
        }
    }

    /// What a key means now.
    pub fn command(&self, key: Key) -> Option<Command> {
        let command = keymap::command(self.context(), self.settings.keys, key)?;
        // In line mode a move on a larger board is a whole label.
        let takes_digits =
            self.front_end == FrontEnd::FullScreen || self.play.rules().is_three_by_three();
        (takes_digits || !matches!(command, Command::Digit(_))).then_some(command)
    }

    fn open(&mut self, page: Page) {
        self.screens.push(Screen::Page { page, scroll: 0 });
    }

    fn send(&mut self, errand: Errand) {
        self.effects.push(Effect::Store(errand));
    }

    fn say_game_is_kept(&mut self) {
        self.notice = (!self.cannot_save).then_some(Notice::GameKept);
    }

    /// Asks the coach. On the classic board it answers before the next key can arrive.
    fn consult(&mut self, query: Query) {
        match query.is_instant().then(|| query.answer(&|| false)).flatten() {
            Some(answer) => reduce(self, answer),
            None => self.effects.push(Effect::Think { query, pause: Duration::ZERO }),
        }
    }

    fn new_game(&mut self) {
        if self.cards.is_some() { crown::deal(self) } else { board::new_game(self) }
    }

    fn new_seed(&mut self) -> u64 {
        self.games_begun += 1;
        rng::branch(self.seed, self.games_begun - 1)
    }

    fn new_ticket(&mut self) -> Ticket {
        self.last_ticket = self.last_ticket.next();
        self.last_ticket
    }

    fn resume(&mut self, game: Saved) {
        match game {
            Saved::TicTacToe(record) => board::resume(self, record),
            Saved::Crown(record) => crown::resume(self, *record),
        }
    }

    fn new_id(&mut self) -> GameId {
        self.last_id.0 = self.last_id.0.wrapping_add(1);
        self.last_id
    }
}

/// The reducer.
pub fn update(app: &mut App, action: Action) -> Vec<Effect> {
    reduce(app, action);
    std::mem::take(&mut app.effects)
}

fn reduce(app: &mut App, action: Action) {
    match (action, app.screens.last_mut()) {
        (Action::Key(key), _) => match app.command(key) {
            Some(command) => obey(app, command),
            None => app.notice = Some(Notice::WrongInput),
        },
        (Action::Click(command), _) => obey(app, command),
        (Action::Label(label), _) => {
            app.notice = None;
            placing::place_labelled(app, &label);
        }
        (Action::MachineMoved { ticket, spot }, _) => board::machine_moved(app, ticket, spot),
        (Action::Advised { ticket, analysis }, _) => board::advised(app, ticket, analysis),
        (Action::Reviewed { ticket, verdicts }, _) => review::fill(app, ticket, verdicts),
        (Action::BotAnswered { ticket, advice }, _) => crown::answered(app, ticket, advice),
        (Action::Warned(warnings), _) => {
            app.cannot_save |=
                warnings.iter().any(|warning| matches!(warning.problem, Problem::CannotSave(_)));
            app.notice = Some(Notice::Warnings(warnings));
        }
        (Action::ScrollEnds(limit), Some(Screen::Page { scroll, .. })) => {
            *scroll = limit.min(*scroll)
        }
        (Action::ScrollEnds(_), _) => {}
        (Action::Listed { kind, games, now }, _) => shelf::fill(app, kind, games, now),
        (Action::Counted(statistics), Some(Screen::Page { page: Page::Statistics(shown), .. })) => {
            *shown = Some(statistics);
        }
        (Action::Counted(_), _) => {}
    }
}

fn obey(app: &mut App, command: Command) {
    app.notice = None;
    match (command, app.screens.last_mut()) {
        (Command::Quit, _) => app.effects.push(Effect::Quit),
        (Command::NewGame, _) => app.new_game(),
        (Command::Help, _) if app.front_end == FrontEnd::FullScreen => app.open(Page::Help),
        (_, None) if app.cards.is_some() => crown::obey(app, command),
        (_, None) if app.play.prompt.is_some() => placing::obey_in_prompt(app, command),
        (_, None) => board::obey(app, command),
        (_, Some(Screen::Menu(_))) => menu::obey(app, command),
        (_, Some(Screen::Review(_))) => review::obey(app, command),
        (Command::Back, Some(_)) => drop(app.screens.pop()),
        (_, Some(Screen::Shelf(_))) => shelf::obey(app, command),
        (Command::Move(direction), Some(Screen::Page { scroll, .. })) => {
            *scroll = scroll.saturating_add_signed(direction.leap());
        }
        (_, Some(Screen::Page { .. })) => {}
    }
}
