//! An achievement as one line of JSON.

use serde::{Deserialize, Serialize};

use super::{StoredRules, unreadable, without_mark};
use crate::learn::{Achievement, DailyEffort};
use crate::record::Dated;
use crate::store::Problem;

const VERSION: u64 = 1;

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
}

pub fn line(achievement: &Achievement, time: u64) -> String {
    let entry = match achievement.clone() {
        Achievement::Lesson(name) => Entry::Lesson { name },
        Achievement::Puzzle { rules, is_clean } => {
            Entry::Puzzle { rules: StoredRules::of(rules), clean: is_clean }
        }
        Achievement::Daily(day) => Entry::Daily { date: day.to_string() },
        Achievement::DailyEffort(day, DailyEffort { failures, had_hint }) => Entry::DailyEffort {
            date: day.to_string(),
            failures: failures.try_into().unwrap_or(u16::MAX),
            hint: had_hint,
        },
        Achievement::Mistake { key, is_clean } => Entry::Mistake { position: key, clean: is_clean },
    };
    serde_json::to_string(&Stored { version: VERSION, time, entry })
        .expect("these types always serialise")
        + "\n"
}

pub fn read(line: &[u8]) -> Result<Dated<Achievement>, Problem> {
    let line = without_mark(line);
    let stored =
        serde_json::from_slice::<Stored>(line).ok().filter(|stored| stored.version == VERSION);
    let checked = stored
        .and_then(|Stored { time, entry, .. }| Some(Dated { time, item: entry.achievement()? }));
    checked.ok_or_else(|| unreadable(line, VERSION))
}

impl Entry {
    fn achievement(self) -> Option<Achievement> {
        Some(match self {
            Self::Lesson { name } => Achievement::Lesson(name),
            Self::Puzzle { rules, clean } => {
                Achievement::Puzzle { rules: rules.rules()?, is_clean: clean }
            }
            Self::Daily { date } => Achievement::Daily(date.parse().ok()?),
            Self::DailyEffort { date, failures, hint } => Achievement::DailyEffort(
                date.parse().ok()?,
                DailyEffort { failures: failures.into(), had_hint: hint },
            ),
            Self::Mistake { position, clean } => {
                Achievement::Mistake { key: position, is_clean: clean }
            }
        })
    }
}
