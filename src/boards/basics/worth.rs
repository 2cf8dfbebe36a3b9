//! What is known about a move on a board too large to solve outright.

use super::value::Value;

/// A move's worth to the side that makes it. A proof is never mixed up with an estimate.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Worth {
    /// `plies` is the exact number of moves to the end, this one included, with the winner
    /// hurrying and the loser delaying. It is `None` where that is not known.
    Proved {
        value: Value,
        plies: Option<usize>,
    },
    /// The expected result, from 0 for a loss to 1 for a win.
    Estimated(f32),
    Unknown,
}

/// A search that has seen the end of the game, but not proved it, leaves less doubt than this.
const DOUBT_OF_A_SEEN_END: f32 = 0.02;

impl Worth {
    /// A value that is proved, at a distance that is not known.
    pub const fn of(value: Value) -> Self {
        Self::Proved { value, plies: None }
    }

    /// The expected result, or an even one if nothing is known.
    pub fn chance(self) -> f32 {
        self.expectation().unwrap_or(0.5)
    }

    /// Whether it is a win, proved or as good as proved.
    pub fn seems_won(self) -> bool {
        self.chance() > 1.0 - DOUBT_OF_A_SEEN_END
    }

    pub fn seems_lost(self) -> bool {
        self.chance() < DOUBT_OF_A_SEEN_END
    }

    pub fn proved(self) -> Option<Value> {
        match self {
            Self::Proved { value, .. } => Some(value),
            Self::Estimated(_) | Self::Unknown => None,
        }
    }

    /// The expected result, from 0 for a loss to 1 for a win, whether proved or estimated.
    pub fn expectation(self) -> Option<f32> {
        match self {
            Self::Proved { value: Value::Loss, .. } => Some(0.0),
            Self::Proved { value: Value::Draw, .. } => Some(0.5),
            Self::Proved { value: Value::Win, .. } => Some(1.0),
            Self::Estimated(share) => Some(share),
            Self::Unknown => None,
        }
    }

    /// Given the worth of a position, that of the move that led to it.
    pub fn one_move_earlier(self) -> Self {
        match self {
            Self::Proved { value, plies } => {
                Self::Proved { value: value.reversed(), plies: plies.map(|plies| plies + 1) }
            }
            Self::Estimated(share) => Self::Estimated(1.0 - share),
            Self::Unknown => Self::Unknown,
        }
    }
}
