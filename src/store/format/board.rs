//! A game on a board, as it is stored.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::people::{StoredLink, StoredPeople};
use super::rules::StoredRules;
use crate::boards::grid::Grid;
use crate::boards::{ByPlayer, Game, Ladder, Player, Position, Rules, Skill, notation};
use crate::record::{
    Accuracy, BoardSummary, Clock, EarlyEnd, Ids, Record, Series, Sides, Swap2, TimeControl,
};
use crate::rng::hexadecimal;

/// The longest time that is read. It is far more than any clock can gather, and far too little to
/// overflow.
const LONGEST_MS: u64 = 1 << 32;

#[derive(Serialize, Deserialize)]
pub struct StoredBoardGame {
    #[serde(flatten)]
    rules: StoredRules,
    /// There is no machine in a game between two people.
    machine: Option<StoredMachine>,
    #[serde(with = "hexadecimal")]
    seed: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<StoredStart>,
    moves: String,
    helped: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    accuracy: Option<Accuracy>,
    #[serde(skip_serializing_if = "Option::is_none")]
    swap2: Option<StoredSwap2>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<StoredClock>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ending: Option<StoredEarlyEnd>,
    #[serde(skip_serializing_if = "Option::is_none")]
    people: Option<StoredPeople>,
    #[serde(skip_serializing_if = "Option::is_none")]
    link: Option<Box<StoredLink>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    series: Option<Series>,
}

impl StoredBoardGame {
    /// Only a finished game has an `accuracy`.
    pub fn of(record: &Record, accuracy: Option<Accuracy>) -> Self {
        let is_over = record.outcome().is_some();
        Self {
            rules: StoredRules::of(record.game.rules()),
            machine: StoredMachine::of(record),
            seed: record.seed,
            start: record.game.set_up_position().map(StoredStart::of),
            moves: record.game.to_string(),
            helped: record.helped,
            accuracy,
            swap2: record.swap2.map(StoredSwap2::of),
            clock: record.clock.as_ref().map(StoredClock::of),
            ending: record.ending.map(StoredEarlyEnd::of),
            people: StoredPeople::of(record.sides),
            link: record
                .link
                .as_deref()
                .and_then(|link| StoredLink::of(link, is_over))
                .map(Box::new),
            series: record.series,
        }
    }

    /// The earliest version that can hold it, so that an older release can still read all it can.
    pub fn version(&self) -> u64 {
        let is_on_rung = matches!(self.sides().and_then(Sides::level), Some(Skill::Rung(_)));
        let has_new_link = self.link.as_deref().is_some_and(StoredLink::needs_version_3);
        if is_on_rung || has_new_link || self.series.is_some() || self.start.is_some() {
            return 3;
        }
        let fits_version_1 = self.rules.rule.is_none()
            && self.swap2.is_none()
            && self.clock.is_none()
            && self.ending.is_none()
            && self.people.is_none();
        if fits_version_1 { 1 } else { 2 }
    }

    /// The game, if it is sound and can be continued.
    pub fn unfinished_record(&self, ids: Ids) -> Option<Record> {
        self.record(ids).filter(Record::can_be_continued)
    }

    /// The game with its result, if it is sound and over.
    pub fn summary(&self, ids: Ids) -> Option<BoardSummary> {
        let record = Record { link: None, series: None, ..self.record(ids)? };
        let outcome = record.outcome()?;
        let accuracy = self.accuracy?;
        if accuracy.mistakes > accuracy.moves {
            return None;
        }
        Some(BoardSummary { record, outcome, accuracy })
    }

    /// The moves are replayed through the rules, so no file can make an illegal board.
    fn record(&self, Ids { id, origin }: Ids) -> Option<Record> {
        let sides = self.sides()?;
        let game = self.game()?;
        if matches!(sides.level(), Some(Skill::Rung(_))) && Ladder::of(game.rules()).is_none() {
            return None;
        }
        let swap2 = self.swap2.map(StoredSwap2::swap2);
        if swap2.is_some_and(|swap2| !swap2.fits(&game)) {
            return None;
        }
        if self.link.is_some() && !sides.has_friend() {
            return None;
        }
        if self.series.is_some() && sides.user().is_some() {
            return None;
        }
        let link = match &self.link {
            Some(stored) => Some(Box::new(stored.link()?)),
            None => None,
        };
        Some(Record {
            id,
            origin,
            sides,
            is_at_auto: self.machine.as_ref().is_some_and(|machine| machine.auto),
            seed: self.seed,
            game,
            helped: self.helped,
            swap2,
            clock: self.clock.as_ref().map(StoredClock::clock),
            ending: self.ending.map(StoredEarlyEnd::early_end),
            link,
            series: self.series,
        })
    }

    fn game(&self) -> Option<Game> {
        let rules = self.rules.rules()?;
        let unplayed = match &self.start {
            // Only the machine plays from a position that was set up, and with no opening.
            Some(_) if self.machine.is_none() || self.swap2.is_some() => return None,
            Some(start) => Game::starting_at(start.position(rules)?),
            None => Game::new(rules),
        };
        unplayed.continued(&self.moves).ok()
    }

    fn sides(&self) -> Option<Sides> {
        if let Some(machine) = &self.machine {
            machine.sides()
        } else if let Some(people) = &self.people {
            Some(people.sides())
        } else {
            Some(Sides::TWO_PEOPLE)
        }
    }
}

/// A position that was set up.
#[derive(Serialize, Deserialize)]
struct StoredStart {
    cells: String,
    o_to_move: bool,
}

impl StoredStart {
    fn of(position: &Position) -> Self {
        Self { cells: position.to_string(), o_to_move: position.mover() == Player::O }
    }

    fn position(&self, rules: Rules) -> Option<Position> {
        let shape = rules.shape()?;
        let marks = notation::read_marks(&self.cells, shape).ok()?;
        let mover = if self.o_to_move { Player::O } else { Player::X };
        Some(Position::Grid(Grid::set_up(shape, marks, mover)))
    }
}

#[derive(Serialize, Deserialize)]
struct StoredMachine {
    level: String,
    /// Whether the machine has X.
    opens: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    auto: bool,
}

impl StoredMachine {
    fn of(record: &Record) -> Option<Self> {
        let level = record.sides.level()?;
        Some(Self {
            level: level.to_string(),
            opens: !record.sides.is_at_keyboard(Player::X),
            auto: record.is_at_auto,
        })
    }

    fn sides(&self) -> Option<Sides> {
        let level: Skill = self.level.parse().ok()?;
        let user = if self.opens { Player::O } else { Player::X };
        Some(Sides::against_machine(level, user))
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StoredSwap2 {
    Offer,
    CounterOffer,
    KeptAtThree,
    SwappedAtThree,
    KeptAtFive,
    SwappedAtFive,
}

impl StoredSwap2 {
    fn of(swap2: Swap2) -> Self {
        match swap2 {
            Swap2::Offer => Self::Offer,
            Swap2::CounterOffer => Self::CounterOffer,
            Swap2::Settled { stones: 3, is_swapped: false } => Self::KeptAtThree,
            Swap2::Settled { stones: 3, is_swapped: true } => Self::SwappedAtThree,
            Swap2::Settled { is_swapped: false, .. } => Self::KeptAtFive,
            Swap2::Settled { is_swapped: true, .. } => Self::SwappedAtFive,
        }
    }

    fn swap2(self) -> Swap2 {
        match self {
            Self::Offer => Swap2::Offer,
            Self::CounterOffer => Swap2::CounterOffer,
            Self::KeptAtThree => Swap2::Settled { stones: 3, is_swapped: false },
            Self::SwappedAtThree => Swap2::Settled { stones: 3, is_swapped: true },
            Self::KeptAtFive => Swap2::Settled { stones: 5, is_swapped: false },
            Self::SwappedAtFive => Swap2::Settled { stones: 5, is_swapped: true },
        }
    }
}

/// A clock, with its times in milliseconds.
#[derive(Serialize, Deserialize)]
struct StoredClock {
    base: u64,
    increment: u64,
    /// The time that X and O have left.
    left: [u64; 2],
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    at_turns: Vec<[u64; 2]>,
}

impl StoredClock {
    fn of(clock: &Clock) -> Self {
        let stored = |times: &ByPlayer<Duration>| [milliseconds(times.x), milliseconds(times.o)];
        Self {
            base: milliseconds(clock.control.base),
            increment: milliseconds(clock.control.increment),
            left: stored(&clock.left),
            at_turns: clock.at_turns.iter().map(stored).collect(),
        }
    }

    fn clock(&self) -> Clock {
        let times = |&[x, o]: &[u64; 2]| ByPlayer { x: duration(x), o: duration(o) };
        Clock {
            control: TimeControl { base: duration(self.base), increment: duration(self.increment) },
            left: times(&self.left),
            at_turns: self.at_turns.iter().map(times).collect(),
        }
    }
}

fn milliseconds(time: Duration) -> u64 {
    time.as_millis() as u64
}

fn duration(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds.min(LONGEST_MS))
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StoredEarlyEnd {
    XResigned,
    OResigned,
    XOutOfTime,
    OOutOfTime,
    AgreedDraw,
}

impl StoredEarlyEnd {
    fn of(early_end: EarlyEnd) -> Self {
        match early_end {
            EarlyEnd::Resigned(Player::X) => Self::XResigned,
            EarlyEnd::Resigned(Player::O) => Self::OResigned,
            EarlyEnd::OutOfTime(Player::X) => Self::XOutOfTime,
            EarlyEnd::OutOfTime(Player::O) => Self::OOutOfTime,
            EarlyEnd::AgreedDraw => Self::AgreedDraw,
        }
    }

    fn early_end(self) -> EarlyEnd {
        match self {
            Self::XResigned => EarlyEnd::Resigned(Player::X),
            Self::OResigned => EarlyEnd::Resigned(Player::O),
            Self::XOutOfTime => EarlyEnd::OutOfTime(Player::X),
            Self::OOutOfTime => EarlyEnd::OutOfTime(Player::O),
            Self::AgreedDraw => EarlyEnd::AgreedDraw,
        }
    }
}
