//! An achievement as one line of JSON.

use serde::{Deserialize, Serialize};

use super::json;
use super::rules::StoredRules;
use crate::learn::{Achievement, DailyEffort, Difficulty};
use crate::record::Dated;
use crate::store::Problem;

const LATEST_VERSION: u64 = 2;

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u64,
    time: u64,
    #[serde(flatten)]
    entry: Entry,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "solved", rename_all = "lowercase")]
enum Entry {
    Lesson {
        name: String,
    },
    Puzzle {
        #[serde(flatten)]
        rules: StoredRules,
        clean: bool,
        difficulty: Option<u8>,
    },
    #[serde(rename = "no")]
    Miss {
        #[serde(flatten)]
        rules: StoredRules,
        difficulty: u8,
    },
    Daily {
        date: String,
    },
    #[serde(rename = "not-yet")]
    DailyEffort {
        date: String,
        failures: u16,
        hint: bool,
    },
    Mistake {
        position: String,
        clean: bool,
    },
    Chain,
    #[serde(rename = "daily-deal")]
    DailyDeal {
        date: String,
    },
}

pub fn line(achievement: &Achievement, time: u64) -> String {
    // A line has the earliest version that knows its kind.
    let version = match achievement {
        Achievement::Miss { .. } | Achievement::Chain | Achievement::DailyDeal(_) => 2,
        _ => 1,
    };
    json::line(&Stored { version, time, entry: Entry::of(achievement.clone()) })
}

pub fn read(line: &[u8]) -> Result<Dated<Achievement>, Problem> {
    if let Some(stored) = json::parse::<Stored>(line)
        && (1..=LATEST_VERSION).contains(&stored.version)
        && let Some(achievement) = stored.entry.achievement()
    {
        return Ok(Dated { time: stored.time, item: achievement });
    }
    Err(json::why_unreadable(line, LATEST_VERSION))
}

impl Entry {
    fn of(achievement: Achievement) -> Self {
        match achievement {
            Achievement::Lesson(name) => Self::Lesson { name },
            Achievement::Puzzle { rules, is_clean, difficulty } => Self::Puzzle {
                rules: StoredRules::of(rules),
                clean: is_clean,
                difficulty: difficulty.map(Difficulty::get),
            },
            Achievement::Miss { rules, difficulty } => {
                Self::Miss { rules: StoredRules::of(rules), difficulty: difficulty.get() }
            }
            Achievement::Chain => Self::Chain,
            Achievement::DailyDeal(day) => Self::DailyDeal { date: day.to_string() },
            Achievement::Daily(day) => Self::Daily { date: day.to_string() },
            Achievement::DailyEffort(day, effort) => Self::DailyEffort {
                date: day.to_string(),
                failures: effort.failures.try_into().unwrap_or(u16::MAX),
                hint: effort.had_hint,
            },
            Achievement::Mistake { key, is_clean } => {
                Self::Mistake { position: key, clean: is_clean }
            }
        }
    }

    fn achievement(self) -> Option<Achievement> {
        let achievement = match self {
            Self::Lesson { name } => Achievement::Lesson(name),
            Self::Puzzle { rules, clean, difficulty } => Achievement::Puzzle {
                rules: rules.rules()?,
                is_clean: clean,
                difficulty: difficulty.map(read_difficulty),
            },
            Self::Miss { rules, difficulty } => {
                Achievement::Miss { rules: rules.rules()?, difficulty: read_difficulty(difficulty) }
            }
            Self::Chain => Achievement::Chain,
            Self::DailyDeal { date } => Achievement::DailyDeal(date.parse().ok()?),
            Self::Daily { date } => Achievement::Daily(date.parse().ok()?),
            Self::DailyEffort { date, failures, hint } => {
                let effort = DailyEffort { failures: failures.into(), had_hint: hint };
                Achievement::DailyEffort(date.parse().ok()?, effort)
            }
            Self::Mistake { position, clean } => {
                Achievement::Mistake { key: position, is_clean: clean }
            }
        };
        Some(achievement)
    }
}

fn read_difficulty(number: u8) -> Difficulty {
    Difficulty::new(number.into())
}
