//! Words for what is stored: warnings about files, and the age of games.

use std::path::Path;

use super::{Msg, Text, printable};
use crate::store::{Problem, Warning};

/// The most characters of a key from a file that a warning repeats.
const LONGEST_KEY: usize = 40;

// These lengths of time are in milliseconds.
const MINUTE: u64 = 60_000;
const HOUR: u64 = 60 * MINUTE;
const DAY: u64 = 24 * HOUR;

impl Text {
    /// A warning, with its file called `name`.
    pub fn warning(&self, warning: &Warning, name: &Path) -> String {
        let line = warning.line.map(|line| format!(":{line}")).unwrap_or_default();
        let problem = self.file_problem(&warning.problem);
        printable(&format!("{}{line}: {problem}", name.display()))
    }

    /// The count of a file's warnings that are not shown.
    pub fn more_warnings(&self, count: usize, name: &Path) -> String {
        printable(&format!("{}: {}", name.display(), self.counted(Msg::MoreProblems, count)))
    }

    fn file_problem(&self, problem: &Problem) -> String {
        match problem {
            Problem::BadValue { key, allowed } => self.key_problem(Msg::BadValue, key, allowed),
            Problem::UnknownKey { key, allowed } => self.key_problem(Msg::UnknownKey, key, allowed),
            Problem::NotAKey { key } => self.key_problem(Msg::NotAKey, key, &[]),
            Problem::KeyTaken { key } => self.key_problem(Msg::KeyTaken, key, &[]),
            Problem::Syntax => self.say(Msg::Syntax),
            Problem::NotRewritten => self.say(Msg::NotRewritten),
            Problem::NotAValue { key } => self.fill(Msg::NotAValue, [("key", (*key).into())]),
            Problem::Damaged => self.say(Msg::Damaged),
            Problem::Newer => self.say(Msg::Newer),
            Problem::TooLarge { limit_kib } => {
                self.fill(Msg::TooLarge, [("limit", limit_kib.into())])
            }
            Problem::CannotRead(cause) => self.fill(Msg::CannotRead, [("cause", cause.into())]),
            Problem::CannotSave(cause) => self.fill(Msg::CannotSave, [("cause", cause.into())]),
            Problem::HasChanged => self.say(Msg::HasChanged),
            Problem::CannotWrite(cause) => self.fill(Msg::CannotWrite, [("cause", cause.into())]),
            Problem::CannotSaveSettings(cause) => {
                self.fill(Msg::CannotSaveSettings, [("cause", cause.into())])
            }
        }
    }

    fn key_problem(&self, msg: Msg, key: &str, allowed: &[String]) -> String {
        let key: String = key.chars().take(LONGEST_KEY).collect();
        self.fill(msg, [("key", key.into()), ("allowed", self.list(allowed).into())])
    }

    /// The first warning in a form short enough for the status bar, and how many more there are.
    pub(super) fn warnings(&self, warnings: &[Warning]) -> String {
        let [first, rest @ ..] = warnings else { return String::new() };
        let file_name = first.path.file_name().unwrap_or_default();
        let words = self.warning(first, Path::new(file_name));
        if rest.is_empty() { words } else { format!("{words} (+{})", rest.len()) }
    }

    pub fn age(&self, milliseconds: u64) -> String {
        let (unit, count) = match milliseconds {
            ..MINUTE => ("now", 0),
            MINUTE..HOUR => ("minutes", milliseconds / MINUTE),
            HOUR..DAY => ("hours", milliseconds / HOUR),
            DAY.. => ("days", milliseconds / DAY),
        };
        self.fill(Msg::Age, [("unit", unit.into()), ("count", count.into())])
    }
}
