//! The exact score of a position of the classic game.

use std::cmp::Ordering;

use crate::boards::basics::{Value, Worth};

/// A value and how far off it is. Greater is better: a quicker win, or a slower loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Score {
    value: Value,
    plies: u8,
}

impl Score {
    /// The result of best play.
    pub const fn value(self) -> Value {
        self.value
    }

    /// The moves left, by both sides, when the winner hurries and the loser delays.
    pub const fn plies(self) -> usize {
        self.plies as usize
    }

    pub(super) const fn finished(value: Value) -> Self {
        Self { value, plies: 0 }
    }

    /// The score for the side that moved into this position, its move included.
    pub(super) const fn one_move_earlier(self) -> Self {
        Self { value: self.value.reversed(), plies: self.plies + 1 }
    }
}

impl Ord for Score {
    fn cmp(&self, other: &Self) -> Ordering {
        self.value.cmp(&other.value).then_with(|| match self.value {
            Value::Win => other.plies.cmp(&self.plies),
            Value::Draw | Value::Loss => self.plies.cmp(&other.plies),
        })
    }
}

impl PartialOrd for Score {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl From<Score> for Worth {
    fn from(score: Score) -> Self {
        Self::Proved { value: score.value(), plies: Some(score.plies()) }
    }
}
