//! What outlives a game, and every screen's way to ask for work.

use std::collections::VecDeque;
use std::time::Duration;

use super::effect::{Effect, StoreRequest};
use super::launch::{FrontEnd, Launch};
use super::query::{Query, Reply, Ticket};
use super::tally::Tally;
use crate::crown::Setup;
use crate::record::{GameId, Record, Sides};
use crate::rng;
use crate::settings::{CrownLevel, Opener, Opponent, Palette, Settings};
use crate::tictactoe::advisor::Effort;
use crate::tictactoe::{Player, Rules};

#[derive(Clone, Debug)]
pub struct Session {
    pub settings: Settings,
    pub themes: Vec<Palette>,
    pub next: Matchup,
    pub tally: Tally,
    /// Whether the index overlay is on.
    pub shows_keys: bool,
    pub front_end: FrontEnd,
    pub(super) effort: Effort,
    pub(super) cannot_save: bool,
    /// The board's game, while the card table is in play.
    pub(super) board_set_aside: Option<Record>,
    /// The user's side in the last game on a board, for taking turns to open.
    pub(super) last_side: Option<Player>,
    knows_crown: bool,
    seed: u64,
    games_begun: u64,
    next_id: GameId,
    last_ticket: Ticket,
    /// What the action being handled has asked for so far.
    effects: Vec<Effect>,
    instant_replies: VecDeque<(Ticket, Reply)>,
}

/// The choices for the next game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Matchup {
    pub rules: Rules,
    pub opponent: Opponent,
    pub opener: Opener,
    pub crown_setup: Setup,
    pub crown_level: CrownLevel,
}

impl Session {
    pub(super) fn new(launch: &Launch) -> Self {
        let Launch { rules, opponent, opener, crown_setup, crown_level, .. } = *launch;
        Self {
            settings: launch.settings.clone(),
            themes: launch.themes.clone(),
            next: Matchup { rules, opponent, opener, crown_setup, crown_level },
            tally: Tally::default(),
            shows_keys: true,
            front_end: launch.front_end,
            effort: launch.effort,
            cannot_save: false,
            board_set_aside: None,
            last_side: None,
            knows_crown: launch.knows_crown,
            seed: launch.seed,
            games_begun: 0,
            next_id: launch.first_id,
            last_ticket: Ticket::default(),
            effects: Vec::new(),
            instant_replies: VecDeque::new(),
        }
    }

    pub(super) fn request(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub(super) fn store(&mut self, request: StoreRequest) {
        self.request(Effect::Store(request));
    }

    /// Asks the store for something that it replies to.
    pub(super) fn load(&mut self, request: impl FnOnce(Ticket) -> StoreRequest) -> Ticket {
        let ticket = self.new_ticket();
        self.store(request(ticket));
        ticket
    }

    /// Asks the machine, which replies no sooner than `pause` from now.
    pub(super) fn think(&mut self, query: Query, pause: Duration) -> Ticket {
        let ticket = self.new_ticket();
        self.request(Effect::Think { ticket, query, pause });
        ticket
    }

    /// Asks the coach. In a solved game it replies before the next key can arrive.
    pub(super) fn consult(&mut self, query: Query) -> Ticket {
        match query.is_instant().then(|| query.reply(&|| false)).flatten() {
            Some(reply) => {
                let ticket = self.new_ticket();
                self.instant_replies.push_back((ticket, reply));
                ticket
            }
            None => self.think(query, Duration::ZERO),
        }
    }

    pub(super) fn take_instant_reply(&mut self) -> Option<(Ticket, Reply)> {
        self.instant_replies.pop_front()
    }

    pub(super) fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// Notes a visit to the card table, and says whether it is the first.
    pub(super) fn meet_crown(&mut self) -> bool {
        let is_first = !std::mem::replace(&mut self.knows_crown, true);
        if is_first {
            self.store(StoreRequest::NoteCrownVisit);
        }
        is_first
    }

    /// An empty board of the next matchup. Unless it is given, the opener decides the user's side.
    pub(super) fn new_record(&mut self, user: Option<Player>) -> Record {
        let user = user.unwrap_or(self.next.opener.side_of_user(self.last_side));
        let sides = Sides::new(self.next.opponent, self.settings.level, user);
        Record::new(self.new_id(), self.next.rules, sides, self.new_seed())
    }

    pub(super) fn new_seed(&mut self) -> u64 {
        self.games_begun += 1;
        rng::branch(self.seed, self.games_begun - 1)
    }

    pub(super) fn new_id(&mut self) -> GameId {
        let next = GameId(self.next_id.0.wrapping_add(1));
        std::mem::replace(&mut self.next_id, next)
    }

    fn new_ticket(&mut self) -> Ticket {
        self.last_ticket = self.last_ticket.next();
        self.last_ticket
    }
}
