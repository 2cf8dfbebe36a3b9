//! The user's choices, as plain types.

use std::time::Duration;

use strum::{IntoStaticStr, VariantArray};

use crate::tictactoe::engine::Level;
use crate::tictactoe::{Cell, Player};

/// A setting with a fixed list of named values. Flags and the menu both work from this list.
pub trait Choice: Copy + PartialEq + 'static {
    const ALL: &'static [Self];

    fn name(self) -> &'static str;

    fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|choice| choice.name().eq_ignore_ascii_case(name))
    }

    /// The value `step` places along the list, going round at the ends.
    fn stepped(self, step: isize) -> Self {
        stepped(Self::ALL, &self, step)
    }
}

/// The item `step` places from `current`, going round at the ends.
pub fn stepped<T: Clone + PartialEq>(items: &[T], current: &T, step: isize) -> T {
    let index = items.iter().position(|item| item == current).unwrap_or(0) as isize;
    items[(index + step).rem_euclid(items.len() as isize) as usize].clone()
}

impl<T: Copy + PartialEq + VariantArray + Into<&'static str>> Choice for T {
    const ALL: &'static [Self] = T::VARIANTS;

    fn name(self) -> &'static str {
        self.into()
    }
}

// Written out, so that the public `Level` does not carry strum's traits for good.
impl Choice for Level {
    const ALL: &'static [Self] = &[Self::Naive, Self::Easy, Self::Medium, Self::Hard, Self::Master];

    fn name(self) -> &'static str {
        match self {
            Self::Naive => "naive",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Master => "master",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub level: Level,
    pub marks: Marks,
    pub keys: KeyLayout,
    /// The pause before the machine answers.
    pub delay: Duration,
}

impl Settings {
    pub const MAX_DELAY_MS: u64 = 60_000;
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            level: Level::default(),
            marks: Marks::default(),
            keys: KeyLayout::default(),
            delay: Duration::from_millis(300),
        }
    }
}

/// The marks used against the machine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Marks {
    /// U for the user and M for the machine.
    #[default]
    Um,
    /// X for whoever opens, as on paper.
    Xo,
}

/// Which digit picks which cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum KeyLayout {
    #[default]
    Index,
    Phone,
    Numpad,
}

impl KeyLayout {
    pub fn key(self, cell: Cell) -> char {
        let keys = match self {
            Self::Index => b"012345678",
            Self::Phone => b"123456789",
            Self::Numpad => b"789456123",
        };
        char::from(keys[cell.index()])
    }

    pub fn cell(self, key: char) -> Option<Cell> {
        Cell::all().find(|&cell| self.key(cell) == key)
    }

    pub fn range(self) -> &'static str {
        match self {
            Self::Index => "0-8",
            Self::Phone | Self::Numpad => "1-9",
        }
    }
}

/// Who moves first against the machine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Opener {
    #[default]
    User,
    Machine,
    Alternate,
}

impl Opener {
    /// The user's side in a new game, given the side they had in the last one.
    pub fn side_of_user(self, previous: Option<Player>) -> Player {
        match self {
            Self::User => Player::X,
            Self::Machine => Player::O,
            Self::Alternate => previous.map_or(Player::X, Player::opponent),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Opponent {
    #[default]
    Machine,
    Person,
}
