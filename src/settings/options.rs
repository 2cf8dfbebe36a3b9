//! The settings that are one of a few named values.

use strum::{IntoStaticStr, VariantArray};

use crate::tictactoe::{Cell, Player};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Language {
    /// That of the locale.
    #[default]
    Auto,
    En,
    Ja,
}

impl Language {
    pub fn or(self, locale: Self) -> Self {
        if self == Self::Auto { locale } else { self }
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

/// How well the card game's bots play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum CrownLevel {
    Easy,
    #[default]
    Medium,
    Hard,
}
