//! What outlives a game, and every screen's way to ask for work.

use std::collections::VecDeque;
use std::time::Duration;

use super::effect::{Effect, StoreRequest};
use super::launch::{FrontEnd, GameToStart, Launch, People};
use super::query::{Query, Reply, Ticket};
use super::repeat::Press;
use super::tally::Tally;
use crate::boards::advisor::Effort;
use crate::boards::{Player, Rules};
use crate::crown::Setup;
use crate::learn::{Achievement, DailyResult, Greeting, Medals, Progress, RecentResults};
use crate::record::{Clock, Company, Finished, GameId, Record, Sides, Swap2, TimeControl};
use crate::rng;
use crate::settings::{
    CrownLevel, GameKind, Opener, Opponent, OwnKeys, Palette, Setting, Settings,
};

#[derive(Clone, Debug)]
pub struct Session {
    pub settings: Settings,
    pub themes: Vec<Palette>,
    pub next: Matchup,
    pub people: People,
    pub tally: Tally,
    pub progress: Progress,
    pub medals: Medals,
    pub form: RecentResults,
    /// The result of a daily puzzle solved in this run, to be printed at the end.
    pub daily_result: Option<DailyResult>,
    /// Shown until the first move or command.
    pub greeting: Option<Greeting>,
    /// Whether the stored medals have been added to those of this run.
    pub(super) knows_medals: bool,
    /// Whether the index overlay is on.
    pub shows_labels: bool,
    pub front_end: FrontEnd,
    /// The time since the start, as last told.
    pub now: Duration,
    /// How the key that is being handled came about.
    pub(super) press: Press,
    pub(super) effort: Effort,
    pub(super) cannot_save: bool,
    /// The game that the menu opens on.
    pub(super) last_chosen: GameKind,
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
    pub clock: Option<TimeControl>,
    /// It applies only to five in a row.
    pub has_swap2: bool,
    pub crown_setup: Setup,
    pub crown_level: CrownLevel,
    pub crown_company: Company,
}

impl Session {
    pub(super) fn new(launch: &Launch) -> Self {
        let Launch {
            rules,
            opponent,
            opener,
            clock,
            has_swap2,
            crown_setup,
            crown_level,
            crown_company,
            ..
        } = *launch;
        let last_chosen = match launch.opening {
            GameToStart::Crown | GameToStart::Guided => GameKind::Crown,
            _ if rules != Rules::default() => GameKind::Board(rules),
            _ => launch.last_chosen,
        };
        Self {
            settings: launch.settings.clone(),
            themes: launch.themes.clone(),
            next: Matchup {
                rules,
                opponent,
                opener,
                clock,
                has_swap2,
                crown_setup,
                crown_level,
                crown_company,
            },
            people: launch.people,
            tally: Tally::default(),
            progress: launch.progress.clone(),
            medals: Medals::default(),
            form: RecentResults::default(),
            daily_result: None,
            greeting: None,
            knows_medals: false,
            shows_labels: true,
            front_end: launch.front_end,
            now: Duration::ZERO,
            press: Press::Fresh,
            effort: launch.effort,
            cannot_save: false,
            last_chosen,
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

    /// The user's own keys. Line mode names its keys in sentences, and so keeps the usual ones.
    pub fn own_keys(&self) -> &[OwnKeys] {
        if self.front_end == FrontEnd::FullScreen { &self.settings.own_keys } else { &[] }
    }

    pub(super) fn request(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub(super) fn store(&mut self, request: StoreRequest) {
        self.request(Effect::Store(request));
    }

    /// Moves a game to the history.
    pub(super) fn finish(&mut self, game: Finished) {
        self.medals.award(&game);
        self.form.add(&game);
        self.store(StoreRequest::Record(game));
    }

    pub(super) fn achieve(&mut self, achievement: Achievement) {
        self.progress.note(&achievement);
        self.store(StoreRequest::Achieve(achievement));
    }

    pub(super) fn remember(&mut self, setting: Setting) {
        self.store(StoreRequest::Remember(setting, self.settings.clone()));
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
    pub(super) fn note_crown_visit(&mut self) -> bool {
        let is_first = !std::mem::replace(&mut self.knows_crown, true);
        if is_first {
            self.store(StoreRequest::NoteCrownVisit);
        }
        is_first
    }

    /// An empty board of the next matchup.
    pub(super) fn new_record(&mut self) -> Record {
        let user = self.next.opener.side_of_user(self.last_side);
        let sides = match self.next.opponent {
            Opponent::Machine => Sides::against_machine(self.settings.level, user),
            Opponent::Person => self.seat_people(),
            Opponent::Network | Opponent::Message => Sides::with_friend(Player::X),
        };
        Record {
            swap2: (self.next.has_swap2 && self.next.rules.is_five_in_a_row())
                .then_some(Swap2::Offer),
            clock: self
                .next
                .clock
                .filter(|_| self.next.opponent != Opponent::Message)
                .map(Clock::from),
            ..Record::new(self.new_id(), self.next.rules, sides, self.new_seed())
        }
    }

    /// They take turns to open, and a match that has been won makes way for the next.
    fn seat_people(&mut self) -> Sides {
        let mut sides = Sides::TWO_PEOPLE;
        sides.names = self.people.names;
        if self.match_winner(sides).is_some() {
            self.tally.forget(Opponent::Person);
        }
        if self.tally.games(Opponent::Person) % 2 == 1 { sides.swapped() } else { sides }
    }

    pub fn match_winner(&self, sides: Sides) -> Option<Player> {
        let wanted = self.people.first_to.filter(|_| sides.opponent() == Opponent::Person)?;
        Player::BOTH.into_iter().find(|&player| self.tally.wins(sides, player) >= wanted.into())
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
