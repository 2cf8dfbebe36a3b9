//! The card game's part of the stored format.

mod stored;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::crown::state::Table;
use crate::crown::{Event, Game, Seat, Set, Setup, Victory};
use crate::record::{Company, CrownRecord, CrownResult, CrownSummary, Deal, History, Ids};
use crate::rng::hexadecimal;
use crate::settings::{Choice, CrownLevel, CrownStyle};

/// How many events are stored. A history gives back the rest.
const LOG_LENGTH: usize = 400;
/// The version of the format that has the named sets, one person, and bots without styles.
const FIRST_VERSION: u64 = 1;
/// The version of the format that adds the variants, chosen sets, several people and styles.
const VARIANTS_VERSION: u64 = 2;

/// The stored form of a [`CrownRecord`].
#[derive(Serialize, Deserialize)]
pub struct Unfinished {
    level: String,
    /// The first person's seat at the deal.
    user: Seat,
    /// The number of people, which is left out if there is one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    people: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    style: Option<String>,
    #[serde(with = "hexadecimal")]
    seed: u64,
    helped: bool,
    lesson: Option<usize>,
    points: Vec<Vec<i16>>,
    /// The state is stored and not only the moves, so that correcting a card cannot break a saved
    /// game.
    #[serde(with = "stored::StoredTable")]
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

/// The stored form of a [`CrownSummary`].
#[derive(Serialize, Deserialize)]
pub struct Summary {
    level: String,
    set: Set,
    user: Seat,
    #[serde(with = "stored::StoredCrownResult")]
    result: CrownResult,
    #[serde(with = "stored::StoredVictory")]
    by: Victory,
    rounds: u32,
    points: Vec<i32>,
    helped: bool,
    /// A release that does not know this field still reads the result rightly.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    replay: Option<StoredDeal>,
}

#[derive(Serialize, Deserialize)]
struct StoredDeal {
    /// The user's seat at the deal.
    seat: Seat,
    style: Option<String>,
    dukes_only: bool,
    no_rares: bool,
    chosen_hands: bool,
    history: StoredHistory,
}

impl StoredDeal {
    fn of(deal: &Deal) -> Self {
        let Setup { dukes_only, no_rares, chosen_hands, .. } = deal.setup;
        let seat = deal.company.seat.unwrap_or_default();
        let style = deal.company.style.map(|style| style.name().into());
        Self {
            seat,
            style,
            dukes_only,
            no_rares,
            chosen_hands,
            history: StoredHistory::of(&deal.history),
        }
    }

    /// There is none if the seats or the style are not those of a game.
    fn deal(self, players: usize, set: Set) -> Option<Box<Deal>> {
        let Self { seat, style, dukes_only, no_rares, chosen_hands, history } = self;
        let setup = Setup { set, dukes_only, no_rares, chosen_hands, ..Setup::new(players).ok()? };
        let style = match style {
            Some(name) => Some(CrownStyle::from_name(&name)?),
            None => None,
        };
        let company = Company { people: 1, seat: Some(seat), style };
        (seat.index() < players)
            .then(|| Box::new(Deal { setup, company, history: history.history() }))
    }
}

impl StoredHistory {
    fn of(history: &History) -> Self {
        Self { deal: history.deal, answers: history.answers.clone() }
    }

    fn history(self) -> History {
        History { deal: self.deal, answers: self.answers }
    }
}

impl Unfinished {
    pub fn of(record: &CrownRecord) -> Self {
        let company = record.company;
        let first_stored_event = record.log.len().saturating_sub(LOG_LENGTH);
        Self {
            level: record.level.name().into(),
            user: company.seat.unwrap_or_default(),
            people: (company.people > 1).then_some(company.people),
            style: company.style.map(|style| style.name().into()),
            seed: record.seed,
            helped: record.helped,
            lesson: record.lesson,
            points: record.points.iter().map(|round| narrowed(round)).collect(),
            table: record.game.snapshot(),
            log: record.log[first_stored_event..].to_vec(),
            history: record.history.as_ref().map(StoredHistory::of),
        }
    }

    /// The earliest version of the format that can hold this game. The first version has none of
    /// the variants, and its guided game is of the first set.
    pub fn version(&self) -> u64 {
        let table = &self.table;
        let has_company = self.people.is_some() || self.style.is_some();
        let has_variant = table.no_rares || table.chosen_hands;
        let is_lesson_in_other_set = self.lesson.is_some() && table.set != Set::default();
        if has_company || has_variant || is_lesson_in_other_set {
            return VARIANTS_VERSION;
        }
        version_of(table.set)
    }

    /// The game that was stored, or `None` if this cannot be an unfinished game.
    pub fn record(mut self, Ids { id, origin }: Ids) -> Option<CrownRecord> {
        let company = self.company()?;
        let level = CrownLevel::from_name(&self.level)?;
        let game = Game::restore(self.table)?;
        if game.ending().is_some() {
            return None;
        }
        // The game can go on without an event that names a seat it lacks.
        let players = game.seats().count();
        self.log.retain(|event| event.seat().is_none_or(|seat| seat.index() < players));
        let mut record = CrownRecord {
            id,
            origin,
            user: game.seat_from_chair(self.user)?,
            game,
            company,
            level,
            seed: self.seed,
            helped: self.helped,
            log: self.log,
            points: self.points.iter().map(|round| widened(round)).collect(),
            lesson: self.lesson,
            history: self.history.map(StoredHistory::history),
        };
        // A history that leads to this game gives back the whole log. Any other is of no use.
        match record.replay(|_, _, _| ()) {
            Some(replayed) => record.log = replayed.log,
            None => record.history = None,
        }
        Some(record)
    }

    /// Who sits at the table, or `None` if they do not fit it or the style is unknown.
    fn company(&self) -> Option<Company> {
        let people = self.people.unwrap_or(1);
        if people == 0 || people > self.table.players.len() {
            return None;
        }
        let style = match &self.style {
            Some(name) => Some(CrownStyle::from_name(name)?),
            None => None,
        };
        Some(Company { people, seat: Some(self.user), style })
    }
}

fn narrowed(points: &[i32]) -> Vec<i16> {
    points.iter().map(|&points| points as i16).collect()
}

fn widened(points: &[i16]) -> Vec<i32> {
    points.iter().map(|&points| i32::from(points)).collect()
}

/// The earliest version of the format that knows this set.
fn version_of(set: Set) -> u64 {
    let has_name = Set::all().contains(&set);
    if has_name { FIRST_VERSION } else { VARIANTS_VERSION }
}

impl Summary {
    pub fn version(&self) -> u64 {
        version_of(self.set)
    }

    pub fn of(summary: &CrownSummary) -> Self {
        Self {
            level: summary.level.name().into(),
            set: summary.set,
            user: summary.user,
            result: summary.result,
            by: summary.by,
            rounds: summary.rounds,
            points: summary.points.clone(),
            helped: summary.helped,
            replay: summary.deal.as_deref().map(StoredDeal::of),
        }
    }

    /// The summary that was stored, or `None` if its level is unknown.
    pub fn summary(self, Ids { id, origin }: Ids) -> Option<CrownSummary> {
        Some(CrownSummary {
            id,
            origin,
            deal: self.replay.and_then(|deal| deal.deal(self.points.len(), self.set)),
            level: CrownLevel::from_name(&self.level)?,
            set: self.set,
            user: self.user,
            result: self.result,
            by: self.by,
            rounds: self.rounds,
            points: self.points,
            helped: self.helped,
        })
    }
}
