//! The scores of the alpha-beta searches.

use std::fmt;
use std::ops::{Add, Neg, Sub};

/// How good a position is for the side to move. Evaluations lie around zero and wins above them,
/// the quickest highest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(i32);

/// No search goes further from its root. This bounds the stack, since forced moves cost no depth.
pub const MAX_PLY: usize = 100;
const WIN: i32 = 30_000;
const MAX_HEURISTIC: i32 = 10_000;
const SLOWEST_WIN: i32 = WIN - 1000;
/// A lead of this much multiplies the odds of winning by e.
const ODDS_SCALE: f32 = 200.0;

impl Score {
    pub const EVEN: Self = Self(0);
    /// A score above that of any position.
    pub const INFINITE: Self = Self(WIN + 1);

    /// An evaluation, kept well short of the wins and losses.
    pub fn heuristic(points: i32) -> Self {
        Self(points.clamp(-MAX_HEURISTIC, MAX_HEURISTIC))
    }

    pub fn from_log_odds(log_odds: f32) -> Self {
        Self::heuristic((log_odds * ODDS_SCALE) as i32)
    }

    /// The score in the two bytes that a table has for it.
    pub const fn to_bits(self) -> u16 {
        self.0 as u16
    }

    pub const fn from_bits(bits: u16) -> Self {
        Self(bits.cast_signed() as i32)
    }

    /// How many points it is above `other`.
    pub const fn lead_over(self, other: Self) -> i32 {
        self.0 - other.0
    }

    /// A win `ply` moves from the root of the search.
    pub const fn win_at(ply: usize) -> Self {
        Self(WIN - ply as i32)
    }

    pub const fn is_win(self) -> bool {
        self.0 >= SLOWEST_WIN
    }

    pub const fn is_loss(self) -> bool {
        self.0 <= -SLOWEST_WIN
    }

    pub const fn is_decisive(self) -> bool {
        self.is_win() || self.is_loss()
    }

    /// Counts a win's distance from the node at `ply`, so that it stays right in a transposition.
    pub const fn relative_to_node(self, ply: usize) -> Self {
        if self.is_decisive() { Self(self.0 + self.0.signum() * ply as i32) } else { self }
    }

    /// The reverse of [`relative_to_node`](Self::relative_to_node).
    pub const fn relative_to_root(self, ply: usize) -> Self {
        if self.is_decisive() { Self(self.0 - self.0.signum() * ply as i32) } else { self }
    }

    /// The expected result. It stops short of 0 and 1, which are for proofs.
    pub fn expectation(self) -> f32 {
        let margin = if self.is_decisive() { 0.01 } else { 0.03 };
        let odds_against = libm::expf(-self.0 as f32 / ODDS_SCALE);
        let expectation = 1.0 / (1.0 + odds_against);
        expectation.clamp(margin, 1.0 - margin)
    }
}

/// Points, or `+M5` and `-M4` for a win and a loss in so many plies.
impl fmt::Display for Score {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.is_decisive() {
            return self.0.fmt(formatter);
        }
        let sign = if self.is_win() { '+' } else { '-' };
        let plies = WIN - self.0.abs();
        write!(formatter, "{sign}M{plies}")
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Add<i32> for Score {
    type Output = Self;

    fn add(self, points: i32) -> Self {
        Self(self.0 + points)
    }
}

impl Sub<i32> for Score {
    type Output = Self;

    fn sub(self, points: i32) -> Self {
        Self(self.0 - points)
    }
}
