//! The card game's part of the stored format.

mod stored;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::crown::state::Table;
use crate::crown::{Event, Game, Seat, Set, Victory};
use crate::record::{Company, CrownRecord, CrownResult, CrownSummary, History, Ids};
use crate::rng::hexadecimal;
use crate::settings::{Choice, CrownLevel, CrownStyle};

/// How many events are stored. A history gives back the rest.
const LOG_LENGTH: usize = 400;

#[derive(Serialize, Deserialize)]
pub struct Unfinished {
    level: String,
    /// The first person's seat at the deal.
    user: Seat,
    /// Left out for one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    people: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    style: Option<String>,
    #[serde(with = "hexadecimal")]
    seed: u64,
    helped: bool,
    lesson: Option<usize>,
    points: Vec<Vec<i16>>,
    /// The state and not the moves, so that correcting a card cannot break a saved game.
    #[serde(with = "stored::Table")]
    table: Table,
    #[serde(with = "stored::events")]
    log: Vec<Event>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    history: Option<StoredHistory>,
}

#[derive(Serialize, Deserialize)]
struct StoredHistory {
    #[serde(with = "hexadecimal")]
    deal: u64,
    answers: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
pub struct Summary {
    level: String,
    set: Set,
    user: Seat,
    #[serde(with = "stored::CrownResult")]
    result: CrownResult,
    #[serde(with = "stored::Victory")]
    by: Victory,
    rounds: u32,
    points: Vec<i32>,
    helped: bool,
}

impl Unfinished {
    pub fn of(record: &CrownRecord) -> Self {
        let CrownRecord { company, seed, helped, lesson, .. } = *record;
        let points = record
            .points
            .iter()
            .map(|round| round.iter().map(|&points| points as i16).collect())
            .collect();
        Self {
            level: record.level.name().into(),
            user: company.seat.unwrap_or_default(),
            people: Some(company.people).filter(|&people| people > 1),
            style: company.style.map(|style| style.name().into()),
            seed,
            helped,
            lesson,
            points,
            table: record.game.snapshot(),
            log: record.log[record.log.len().saturating_sub(LOG_LENGTH)..].to_vec(),
            history: record
                .history
                .clone()
                .map(|History { deal, answers }| StoredHistory { deal, answers }),
        }
    }

    /// The first version has none of the variants, and its guided game was of the first set.
    pub fn version(&self) -> u64 {
        let Table { set, no_rares, chosen_hands, .. } = self.table;
        let is_plain = self.people.is_none()
            && self.style.is_none()
            && !no_rares
            && !chosen_hands
            && (self.lesson.is_none() || set == Set::default());
        if is_plain { version_of(set) } else { 2 }
    }

    pub fn record(self, [id, origin]: Ids) -> Option<CrownRecord> {
        let Self { user, seed, helped, lesson, log, .. } = self;
        let game = Game::restore(self.table)
            .filter(|game| game.ending().is_none() && game.seats().any(|seat| seat == user))?;
        let points = self
            .points
            .into_iter()
            .map(|round| round.into_iter().map(i32::from).collect())
            .collect();
        let people = Some(self.people.unwrap_or(1))
            .filter(|people| (1..=game.seats().count()).contains(people))?;
        let style = match self.style {
            Some(name) => Some(CrownStyle::from_name(&name)?),
            None => None,
        };
        let mut record = CrownRecord {
            id,
            origin,
            user: game.seats().find(|&seat| game.view(seat).chair(seat) == user)?,
            game,
            company: Company { people, seat: Some(user), style },
            level: CrownLevel::from_name(&self.level)?,
            seed,
            helped,
            log,
            points,
            lesson,
            history: self.history.map(|StoredHistory { deal, answers }| History { deal, answers }),
        };
        match record.replay(|_, _| ()) {
            Some(replayed) => record.log = replayed.log,
            None => record.history = None,
        }
        Some(record)
    }
}

fn version_of(set: Set) -> u64 {
    if Set::all().contains(&set) { 1 } else { 2 }
}

impl Summary {
    pub fn version(&self) -> u64 {
        version_of(self.set)
    }

    pub fn of(summary: &CrownSummary) -> Self {
        let CrownSummary { set, user, result, by, rounds, helped, .. } = *summary;
        Self {
            level: summary.level.name().into(),
            set,
            user,
            result,
            by,
            rounds,
            points: summary.points.clone(),
            helped,
        }
    }

    pub fn summary(self, [id, origin]: Ids) -> Option<CrownSummary> {
        let Self { set, user, result, by, rounds, points, helped, level } = self;
        Some(CrownSummary {
            id,
            origin,
            level: CrownLevel::from_name(&level)?,
            set,
            user,
            result,
            by,
            rounds,
            points,
            helped,
        })
    }
}
