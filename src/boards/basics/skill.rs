//! How well the machine plays, on any board.

use std::num::NonZeroU8;

use super::level::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skill {
    /// One of the levels that every board has.
    Named(Level),
    /// A numbered level, on the ladder of gomoku or of Ultimate.
    Rung(Rung),
}

/// A place on a ladder, from 1 at the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rung(NonZeroU8);

impl Skill {
    pub const MASTER: Self = Self::Named(Level::Master);
}

impl From<Level> for Skill {
    fn from(level: Level) -> Self {
        Self::Named(level)
    }
}

impl Rung {
    pub fn new(number: usize) -> Option<Self> {
        NonZeroU8::new(number.try_into().ok()?).map(Self)
    }

    pub fn number(self) -> usize {
        self.0.get().into()
    }

    /// How many rungs lie below it.
    pub fn index(self) -> usize {
        self.number() - 1
    }
}
