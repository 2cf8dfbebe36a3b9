//! How a run starts.

use super::{App, Effect, Notice, Play, Tally, Ticket, board};
use crate::record::{GameId, Record, Seats};
use crate::rng;
use crate::settings::{Opener, Opponent, Palette, Settings};
use crate::store::Warning;

#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub settings: Settings,
    pub themes: Vec<Palette>,
    pub opponent: Opponent,
    pub opener: Opener,
    pub seed: u64,
    /// Games are numbered on from this. It must not come from the seed, which can repeat.
    pub first_id: GameId,
    pub front_end: FrontEnd,
    /// A game to continue.
    pub resumed: Option<Record>,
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
            play: Play::new(Record::new(first_id, seats, rng::branch(seed, 0))),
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
        match launch.resumed {
            Some(record) => board::resume(&mut app, record),
            None => board::ask_machine(&mut app),
        }
        let effects = std::mem::take(&mut app.effects);
        (app, effects)
    }
}
