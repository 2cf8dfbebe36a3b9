//! Whose turn it is.

use super::timer;
use crate::app::query::{Lane, Query, Ticket};
use crate::app::session::Session;
use crate::boards::{Outcome, Player, Skill};
use crate::record::{Controller, Record};

/// What the game is waiting for. It follows from the controller of the side to act.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// The move of a person at this keyboard.
    Keyboard(Player),
    /// The same person's choice in Swap2.
    Choosing(Player),
    /// The machine's reply with this ticket.
    Machine(Player, Ticket),
    /// A person elsewhere.
    Friend(Player),
    Over(Outcome),
}

impl Turn {
    /// Drops whatever was being thought about, and hands the game to the side's controller.
    pub(super) fn begin(record: &Record, session: &mut Session) -> Self {
        session.cancel(Lane::Play);
        if let Some(outcome) = record.outcome() {
            return Self::Over(outcome);
        }
        let player = record.actor();
        match record.sides.controller(player) {
            Controller::Keyboard if record.swap_choices().is_empty() => Self::Keyboard(player),
            Controller::Keyboard => Self::Choosing(player),
            Controller::Friend => Self::Friend(player),
            // The turn begins again once the level is known.
            Controller::Machine(_) if session.standing.is_placing(record.id) => {
                Self::Machine(player, session.new_ticket())
            }
            Controller::Machine(level) => {
                Self::Machine(player, ask_machine(record, level, session))
            }
        }
    }

    pub fn player(self) -> Option<Player> {
        match self {
            Self::Keyboard(player)
            | Self::Choosing(player)
            | Self::Friend(player)
            | Self::Machine(player, _) => Some(player),
            Self::Over(_) => None,
        }
    }

    pub fn is_at_keyboard(self) -> bool {
        matches!(self, Self::Keyboard(_))
    }

    pub fn is_choosing(self) -> bool {
        matches!(self, Self::Choosing(_))
    }

    pub fn is_friends(self) -> bool {
        matches!(self, Self::Friend(_))
    }

    pub fn is_over(self) -> bool {
        matches!(self, Self::Over(_))
    }
}

/// Asks the machine for its move, or in Swap2 for its first three stones or its colour.
fn ask_machine(record: &Record, level: Skill, session: &mut Session) -> Ticket {
    let position = record.game.position().clone();
    let seed = record.seed;
    let timer::Allowance { effort, pause } = timer::allowance(record, session);
    let query = if !record.swap_choices().is_empty() {
        Query::Colour { position, effort }
    } else if record.is_in_opening()
        && position.ply() == 0
        && let Some(shape) = record.game.rules().shape()
    {
        Query::Offer { shape, seed, effort }
    } else {
        Query::Move { position, level, seed, effort }
    };
    session.think(query, pause)
}
