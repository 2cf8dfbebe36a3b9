//! What outlives a game, and every screen's way to ask for work.

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use super::effect::{Effect, StoreRequest, ToWord};
use super::keys::KeyGuard;
use super::known_standing::KnownStanding;
use super::launch::{FrontEnd, GameToStart, Launch, People};
use super::news::News;
use super::query::{Lane, Query, Reply, Ticket};
use super::tally::Tally;
use crate::boards::advisor::{Effort, Review};
use crate::boards::{ByPlayer, Player, Rules, Skill};
use crate::crown::Setup;
use crate::learn::{Achievement, DailyResult, Greeting, Progress, RecentResults};
use crate::record::{Clock, Company, Finished, GameId, Record, Score, Sides, Swap2, TimeControl};
use crate::rng;
use crate::settings::{
    ByLargeBoard, CrownLevel, GameKind, Language, LargeBoard, LevelChoice, Opener, Opponent,
    OwnKeys, Palette, Setting, Settings,
};
use crate::store::{Problem, Warning};

#[derive(Clone, Debug)]
pub struct Session {
    pub settings: Settings,
    pub themes: Vec<Palette>,
    pub next: Matchup,
    pub people: People,
    pub tally: Tally,
    pub progress: Progress,
    pub standing: KnownStanding,
    pub recent_results: RecentResults,
    /// The result of a daily puzzle solved in this run, to be printed at the end.
    pub daily_result: Option<DailyResult>,
    /// A line that is shown until the first move or command.
    pub greeting: Option<Greeting>,
    /// Whether the index overlay is on.
    pub shows_labels: bool,
    pub front_end: FrontEnd,
    /// The time since the start, as last told.
    pub now: Duration,
    pub(super) guard: KeyGuard,
    pub(super) effort: Effort,
    pub(super) cannot_save: bool,
    /// The game that the menu opens on.
    pub(super) last_chosen: GameKind,
    /// The user's side in the last game on a board, for taking turns to open.
    pub(super) last_side: Option<Player>,
    /// The language that `auto` stands for.
    locale: Language,
    knows_crown: bool,
    is_level_given: bool,
    seed: u64,
    games_begun: u64,
    next_id: GameId,
    last_ticket: Ticket,
    /// The last query of each lane, unless it has been cancelled.
    lanes: HashMap<Lane, Ticket>,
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
    /// The levels on the larger boards. That on 3×3 is a setting.
    pub large_levels: ByLargeBoard<LevelChoice>,
    pub clock: Option<TimeControl>,
    /// Whether it opens with Swap2, which applies only to five in a row.
    pub has_swap2: bool,
    pub crown_setup: Setup,
    pub crown_level: CrownLevel,
    pub crown_company: Company,
}

impl Matchup {
    fn of(launch: &Launch) -> Self {
        Self {
            rules: launch.rules,
            opponent: launch.opponent,
            opener: launch.opener,
            large_levels: launch
                .settings
                .large_levels
                .map(|level| level.unwrap_or(launch.settings.level)),
            clock: launch.clock,
            has_swap2: launch.has_swap2,
            crown_setup: launch.crown_setup,
            crown_level: launch.crown_level,
            crown_company: launch.crown_company,
        }
    }
}

impl Session {
    pub(super) fn new(launch: &Launch) -> Self {
        let last_chosen = if matches!(launch.game, GameToStart::Crown | GameToStart::Guided) {
            GameKind::Crown
        } else if launch.rules != Rules::default() {
            GameKind::Board(launch.rules)
        } else {
            launch.last_chosen
        };
        Self {
            settings: launch.settings.clone(),
            themes: launch.themes.clone(),
            next: Matchup::of(launch),
            people: launch.people,
            tally: Tally::default(),
            progress: launch.progress.clone(),
            standing: KnownStanding::of(launch.standing.clone()),
            recent_results: RecentResults::default(),
            daily_result: None,
            greeting: None,
            shows_labels: true,
            front_end: launch.front_end,
            now: Duration::ZERO,
            guard: KeyGuard::default(),
            effort: launch.effort,
            cannot_save: false,
            last_chosen,
            last_side: None,
            is_level_given: launch.is_level_given,
            locale: launch.locale,
            knows_crown: launch.knows_crown,
            seed: launch.seed,
            games_begun: 0,
            next_id: launch.first_id,
            last_ticket: Ticket::default(),
            lanes: HashMap::new(),
            effects: Vec::new(),
            instant_replies: VecDeque::new(),
        }
    }

    pub fn is_full_screen(&self) -> bool {
        self.front_end == FrontEnd::FullScreen
    }

    /// Whether line mode speaks in sentences, for a screen reader.
    pub fn is_described(&self) -> bool {
        matches!(self.front_end, FrontEnd::Described | FrontEnd::DescribedOnTerminal)
    }

    /// The user's own keys. Line mode names its keys in sentences, and so keeps the usual ones.
    pub fn own_keys(&self) -> &[OwnKeys] {
        if self.is_full_screen() { &self.settings.own_keys } else { &[] }
    }

    pub(super) fn announce(&mut self, news: News) {
        self.request(Effect::Announce(news));
    }

    pub(super) fn quit(&mut self) {
        self.announce(News::Quitting);
        self.request(Effect::Quit);
    }

    /// Asks for a review in words, which only the text can give.
    pub(super) fn have_worded(&mut self, record: Record, review: Review) -> Ticket {
        let ticket = self.new_ticket();
        let naming = self.settings.naming(record.game.rules());
        let language = self.settings.language.or(self.locale);
        self.request(Effect::Word(ticket, Box::new(ToWord { record, review, naming, language })));
        ticket
    }

    pub(super) fn note_warnings(&mut self, warnings: &[Warning]) {
        if warnings.iter().any(|warning| matches!(warning.problem, Problem::CannotSave(_))) {
            self.cannot_save = true;
        }
    }

    pub(super) fn request(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub(super) fn store(&mut self, request: StoreRequest) {
        self.request(Effect::Store(request));
    }

    /// Adds a result to the history.
    pub(super) fn record(&mut self, game: Finished) {
        self.standing.add(&game);
        self.recent_results.add(&game);
        self.store(StoreRequest::Record(game));
        // A read that has begun already may miss this game.
        if self.standing.is_being_read() {
            self.read_standing();
        }
    }

    /// Has the standing read, unless that has been done or begun.
    pub(super) fn need_standing(&mut self) {
        if self.standing.is_unread() {
            self.read_standing();
        }
    }

    fn read_standing(&mut self) {
        let ticket = self.load(StoreRequest::Standing);
        self.standing.wait_for(ticket);
    }

    pub fn level_choice(&self, rules: Rules) -> LevelChoice {
        let choice = match LargeBoard::of(rules) {
            Some(board) => self.next.large_levels[board as usize],
            None => self.settings.level,
        };
        choice.on(rules)
    }

    /// Sets the level for boards of this kind, for this run.
    pub(super) fn choose_level(&mut self, rules: Rules, choice: LevelChoice) {
        match LargeBoard::of(rules) {
            Some(board) => self.next.large_levels[board as usize] = choice,
            None => self.settings.level = choice,
        }
    }

    /// The same, for later runs too.
    pub(super) fn remember_level(&mut self, rules: Rules, choice: LevelChoice) {
        self.choose_level(rules, choice);
        let Some(board) = LargeBoard::of(rules) else { return self.remember(Setting::Level) };
        self.settings.large_levels[board as usize] = Some(choice);
        self.remember(Setting::LargeLevel(board));
    }

    /// Makes the games after a stored one as hard as that, unless a flag says otherwise.
    pub(super) fn go_on_at_level_of(&mut self, record: &Record) {
        if let Some(level) = record.sides.level()
            && !self.is_level_given
        {
            let choice =
                if record.is_at_auto { LevelChoice::Auto } else { LevelChoice::Fixed(level) };
            self.choose_level(record.game.rules(), choice);
        }
    }

    /// The level of the next game on a board, as far as it is known.
    pub fn level_on(&self, rules: Rules) -> Skill {
        match self.level_choice(rules) {
            LevelChoice::Auto => self.standing.so_far().next_level(rules),
            LevelChoice::Fixed(skill) => skill,
        }
    }

    /// The level that is offered after a game, if it ends a run of wins. `auto` needs no offer.
    pub fn level_on_offer(&self, record: &Record) -> Option<Skill> {
        if self.level_choice(record.game.rules()) == LevelChoice::Auto {
            return None;
        }
        self.recent_results.next_level(record)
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
        self.lanes.insert(query.lane(), ticket);
        self.request(Effect::Think { ticket, query, pause });
        ticket
    }

    /// Asks the coach. In a solved game it replies before the next key can arrive.
    pub(super) fn consult(&mut self, query: Query) -> Ticket {
        if query.is_instant()
            && let Some(reply) = query.reply(&|| false)
        {
            let ticket = self.new_ticket();
            self.instant_replies.push_back((ticket, reply));
            return ticket;
        }
        self.think(query, Duration::ZERO)
    }

    /// Tells the machine that the last query in a lane needs no reply.
    pub(super) fn cancel(&mut self, lane: Lane) {
        self.lanes.remove(&lane);
        self.request(Effect::Cancel(lane));
    }

    /// Whether a query has been cancelled, or replaced by a later one in its lane.
    pub(super) fn has_dropped(&self, lane: Lane, ticket: Ticket) -> bool {
        self.lanes.get(&lane) != Some(&ticket)
    }

    pub(super) fn take_instant_reply(&mut self) -> Option<(Ticket, Reply)> {
        self.instant_replies.pop_front()
    }

    pub(super) fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// Notes a visit to the card table, and says whether it is the first.
    pub(super) fn note_crown_visit(&mut self) -> bool {
        if self.knows_crown {
            return false;
        }
        self.knows_crown = true;
        self.store(StoreRequest::NoteCrownVisit);
        true
    }

    /// An empty board of the next matchup, against this opponent.
    pub(super) fn new_record(&mut self, opponent: Opponent) -> Record {
        let sides = match opponent {
            Opponent::Machine => {
                let user = self.next.opener.side_of_user(self.last_side);
                Sides::against_machine(self.level_on(self.next.rules), user)
            }
            Opponent::Person => self.seat_people(),
            Opponent::Network | Opponent::Message => Sides::with_friend(Player::X),
        };
        let mut record = Record::new(self.new_id(), self.next.rules, sides, self.new_seed());
        record.is_at_auto = opponent == Opponent::Machine
            && self.level_choice(self.next.rules) == LevelChoice::Auto;
        if self.next.has_swap2 && self.next.rules.is_five_in_a_row() {
            record.swap2 = Some(Swap2::Offer);
        }
        if opponent != Opponent::Message {
            record.clock = self.next.clock.map(Clock::from);
        }
        record
    }

    /// Makes the next game like this one, until something else is chosen.
    pub(super) fn follow_suit(&mut self, record: &Record) {
        self.last_side = record.sides.user();
        self.next.rules = record.game.rules();
        self.next.opponent = record.sides.opponent();
        self.next.clock = record.time_control();
        self.next.has_swap2 = record.swap2.is_some();
    }

    /// Two people take turns to open, and a match that has been won makes way for the next.
    fn seat_people(&mut self) -> Sides {
        let mut sides = Sides::TWO_PEOPLE;
        let [first, second] = self.people.names;
        sides.names = ByPlayer { x: first, o: second };
        if self.match_winner(sides).is_some() {
            self.tally.start_people_at(Score::default());
        }
        if self.tally.score(Opponent::Person).games() % 2 == 1 { sides.swapped() } else { sides }
    }

    /// The wins that take the match, if these sides are playing one.
    pub fn wins_for_match(&self, sides: Sides) -> Option<u8> {
        if sides.opponent() == Opponent::Person { self.people.first_to } else { None }
    }

    pub fn match_winner(&self, sides: Sides) -> Option<Player> {
        let wanted = self.wins_for_match(sides)?;
        let score = self.tally.score(Opponent::Person);
        Player::BOTH.into_iter().find(|&player| score.wins(sides, player) >= wanted.into())
    }

    pub(super) fn new_seed(&mut self) -> u64 {
        let seed = rng::branch(self.seed, self.games_begun);
        self.games_begun += 1;
        seed
    }

    pub(super) fn new_id(&mut self) -> GameId {
        let id = self.next_id;
        self.next_id = GameId(id.0.wrapping_add(1));
        id
    }

    pub(super) fn new_ticket(&mut self) -> Ticket {
        self.last_ticket = self.last_ticket.next();
        self.last_ticket
    }
}
