//! Keys, free of any terminal library.

use crate::decode;

/// The letters of other layouts stand in the order of these, key for key.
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
    /// method.
    pub(super) fn plain(self) -> Self {
        match self {
            Self::Char(typed) if typed.is_ascii() => Self::Char(typed.to_ascii_lowercase()),
            // A Japanese input method sends this dot for the slash.
            Self::Char('・') => Self::Char('/'),
            Self::Char(typed) => {
                let lower_case = typed.to_lowercase().next().unwrap_or(typed);
                Self::Char(on_latin_layout(lower_case).unwrap_or(lower_case))
            }
            other => other,
        }
    }
}

/// The Latin letter that shares a key with a letter of another layout.
fn on_latin_layout(letter: char) -> Option<char> {
    let place_on = |layout: &&str| layout.chars().position(|key| key == letter);
    let place = OTHER_LAYOUTS.iter().find_map(place_on)?;
    LATIN.chars().nth(place)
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

    /// The step through a sequence, in which up and left both go back.
    pub fn along(self) -> isize {
        self.rows() + self.columns()
    }
}
