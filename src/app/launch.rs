//! How a run starts.

use super::{App, Effect, Notice, Play, Tally, Ticket, board, crown, menu};
use crate::crown::Setup;
use crate::record::{GameId, Record, Saved, Seats};
use crate::rng;
use crate::settings::{CrownLevel, Opener, Opponent, Palette, Settings};
use crate::store::Warning;
use crate::tictactoe::Rules;
use crate::tictactoe::advisor::Effort;

#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub settings: Settings,
    pub themes: Vec<Palette>,
    pub opponent: Opponent,
    pub opener: Opener,
    pub rules: Rules,
    pub effort: Effort,
    pub seed: u64,
    /// Games are numbered on from this. It must not come from the seed, which can repeat.
    pub first_id: GameId,
    pub front_end: FrontEnd,
    pub opening: Opening,
    pub crown_setup: Setup,
    pub crown_level: CrownLevel,
    /// Whether the guided card game has been offered before.
    pub knows_crown: bool,
    pub warnings: Vec<Warning>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FrontEnd {
    #[default]
    FullScreen,
    Line,
    /// Line mode in sentences.
    Described,
}

/// What is on the screen first.
#[derive(Clone, Debug, Default)]
pub enum Opening {
    #[default]
    Board,
    Crown,
    Guided,
    Resume(Saved),
}

impl App {
    /// The first state and its effects: the machine may have the first move.
    pub fn start(launch: Launch) -> (Self, Vec<Effect>) {
        let Launch { settings, opponent, opener, seed, first_id, .. } = launch;
        let seats = Seats::new(opponent, settings.level, opener.side_of_user(None));
        let mut app = Self {
            settings,
            themes: launch.themes,
            opponent,
            opener,
            rules: launch.rules,
            effort: launch.effort,
            play: Play::new(Record::new(first_id, launch.rules, seats, rng::branch(seed, 0))),
            cards: None,
            crown_setup: launch.crown_setup,
            crown_level: launch.crown_level,
            knows_crown: launch.knows_crown,
            tally: Tally::default(),
            notice: (!launch.warnings.is_empty()).then_some(Notice::Warnings(launch.warnings)),
            show_keys: true,
            screens: Vec::new(),
            front_end: launch.front_end,
            seed,
            cannot_save: false,
            games_begun: 1,
            last_id: first_id,
            last_ticket: Ticket::default(),
            effects: Vec::new(),
        };
        match launch.opening {
            Opening::Board => board::ask_machine(&mut app),
            Opening::Crown if app.front_end == FrontEnd::FullScreen => menu::visit_crown(&mut app),
            Opening::Crown => crown::deal(&mut app),
            Opening::Guided => crown::begin_guided(&mut app),
            Opening::Resume(game) => app.resume(game),
        }
        let effects = std::mem::take(&mut app.effects);
        (app, effects)
    }
}
