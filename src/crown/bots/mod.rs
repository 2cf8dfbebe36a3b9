//! The ways to play without a person. Each gets only a seat's [`View`].

mod appraisal;
pub mod inputs;
pub mod lookahead;
pub mod money;
pub mod network;
pub mod planner;
pub mod reason;
pub mod search;
#[cfg(test)]
mod tests;
pub mod weights;

use std::fmt;

use super::{Answer, View};
use crate::rng::{self, Rng};

/// A player that needs no person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Bot {
    /// Gives any legal answer.
    Random,
    /// Buys territories and succession cards only. It is the baseline for the others.
    Money,
    /// Follows quick rules that have a use for every card.
    Planner,
    /// Plays each choice to the end of the turn, and has a small neural network judge the result.
    Search,
    /// Backs a princess early, and races for cheap points.
    Rush,
    /// Buys actions, and builds long chains.
    Engine,
    /// Buys every attack that it can use.
    Attack,
}

impl Bot {
    /// The bot's answer, or `None` if the seat is not being asked.
    ///
    /// The same view and seed always give the same answer, and one seed serves a whole game.
    pub fn choose(self, view: View, seed: u64) -> Option<Answer> {
        view.question()?;
        match self {
            Self::Random => {
                let mut rng = Rng::new(rng::branch(seed, view.answered().into()));
                rng.pick(&view.answers())
            }
            Self::Money => Some(money::choose(view, &money::TUNED)),
            Self::Planner => Some(planner::choose(view, &weights::PLANNER)),
            Self::Rush => Some(planner::choose(view, &weights::RUSH)),
            Self::Engine => Some(planner::choose(view, &weights::ENGINE)),
            Self::Attack => Some(planner::choose(view, &weights::ATTACK)),
            Self::Search => Some(search::advise(view, seed).answer),
        }
    }

    pub(crate) const ALL: [Self; 7] = [
        Self::Random,
        Self::Money,
        Self::Planner,
        Self::Search,
        Self::Rush,
        Self::Engine,
        Self::Attack,
    ];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Money => "money",
            Self::Planner => "planner",
            Self::Search => "search",
            Self::Rush => "rush",
            Self::Engine => "engine",
            Self::Attack => "attack",
        }
    }
}

impl fmt::Display for Bot {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}
