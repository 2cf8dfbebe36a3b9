//! What screens ask the machine to think about, and what comes back.

use crate::crown::bots::search::{self, Advice};
use crate::crown::{self, Bot};
use crate::record::{Dated, Saved, Statistics};
use crate::rng;
use crate::settings::CrownLevel;
use crate::tictactoe::advisor::{self, Analysis, Effort, Verdict};
use crate::tictactoe::engine::Level;
use crate::tictactoe::{Game, Position, Spot};

/// At the table one choice may take ten times as long as in a simulation.
const TABLE_BUDGET: u32 = search::BUDGET * 10;

/// Ties a reply to its request, so that one meant for an abandoned position is dropped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(u64);

impl Ticket {
    pub(super) fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Query {
    Move { position: Position, level: Level, seed: u64, effort: Effort },
    Analysis { position: Position, effort: Effort },
    Review(Game),
    Cards { game: Box<crown::Game>, level: CrownLevel, seed: u64 },
}

/// The result of a query, or of a request to the store.
#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    Move(Spot),
    Analysis(Analysis),
    Review(Vec<Verdict>),
    Cards(Advice),
    /// The unfinished games, then the finished ones, and the time at which they were read.
    Games {
        games: Vec<Dated<Saved>>,
        now: u64,
    },
    Statistics(Box<Statistics>),
}

/// Queries in different lanes run side by side. In one lane, a new query replaces the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    /// A move, or advice on one: nobody needs both at once.
    Play,
    Review,
}

impl Query {
    pub fn lane(&self) -> Lane {
        if matches!(self, Self::Review(_)) { Lane::Review } else { Lane::Play }
    }

    /// Whether the reply takes less time than starting a thread for it would.
    pub fn is_instant(&self) -> bool {
        match self {
            Self::Move { position, .. } | Self::Analysis { position, .. } => {
                position.rules().is_solved()
            }
            Self::Review(game) => game.rules().is_solved(),
            Self::Cards { .. } => false,
        }
    }

    /// Thinks. A long search gives up soon after `is_cancelled` says yes.
    pub fn reply(&self, is_cancelled: &dyn Fn() -> bool) -> Option<Reply> {
        Some(match *self {
            Self::Move { ref position, level, seed, effort } => {
                Reply::Move(advisor::choose(position, level, seed, effort, is_cancelled)?)
            }
            Self::Analysis { ref position, effort } => {
                Reply::Analysis(advisor::analyze(position, effort, is_cancelled)?)
            }
            Self::Review(ref game) => {
                Reply::Review(advisor::review(&game.position_at(0), game.moves(), is_cancelled))
            }
            Self::Cards { ref game, level, seed } => {
                let view = game.view(game.asking()?);
                let quickly =
                    |bot: Bot| Some(Advice { answer: bot.choose(view, seed)?, chance: None });
                Reply::Cards(match level {
                    CrownLevel::Easy => quickly(Bot::Money)?,
                    CrownLevel::Medium => quickly(Bot::Planner)?,
                    CrownLevel::Hard => {
                        let seed = rng::branch(seed, view.answered().into());
                        search::advise(view, seed, TABLE_BUDGET, is_cancelled)
                    }
                })
            }
        })
    }
}
