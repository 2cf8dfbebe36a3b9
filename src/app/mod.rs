//! The state of the program and the reducer that changes it.
//!
//! [`update`] takes an [`Action`] and returns the [`Effect`]s that it wants. It touches no
//! clock, disk, thread or terminal, so a test can play the whole program by calling it.

mod action;
mod board;
mod key;
pub mod keymap;
pub mod menu;
mod play;
mod seats;
mod tally;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use action::{Action, Effect, Notice, Question, Ticket};
pub use key::{Direction, Key};
pub use keymap::{Command, Context};
pub use menu::Menu;
pub use play::Play;
pub use seats::{Seats, Who};
pub use tally::Tally;

use crate::rng;
use crate::settings::{Opener, Opponent, Settings};

/// What a run starts with.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub settings: Settings,
    pub opponent: Opponent,
    pub opener: Opener,
    pub seed: u64,
    pub front_end: FrontEnd,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FrontEnd {
    #[default]
    FullScreen,
    Line,
}

/// A screen that lies over the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Screen {
    Menu(Menu),
    Help { scroll: usize },
}

#[derive(Clone, Debug)]
pub struct App {
    pub settings: Settings,
    pub opponent: Opponent,
    pub opener: Opener,
    /// The game on the board.
    pub play: Play,
    pub tally: Tally,
    /// The message line.
    pub notice: Option<Notice>,
    pub show_keys: bool,
    /// The open screens. The last one is on top and gets the keys.
    screens: Vec<Screen>,
    front_end: FrontEnd,
    seed: u64,
    games_begun: u64,
    last_ticket: Ticket,
    /// What the action being handled has asked for so far.
    effects: Vec<Effect>,
}

impl App {
    /// The first state and its effects: the machine may have the first move.
    pub fn start(launch: Launch) -> (Self, Vec<Effect>) {
        let Launch { settings, opponent, opener, seed, front_end } = launch;
        let seats = Seats::new(opponent, settings.level, opener.side_of_user(None));
        let mut app = Self {
            settings,
            opponent,
            opener,
            play: Play::new(seats, rng::branch(seed, 0)),
            tally: Tally::default(),
            notice: None,
            show_keys: true,
            screens: Vec::new(),
            front_end,
            seed,
            games_begun: 1,
            last_ticket: Ticket::default(),
            effects: Vec::new(),
        };
        board::pass_turn(&mut app);
        let effects = std::mem::take(&mut app.effects);
        (app, effects)
    }

    pub fn screen(&self) -> Option<&Screen> {
        self.screens.last()
    }

    /// Which keys are in force.
    pub fn context(&self) -> Context {
        match (self.front_end, self.screen()) {
            (FrontEnd::Line, _) => Context::Line,
            (_, None) => Context::Board,
            (_, Some(Screen::Menu(_))) => Context::Menu,
            (_, Some(Screen::Help { .. })) => Context::Page,
        }
    }
}

/// The reducer.
pub fn update(app: &mut App, action: Action) -> Vec<Effect> {
    match action {
        Action::Key(key) => match keymap::command(app.context(), app.settings.keys, key) {
            Some(command) => obey(app, command),
            None => app.notice = Some(Notice::WrongInput),
        },
        Action::Click(command) => obey(app, command),
        Action::MachineMoved { ticket, cell } => board::machine_moved(app, ticket, cell),
        Action::ScrollEnds(limit) => {
            if let Some(Screen::Help { scroll }) = app.screens.last_mut() {
                *scroll = limit.min(*scroll);
            }
        }
    }
    std::mem::take(&mut app.effects)
}

fn obey(app: &mut App, command: Command) {
    app.notice = None;
    match (command, app.screens.last_mut()) {
        (Command::Quit, _) => app.effects.push(Effect::Quit),
        (Command::NewGame, _) => board::new_game(app),
        (Command::Help, _) => app.screens.push(Screen::Help { scroll: 0 }),
        (_, None) => board::obey(app, command),
        (_, Some(Screen::Menu(_))) => menu::obey(app, command),
        (Command::Move(direction), Some(Screen::Help { scroll })) => {
            *scroll = scroll.saturating_add_signed(direction.rows());
        }
        (_, Some(Screen::Help { .. })) => drop(app.screens.pop()),
    }
}
