//! The card game's part of the stored format.

mod stored;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::crown::state::Table;
use crate::crown::{Event, Game, Seat, Set, Victory};
use crate::record::{CrownRecord, CrownResult, CrownSummary, Ids};
use crate::rng::hexadecimal;
use crate::settings::{Choice, CrownLevel};

#[derive(Serialize, Deserialize)]
pub struct Unfinished {
    level: String,
    user: Seat,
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
        let CrownRecord { user, seed, helped, lesson, .. } = *record;
        let points = record
            .points
            .iter()
            .map(|round| round.iter().map(|&points| points as i16).collect())
            .collect();
        Self {
            level: record.level.name().into(),
            user,
            seed,
            helped,
            lesson,
            points,
            table: record.game.snapshot(),
            log: record.log.clone(),
        }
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
        Some(CrownRecord {
            id,
            origin,
            game,
            user,
            level: CrownLevel::from_name(&self.level)?,
            seed,
            helped,
            log,
            points,
            lesson,
        })
    }
}

impl Summary {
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
