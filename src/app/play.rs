//! The game on the board, with what surrounds it while it is played.

use std::collections::VecDeque;

use super::Ticket;
use crate::record::{Record, Who};
use crate::tictactoe::engine::coach::{self, Tip};
use crate::tictactoe::{Board, Cell};

#[derive(Clone, Debug)]
pub struct Play {
    pub record: Record,
    pub cursor: Cell,
    /// Moves entered during the machine's turn. No cell is in here twice.
    pub typed_ahead: VecDeque<Cell>,
    /// Moves that can be redone, the next one first.
    pub(super) undone: VecDeque<Cell>,
    pub(super) wants_tip: bool,
    pub(super) wants_values: bool,
    /// The question that the machine has yet to answer.
    pub(super) awaited: Option<Ticket>,
}

impl Play {
    pub(super) fn new(record: Record) -> Self {
        Self {
            record,
            cursor: Cell::CENTRE,
            typed_ahead: VecDeque::new(),
            undone: VecDeque::new(),
            wants_tip: false,
            wants_values: false,
            awaited: None,
        }
    }

    pub fn board(&self) -> Board {
        self.record.game.board()
    }

    pub fn moves(&self) -> &[Cell] {
        self.record.game.moves()
    }

    /// Whose turn it is, or `None` once the game is over.
    pub fn turn(&self) -> Option<Who> {
        self.board().to_move().map(|player| self.record.seats.who(player))
    }

    /// The tip to show. One asked for during the machine's turn waits for the user's.
    pub fn tip(&self) -> Option<Tip> {
        (self.wants_tip && self.is_persons_turn()).then(|| coach::tip(self.board())).flatten()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn shows_values(&self) -> bool {
        self.wants_values && self.is_persons_turn()
    }

    /// Whether a person has moved and the game goes on, so that there is something to lose.
    pub(super) fn is_under_way(&self) -> bool {
        self.turn().is_some() && self.record.last_persons_ply().is_some()
    }

    pub(super) fn is_persons_turn(&self) -> bool {
        self.turn().is_some_and(|who| who != Who::Machine)
    }
}
