//! The level that somebody asks for, as flags and files write it.

use std::fmt;
use std::str::FromStr;

use super::Choice;
use crate::boards::{Ladder, Level, Rules, Rung, Skill};
use crate::decode::narrow;

const AUTO: &str = "auto";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LevelChoice {
    /// Each game's level follows from the results so far.
    Auto,
    Fixed(Skill),
}

/// A kind of board larger than 3×3. Each kind has a level of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LargeBoard {
    Ultimate,
    Gomoku,
    Other,
}

/// One value for each kind of [`LargeBoard`], in their order.
pub type ByLargeBoard<T> = [T; 3];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnknownLevel;

impl LargeBoard {
    pub fn of(rules: Rules) -> Option<Self> {
        match Ladder::of(rules) {
            Some(Ladder::Ultimate) => Some(Self::Ultimate),
            Some(Ladder::Gomoku) => Some(Self::Gomoku),
            None if rules.is_three_by_three() => None,
            None => Some(Self::Other),
        }
    }
}

impl LevelChoice {
    /// What it comes to on a board. A number means nothing without a ladder, and so gives way to
    /// the usual level there.
    pub fn on(self, rules: Rules) -> Self {
        let Self::Fixed(Skill::Rung(rung)) = self else { return self };
        match Ladder::of(rules) {
            Some(ladder) => Self::Fixed(ladder.skill(rung.number())),
            None => Self::default(),
        }
    }

    /// The choices that are words.
    pub fn names() -> Vec<String> {
        let mut names = Level::names();
        names.push(AUTO.to_owned());
        names
    }

    /// All that can be written, with the numbers as a range.
    pub fn allowed() -> Vec<String> {
        let mut allowed = Self::names();
        allowed.push(format!("1-{}", highest_number()));
        allowed
    }
}

fn highest_number() -> usize {
    Ladder::BOTH.into_iter().map(Ladder::height).max().unwrap_or_default()
}

impl Default for LevelChoice {
    fn default() -> Self {
        Level::default().into()
    }
}

impl From<Level> for LevelChoice {
    fn from(level: Level) -> Self {
        Self::Fixed(level.into())
    }
}

impl FromStr for LevelChoice {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Self, UnknownLevel> {
        let text: String = text.trim().chars().map(narrow).collect();
        if text.eq_ignore_ascii_case(AUTO) { Ok(Self::Auto) } else { text.parse().map(Self::Fixed) }
    }
}

impl FromStr for Skill {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Self, UnknownLevel> {
        let skill = match text.parse() {
            Ok(number) if number <= highest_number() => Rung::new(number).map(Self::Rung),
            _ => Level::from_name(text).map(Self::Named),
        };
        skill.ok_or(UnknownLevel)
    }
}

impl fmt::Display for LevelChoice {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Auto => formatter.write_str(AUTO),
            Self::Fixed(skill) => skill.fmt(formatter),
        }
    }
}

/// The level as `--level` takes it.
impl fmt::Display for Skill {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Named(level) => formatter.write_str(level.name()),
            Self::Rung(rung) => rung.number().fmt(formatter),
        }
    }
}

impl serde::Serialize for Skill {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl fmt::Display for UnknownLevel {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "possible values: {}", LevelChoice::allowed().join(", "))
    }
}

impl std::error::Error for UnknownLevel {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_level_is_read_as_people_type_it() {
        for (typed, written) in [("Hard", "hard"), (" AUTO", "auto"), ("７", "7"), ("07", "7")] {
            assert_eq!(typed.parse::<LevelChoice>().unwrap().to_string(), written);
        }
        for typed in ["", "0", "-1", "16", "300", "7.5", "expert"] {
            assert_eq!(typed.parse::<LevelChoice>(), Err(UnknownLevel), "{typed}");
        }
    }

    #[test]
    fn a_number_is_fitted_to_the_board() {
        let on = |typed: &str, rules| typed.parse::<LevelChoice>().unwrap().on(rules).to_string();
        assert_eq!(on("14", Rules::RENJU), "14");
        assert_eq!(on("14", Rules::Ultimate), "master");
        assert_eq!(on("14", Rules::CLASSIC), "medium");
    }
}
