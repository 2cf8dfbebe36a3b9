//! Words for what is stored: warnings about files, and the age of games.

use std::path::Path;

use super::{Msg, Text, printable};
use crate::store::{Problem, Warning};

impl Text {
    /// A warning, with its file called `name`.
    pub fn warning(&self, warning: &Warning, name: &Path) -> String {
        let fill = |msg, key: &str, allowed: &[String]| {
            let key: String = key.chars().take(40).collect();
            self.fill(msg, [("key", key.into()), ("allowed", self.list(allowed).into())])
        };
        let problem = match &warning.problem {
            Problem::BadValue { key, allowed } => fill(Msg::BadValue, key, allowed),
            Problem::UnknownKey { key, allowed } => fill(Msg::UnknownKey, key, allowed),
            Problem::NotAKey { key } => fill(Msg::NotAKey, key, &[]),
            Problem::KeyTaken { key } => fill(Msg::KeyTaken, key, &[]),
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
            Problem::CannotSaveSettings(cause) => {
                self.fill(Msg::CannotSaveSettings, [("cause", cause.into())])
            }
        };
        let line = warning.line.map(|line| format!(":{line}")).unwrap_or_default();
        printable(&format!("{}{line}: {problem}", name.display()))
    }

    /// The first warning in a form short enough for the status bar, and how many more there are.
    pub(super) fn warnings(&self, warnings: &[Warning]) -> String {
        let [first, rest @ ..] = warnings else { return String::new() };
        let words = self.warning(first, Path::new(first.path.file_name().unwrap_or_default()));
        if rest.is_empty() { words } else { format!("{words} (+{})", rest.len()) }
    }

    pub fn age(&self, milliseconds: u64) -> String {
        let (unit, count) = match milliseconds / 60_000 {
            0 => ("now", 0),
            minutes @ ..60 => ("minutes", minutes),
            minutes @ ..1440 => ("hours", minutes / 60),
            minutes => ("days", minutes / 1440),
        };
        self.fill(Msg::Age, [("unit", unit.into()), ("count", count.into())])
    }
}
