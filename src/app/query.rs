//! What the reducer asks the machine to think about.

use super::Action;
use crate::crown::bots::search::{self, Advice};
use crate::crown::{Bot, Game};
use crate::rng;
use crate::settings::CrownLevel;
use crate::tictactoe::advisor::{self, Effort};
use crate::tictactoe::engine::Level;
use crate::tictactoe::{Game as BoardGame, Position, Rules};

/// At the table one choice may take ten times as long as in a simulation.
const TABLE_BUDGET: u32 = search::BUDGET * 10;

/// Ties an answer to its query, so that one meant for an abandoned position is dropped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(u64);

impl Ticket {
    pub(super) fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Query {
    Move { ticket: Ticket, position: Position, level: Level, seed: u64, effort: Effort },
    Analysis { ticket: Ticket, position: Position, effort: Effort },
    Review { ticket: Ticket, game: BoardGame },
    Cards(Box<CardQuery>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CardQuery {
    pub ticket: Ticket,
    pub game: Game,
    pub level: CrownLevel,
    pub seed: u64,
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
        if matches!(self, Self::Review { .. }) { Lane::Review } else { Lane::Play }
    }

    /// Whether the answer takes less time than starting a thread for it would.
    pub fn is_instant(&self) -> bool {
        match self {
            Self::Move { position, .. } | Self::Analysis { position, .. } => {
                position.rules() == Rules::CLASSIC
            }
            Self::Review { game, .. } => game.rules() == Rules::CLASSIC,
            Self::Cards(_) => false,
        }
    }

    /// Thinks. A long search gives up soon after `is_cancelled` says yes.
    pub fn answer(&self, is_cancelled: &dyn Fn() -> bool) -> Option<Action> {
        match self {
            &Self::Move { ticket, ref position, level, seed, effort } => {
                Some(Action::MachineMoved {
                    ticket,
                    spot: advisor::choose(position, level, seed, effort, is_cancelled)?,
                })
            }
            &Self::Analysis { ticket, ref position, effort } => Some(Action::Advised {
                ticket,
                analysis: advisor::analyze(position, effort, is_cancelled)?,
            }),
            &Self::Review { ticket, ref game } => Some(Action::Reviewed {
                ticket,
                verdicts: advisor::review(&game.position_at(0), game.moves(), is_cancelled),
            }),
            Self::Cards(query) => {
                let view = query.game.view(query.game.asking()?);
                let quickly =
                    |bot: Bot| Some(Advice { answer: bot.choose(view, query.seed)?, chance: None });
                let advice = match query.level {
                    CrownLevel::Easy => quickly(Bot::Money)?,
                    CrownLevel::Medium => quickly(Bot::Planner)?,
                    CrownLevel::Hard => search::advise(
                        view,
                        rng::branch(query.seed, view.answered().into()),
                        TABLE_BUDGET,
                        is_cancelled,
                    ),
                };
                Some(Action::BotAnswered { ticket: query.ticket, advice })
            }
        }
    }
}
