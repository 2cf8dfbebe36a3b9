//! What is kept of a finished card game, and what such games add up to.

use serde::{Deserialize, Serialize};

use super::Deal;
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
    /// The final points of each seat.
    pub points: Vec<i32>,
    pub helped: bool,
    /// The first releases did not keep this.
    pub deal: Option<Box<Deal>>,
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
        let mut levels = Vec::new();
        for &level in CrownLevel::ALL {
            let results =
                CrownResults::of(games.iter().copied().filter(|game| game.level == level));
            if results.games > 0 {
                levels.push(CrownLevelResults { level: level.name(), results });
            }
        }
        Self { total: CrownResults::of(games.iter().copied()), levels }
    }
}

impl CrownResults {
    fn of<'a>(games: impl Iterator<Item = &'a CrownSummary>) -> Self {
        let mut results = Self::default();
        for game in games {
            results.add(game);
        }
        results
    }

    fn add(&mut self, game: &CrownSummary) {
        self.games += 1;
        if game.helped {
            self.helped += 1;
        }
        match game.result {
            CrownResult::Won => {
                self.won += 1;
                if self.fastest_win.is_none_or(|fastest| game.rounds < fastest) {
                    self.fastest_win = Some(game.rounds);
                }
            }
            CrownResult::Drawn => self.drawn += 1,
            CrownResult::Lost => self.lost += 1,
        }
    }
}
