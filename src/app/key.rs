//! Keys, free of any terminal library.

use crate::decode;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Arrow(Direction),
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

    /// The key as it would be without Caps Lock, and without a Japanese input method, which
    /// sends a dot for the slash.
    pub(super) fn plain(self) -> Self {
        match self {
            Self::Char('・') => Self::Char('/'),
            Self::Char(character) => Self::Char(character.to_ascii_lowercase()),
            other => other,
        }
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

    /// A step through a long list or page, where left and right go ten rows at a time.
    pub fn leap(self) -> isize {
        self.rows() + 10 * self.columns()
    }

    pub fn columns(self) -> isize {
        match self {
            Self::Left => -1,
            Self::Right => 1,
            Self::Up | Self::Down => 0,
        }
    }
}
