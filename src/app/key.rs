//! Keys, free of any terminal library.

use crate::decode;

/// The letters of other layouts, key for key.
const LATIN: &str = "qwertyuiopasdfghjklzxcvbnm/";
const OTHER_LAYOUTS: [&str; 3] = [
    "йцукенгшщзфывапролдячсмить",
    "たていすかんなにらせちとしはきくまのりつさそひこみもめ",
    "タテイスカンナニラセチトシハキクマノリツサソヒコミモメ",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Arrow(Direction),
    PageUp,
    PageDown,
    Home,
    End,
    Enter,
    Esc,
    Backspace,
    Tab,
    /// Shift-Tab.
    BackTab,
    /// Ctrl-C.
    Interrupt,
    /// Ctrl-D.
    EndOfInput,
    /// Ctrl-U.
    ClearLine,
    /// A key that is never bound, such as F5.
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Key {
    /// The key for a typed character. A full-width form stands for the plain one.
    pub fn typed(character: char) -> Self {
        Self::Char(decode::narrow(character))
    }

    /// The key as it would be without Caps Lock, on a Latin layout, and without a Japanese input
    /// method, which sends a dot for the slash.
    pub(super) fn plain(self) -> Self {
        let Self::Char(typed) = self else { return self };
        if typed.is_ascii() {
            return Self::Char(typed.to_ascii_lowercase());
        }
        let character = typed.to_lowercase().next().unwrap_or(typed);
        let latin =
            |layout: &&str| LATIN.chars().nth(layout.chars().position(|key| key == character)?);
        Self::Char(match character {
            '・' => '/',
            _ => OTHER_LAYOUTS.iter().find_map(latin).unwrap_or(character),
        })
    }
}

impl Direction {
    pub fn rows(self) -> isize {
        match self {
            Self::Up => -1,
            Self::Down => 1,
            Self::Left | Self::Right => 0,
        }
    }

    pub fn columns(self) -> isize {
        match self {
            Self::Left => -1,
            Self::Right => 1,
            Self::Up | Self::Down => 0,
        }
    }
}
