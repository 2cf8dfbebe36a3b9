//! A card game as it is remembered.

use serde::{Deserialize, Serialize};

use super::GameId;
use crate::crown::{Event, Game, Seat, Set, Victory};
use crate::settings::{Choice, CrownLevel};

/// How many events the log keeps.
const LOG_LENGTH: usize = 400;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CrownRecord {
    /// These two are as in [`super::Record`].
    pub id: GameId,
    pub origin: GameId,
    pub game: Game,
    pub user: Seat,
    pub level: CrownLevel,
    /// The bots' seed.
    pub seed: u64,
    pub helped: bool,
    /// The latest events.
    pub log: Vec<Event>,
    /// Every seat's points at the end of each round.
    pub points: Vec<Vec<i32>>,
    /// In the guided game, the number of steps done.
    pub lesson: Option<usize>,
}

/// What the history keeps of a finished game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CrownSummary {
    pub id: GameId,
    pub origin: GameId,
    pub level: CrownLevel,
    pub set: Set,
    pub user: Seat,
    pub result: CrownResult,
    pub by: Victory,
    pub rounds: u32,
    /// By seat.
    pub points: Vec<i32>,
    pub helped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CrownResult {
    Won,
    Drawn,
    Lost,
}

impl CrownRecord {
    /// 0 for the user, and for the bots 1 and up, in order of play after the user.
    pub fn number_of(&self, seat: Seat) -> usize {
        let players = self.game.seats().count();
        (seat.index() + players - self.user.index()) % players
    }

    pub fn points_now(&self) -> Vec<i32> {
        self.game.seats().map(|seat| self.game.view(self.user).points(seat)).collect()
    }

    pub fn round(&self) -> u32 {
        self.game.seats().map(|seat| self.game.view(self.user).turns(seat)).max().unwrap_or(0)
    }

    /// Adds the events of the answer just given.
    pub fn note(&mut self, events: Vec<Event>) {
        if self.round() as usize > self.points.len() + 1 || events.contains(&Event::Ended) {
            self.points.push(self.points_now());
        }
        self.log.extend(events);
        self.log.drain(..self.log.len().saturating_sub(LOG_LENGTH));
    }

    /// Whether the user has done anything, so that there is something to lose.
    pub fn is_begun(&self) -> bool {
        self.round() > 1
            || self
                .log
                .iter()
                .any(|event| matches!(event, Event::Did(seat, ..) if *seat == self.user))
    }

    pub fn summary(&self) -> Option<CrownSummary> {
        let ending = self.game.ending()?;
        let (points, view) = (self.points_now(), self.game.view(self.user));
        let leads = !view.is_out(self.user)
            && view.rivals().all(|rival| view.points(rival) <= view.points(self.user));
        let result = match ending.winner {
            Some(winner) if winner == self.user => CrownResult::Won,
            None if leads => CrownResult::Drawn,
            _ => CrownResult::Lost,
        };
        let Self { id, origin, level, user, helped, .. } = *self;
        Some(CrownSummary {
            id,
            origin,
            level,
            set: view.set(),
            user,
            result,
            by: ending.by,
            rounds: self.round(),
            points,
            helped,
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct CrownStatistics {
    #[serde(flatten)]
    pub total: CrownResults,
    pub levels: Vec<CrownLevelResults>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct CrownResults {
    pub games: usize,
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
    pub helped: usize,
    /// The fewest rounds that a win took.
    pub fastest_win: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct CrownLevelResults {
    pub level: &'static str,
    #[serde(flatten)]
    pub results: CrownResults,
}

impl CrownStatistics {
    pub fn of(games: &[&CrownSummary]) -> Self {
        let results = |level: Option<CrownLevel>| {
            let games =
                || games.iter().filter(|game| level.is_none_or(|level| game.level == level));
            let ending = |result| games().filter(move |game| game.result == result);
            CrownResults {
                games: games().count(),
                won: ending(CrownResult::Won).count(),
                drawn: ending(CrownResult::Drawn).count(),
                lost: ending(CrownResult::Lost).count(),
                helped: games().filter(|game| game.helped).count(),
                fastest_win: ending(CrownResult::Won).map(|game| game.rounds).min(),
            }
        };
        let levels = CrownLevel::ALL
            .iter()
            .map(|&level| CrownLevelResults { level: level.name(), results: results(Some(level)) });
        Self {
            total: results(None),
            levels: levels.filter(|level| level.results.games > 0).collect(),
        }
    }
}
