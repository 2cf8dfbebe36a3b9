//! The numbered levels of gomoku and of Ultimate. Each wins about 73% of the points against the one
//! below, and the last is the master.

use super::basics::{Level, Rung, Skill};
use super::rules::Rules;
use super::{k_in_a_row, ultimate};

/// On a smaller board so many games are drawn that the levels would be hard to tell apart.
const LEAST_GOMOKU_SIDE: usize = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ladder {
    Ultimate,
    Gomoku,
}

impl Ladder {
    pub const BOTH: [Self; 2] = [Self::Ultimate, Self::Gomoku];

    /// The ladder of a board, if it has one. Gomoku has the same under every rule.
    pub fn of(rules: Rules) -> Option<Self> {
        let (width, height) = rules.size();
        if rules.is_ultimate() {
            Some(Self::Ultimate)
        } else if rules.is_five_in_a_row() && width.min(height) >= LEAST_GOMOKU_SIDE {
            Some(Self::Gomoku)
        } else {
            None
        }
    }

    /// The board that it was measured on.
    pub fn rules(self) -> Rules {
        match self {
            Self::Ultimate => Rules::Ultimate,
            Self::Gomoku => Rules::GOMOKU,
        }
    }

    /// How many levels it has, which is also the master's number.
    pub fn height(self) -> usize {
        let below_master = match self {
            Self::Ultimate => ultimate::ladder::RUNGS.len(),
            Self::Gomoku => k_in_a_row::ladder::RUNGS.len(),
        };
        below_master + 1
    }

    /// The level with this number. From the top up it is the master, who goes by name.
    pub fn skill(self, number: usize) -> Skill {
        match Rung::new(number) {
            Some(rung) if number < self.height() => Skill::Rung(rung),
            _ => Skill::MASTER,
        }
    }

    /// The levels, from the weakest.
    pub fn skills(self) -> impl Iterator<Item = Skill> {
        (1..=self.height()).map(move |number| self.skill(number))
    }

    /// The number of a level. For a named one it is that of the rung nearest to it in strength, as
    /// the lab's `ladder --of named` finds it.
    pub fn number_of(self, skill: Skill) -> usize {
        let level = match skill {
            Skill::Rung(rung) => return rung.number().min(self.height()),
            Skill::Named(level) => level,
        };
        match (self, level) {
            (_, Level::Naive) => 1,
            (Self::Ultimate, Level::Easy) => 2,
            (Self::Ultimate, Level::Medium) => 6,
            (Self::Ultimate, Level::Hard) => 9,
            (Self::Gomoku, Level::Easy) => 4,
            (Self::Gomoku, Level::Medium) => 7,
            (Self::Gomoku, Level::Hard) => 10,
            (_, Level::Master) => self.height(),
        }
    }
}
