//! What is kept of a finished card game, and what such games add up to.

use serde::{Deserialize, Serialize};

use crate::crown::{Seat, Set, Victory};
use crate::record::GameId;
use crate::settings::{Choice, CrownLevel};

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
