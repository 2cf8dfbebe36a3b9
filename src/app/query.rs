//! What the reducer asks the machine to think about.

use super::Action;
use crate::crown::bots::search::{self, Advice};
use crate::crown::{Bot, Game};
use crate::rng;
use crate::settings::CrownLevel;
use crate::tictactoe::Board;
use crate::tictactoe::engine::Level;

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
    Board { ticket: Ticket, board: Board, level: Level, seed: u64 },
    Cards(Box<CardQuery>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CardQuery {
    pub ticket: Ticket,
    pub game: Game,
    pub level: CrownLevel,
    pub seed: u64,
}

impl Query {
    /// Whether the answer takes less time than starting a thread for it would.
    pub fn is_instant(&self) -> bool {
        matches!(self, Self::Board { .. })
    }

    /// Thinks. A long search gives up soon after `is_cancelled` says yes.
    pub fn answer(&self, is_cancelled: &dyn Fn() -> bool) -> Option<Action> {
        match self {
            &Self::Board { ticket, board, level, seed } => {
                Some(Action::MachineMoved { ticket, cell: level.choose(board, seed)? })
            }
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
