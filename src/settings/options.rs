//! The settings that are one of a few named values.

use strum::{IntoStaticStr, VariantArray};

use crate::boards::grid::Shape;
use crate::boards::rules::{Digits, INDEX_DIGITS};
use crate::boards::tictactoe::Cell;
use crate::boards::{Player, Rules, Spot};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Language {
    /// The language of the locale.
    #[default]
    Auto,
    En,
    Ja,
}

impl Language {
    /// This language, or the locale's if none has been chosen.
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
    /// The digits run from 0 at the top left.
    #[default]
    Index,
    /// The digits run from 1 at the top left.
    Phone,
    /// The digits run from 1 at the bottom left.
    Numpad,
}

impl KeyLayout {
    /// The keys of the nine cells, row by row from the top.
    pub fn digits(self) -> Digits {
        match self {
            Self::Index => INDEX_DIGITS,
            Self::Phone => "123456789",
            Self::Numpad => "789456123",
        }
    }

    /// The key for one of the nine places, be it a cell or a small board of Ultimate.
    pub fn digit(self, place: usize) -> &'static str {
        &self.digits()[place..=place]
    }

    pub fn cell(self, key: char) -> Option<Cell> {
        self.digits().find(key).and_then(Cell::new)
    }

    pub fn range(self) -> String {
        Rules::CLASSIC.label_range(self.digits())
    }
}

/// What the cells of a board are called, which is always what picks them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Naming {
    pub rules: Rules,
    pub keys: KeyLayout,
}

impl Naming {
    pub fn of(self, spot: Spot) -> String {
        self.rules.label(spot, self.keys.digits())
    }

    pub fn spot(self, label: &str) -> Option<Spot> {
        self.rules.spot_labelled(label, self.keys.digits())
    }

    pub fn range(self) -> String {
        self.rules.label_range(self.keys.digits())
    }
}

/// The boards that the menu offers, by name.
pub fn featured_boards() -> Vec<(&'static str, Rules)> {
    let misere = Rules::CLASSIC.varied(None, true).unwrap_or_default();
    vec![
        ("classic", Rules::CLASSIC),
        ("misere", misere),
        ("grid-4x4", grid(4, 4, 4)),
        ("grid-5x5", grid(5, 5, 4)),
        ("grid-6x5", grid(6, 5, 4)),
        ("grid-9x9", grid(9, 9, 5)),
        ("gomoku", Rules::GOMOKU),
        ("ultimate", Rules::Ultimate),
    ]
}

fn grid(width: usize, height: usize, line: usize) -> Rules {
    Shape::new(width, height, Some(line), false).map(Rules::Grid).unwrap_or_default()
}

/// A game that can be chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum GameKind {
    Board(Rules),
    Crown,
}

impl Default for GameKind {
    fn default() -> Self {
        Self::Board(Rules::default())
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

/// Who plays the other side of a board game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Opponent {
    #[default]
    Machine,
    /// A second person at this keyboard.
    Person,
    /// A friend whose program is connected to this one.
    Network,
    /// A friend who is sent the game's code after each move.
    Message,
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

/// The character of the card game's bots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum CrownStyle {
    Rush,
    Engine,
    Attack,
    /// Each bot has a different one of the other styles.
    Mixed,
}
