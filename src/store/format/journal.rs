//! An achievement as one line of JSON.

use serde::{Deserialize, Serialize};

use super::{VERSION, unreadable, without_mark};
use crate::learn::Achievement;
use crate::record::Dated;
use crate::store::Problem;
use crate::tictactoe::Rules;
use crate::tictactoe::grid::Shape;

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
    Lesson { name: String },
    Puzzle { board: String, line: Option<usize>, misere: bool, clean: bool },
    Daily { date: String },
    Mistake { position: String, clean: bool },
}

pub fn line(achievement: &Achievement, time: u64) -> String {
    let entry = match achievement.clone() {
        Achievement::Lesson(name) => Entry::Lesson { name },
        Achievement::Puzzle { rules, is_clean } => Entry::Puzzle {
            board: rules.to_string(),
            line: rules.shape().map(Shape::line),
            misere: rules.shape().is_some_and(Shape::is_misere),
            clean: is_clean,
        },
        Achievement::Daily(day) => Entry::Daily { date: day.to_string() },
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
    checked.ok_or_else(|| unreadable(line))
}

impl Entry {
    fn achievement(self) -> Option<Achievement> {
        Some(match self {
            Self::Lesson { name } => Achievement::Lesson(name),
            Self::Puzzle { board, line, misere, clean } => {
                let rules = board.parse::<Rules>().ok()?.varied(line, misere).ok()?;
                Achievement::Puzzle { rules, is_clean: clean }
            }
            Self::Daily { date } => Achievement::Daily(date.parse().ok()?),
            Self::Mistake { position, clean } => {
                Achievement::Mistake { key: position, is_clean: clean }
            }
        })
    }
}
