//! Which level `auto` picks: one up after a win, and one down after a loss.
//!
//! The wins and the losses can then differ only by the levels climbed, so in the long run anybody
//! between the weakest level and the strongest wins half. That holds even where the levels lie far
//! apart, which choosing the nearest rating would not.

use crate::boards::{Ladder, Level, Rules, Skill, Value};
use crate::settings::Choice;

/// The number of the level that a new player meets on a ladder.
const FIRST_RUNG: usize = 3;
/// How many rungs a result moves by, after so many like it in a row.
const STRIDES: [usize; 4] = [1, 1, 2, 3];
/// A new player counts as having won so many in a row, so that a strong one climbs fast.
const HEAD_START: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    ladder: Option<Ladder>,
    /// The number of the next level, from 1.
    number: usize,
    /// The last result that moved it, and how many such there have been in a row.
    last: Value,
    run: usize,
}

impl Placement {
    pub fn new(rules: Rules) -> Self {
        let ladder = Ladder::of(rules);
        let number = if ladder.is_some() { FIRST_RUNG } else { number_among_named(Level::Medium) };
        Self { ladder, number, last: Value::Win, run: HEAD_START }
    }

    pub fn skill(self) -> Skill {
        match self.ladder {
            Some(ladder) => ladder.skill(self.number),
            None => Level::ALL[self.number - 1].into(),
        }
    }

    /// Takes the result of a game at any level. A win below one's place tells nothing, and nor does
    /// a loss above it.
    pub fn note(&mut self, opponent: Skill, result: Value) {
        let Some(played) = self.number_of(opponent) else { return };
        let number = match result {
            Value::Win if played >= self.number => played + self.stride_after(result),
            Value::Loss if played <= self.number => {
                played.saturating_sub(self.stride_after(result))
            }
            _ => return,
        };
        self.number = number.clamp(1, self.ladder.map_or(Level::ALL.len(), Ladder::height));
    }

    /// Adds a result to the run, and says how far it moves. The named levels are too few to skip.
    fn stride_after(&mut self, result: Value) -> usize {
        if result != self.last {
            self.last = result;
            self.run = 0;
        }
        let stride = STRIDES[self.run.min(STRIDES.len() - 1)];
        self.run += 1;
        if self.ladder.is_some() { stride } else { 1 }
    }

    fn number_of(self, skill: Skill) -> Option<usize> {
        match (self.ladder, skill) {
            (Some(ladder), _) => Some(ladder.number_of(skill)),
            (None, Skill::Named(level)) => Some(number_among_named(level)),
            (None, Skill::Rung(_)) => None,
        }
    }
}

fn number_among_named(level: Level) -> usize {
    Level::ALL.iter().filter(|&&other| other <= level).count()
}
