//! A game on a board, as it is stored.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::people::{StoredLink, StoredPeople};
use super::rules::StoredRules;
use crate::boards::{Game, Level, Player};
use crate::record::{Accuracy, Clock, EarlyEnd, Ids, Record, Sides, Swap2, TimeControl};
use crate::rng::hexadecimal;
use crate::settings::Choice;

/// Far more than any clock can gather, and far too little to overflow.
const LONGEST_MS: u64 = 1 << 32;

#[derive(Serialize, Deserialize)]
pub struct TicTacToe {
    #[serde(flatten)]
    rules: StoredRules,
    /// Absent between two people.
    machine: Option<Machine>,
    #[serde(with = "hexadecimal")]
    seed: u64,
    moves: String,
    helped: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub accuracy: Option<Accuracy>,
    #[serde(skip_serializing_if = "Option::is_none")]
    swap2: Option<StoredSwap2>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<StoredClock>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ending: Option<StoredEnding>,
    #[serde(skip_serializing_if = "Option::is_none")]
    people: Option<StoredPeople>,
    #[serde(skip_serializing_if = "Option::is_none")]
    link: Option<StoredLink>,
}

#[derive(Serialize, Deserialize)]
struct Machine {
    level: String,
    opens: bool,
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

/// In milliseconds.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct StoredClock {
    base: u64,
    increment: u64,
    left: [u64; 2],
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StoredEnding {
    XResigned,
    OResigned,
    XOutOfTime,
    OOutOfTime,
    AgreedDraw,
}

impl TicTacToe {
    pub fn of(record: &Record, accuracy: Option<Accuracy>) -> Self {
        let opens = !record.sides.is_at_keyboard(Player::X);
        let ms = |time: Duration| time.as_millis() as u64;
        Self {
            rules: StoredRules::of(record.game.rules()),
            machine: record
                .sides
                .level()
                .map(|level| Machine { level: level.name().into(), opens }),
            seed: record.seed,
            moves: record.game.to_string(),
            helped: record.helped,
            accuracy,
            people: StoredPeople::of(record.sides),
            link: record.link.as_deref().and_then(StoredLink::of),
            swap2: record.swap2.map(|swap2| match swap2 {
                Swap2::Offer => StoredSwap2::Offer,
                Swap2::CounterOffer => StoredSwap2::CounterOffer,
                Swap2::Settled { stones: 3, is_swapped: false } => StoredSwap2::KeptAtThree,
                Swap2::Settled { stones: 3, is_swapped: true } => StoredSwap2::SwappedAtThree,
                Swap2::Settled { is_swapped: false, .. } => StoredSwap2::KeptAtFive,
                Swap2::Settled { is_swapped: true, .. } => StoredSwap2::SwappedAtFive,
            }),
            clock: record.clock.map(|Clock { control, left }| StoredClock {
                base: ms(control.base),
                increment: ms(control.increment),
                left: left.map(ms),
            }),
            ending: record.ending.map(|ending| match ending {
                EarlyEnd::Resigned(Player::X) => StoredEnding::XResigned,
                EarlyEnd::Resigned(Player::O) => StoredEnding::OResigned,
                EarlyEnd::OutOfTime(Player::X) => StoredEnding::XOutOfTime,
                EarlyEnd::OutOfTime(Player::O) => StoredEnding::OOutOfTime,
                EarlyEnd::AgreedDraw => StoredEnding::AgreedDraw,
            }),
        }
    }

    /// The earliest version that can hold it, so that an older release can still read all it can.
    pub fn version(&self) -> u64 {
        let is_plain = self.rules.rule.is_none()
            && self.swap2.is_none()
            && self.clock.is_none()
            && self.ending.is_none()
            && self.people.is_none();
        if is_plain { 1 } else { 2 }
    }

    /// The moves are replayed through the rules, so no file can make an illegal board.
    pub fn record(&self, [id, origin]: Ids) -> Option<Record> {
        let sides = match &self.machine {
            Some(Machine { level, opens }) => {
                let user = if *opens { Player::O } else { Player::X };
                Sides::against_machine(Level::from_name(level)?, user)
            }
            None => self.people.as_ref().map_or(Sides::TWO_PEOPLE, StoredPeople::sides),
        };
        let game = Game::replay(self.rules.rules()?, &self.moves).ok()?;
        let swap2 = self.swap2.map(|stored| match stored {
            StoredSwap2::Offer => Swap2::Offer,
            StoredSwap2::CounterOffer => Swap2::CounterOffer,
            StoredSwap2::KeptAtThree => Swap2::Settled { stones: 3, is_swapped: false },
            StoredSwap2::SwappedAtThree => Swap2::Settled { stones: 3, is_swapped: true },
            StoredSwap2::KeptAtFive => Swap2::Settled { stones: 5, is_swapped: false },
            StoredSwap2::SwappedAtFive => Swap2::Settled { stones: 5, is_swapped: true },
        });
        swap2.is_none_or(|swap2| swap2.fits(&game)).then_some(())?;
        let link = match &self.link {
            Some(link) => Some(link.link().filter(|_| sides.has_friend())?.into()),
            None => None,
        };
        let time = |ms: u64| Duration::from_millis(ms.min(LONGEST_MS));
        let clock = self.clock.map(|StoredClock { base, increment, left }| Clock {
            control: TimeControl { base: time(base), increment: time(increment) },
            left: left.map(time),
        });
        let ending = self.ending.map(|ending| match ending {
            StoredEnding::XResigned => EarlyEnd::Resigned(Player::X),
            StoredEnding::OResigned => EarlyEnd::Resigned(Player::O),
            StoredEnding::XOutOfTime => EarlyEnd::OutOfTime(Player::X),
            StoredEnding::OOutOfTime => EarlyEnd::OutOfTime(Player::O),
            StoredEnding::AgreedDraw => EarlyEnd::AgreedDraw,
        });
        Some(Record {
            id,
            origin,
            sides,
            seed: self.seed,
            game,
            helped: self.helped,
            swap2,
            clock,
            ending,
            link,
        })
    }
}
