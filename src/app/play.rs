//! The game on the board, with what surrounds it while it is played.

use std::collections::VecDeque;

use super::Ticket;
use crate::record::{Record, Who};
use crate::tictactoe::advisor::Analysis;
use crate::tictactoe::{Position, Rules, Spot};

#[derive(Clone, Debug)]
pub struct Play {
    pub record: Record,
    pub cursor: Spot,
    /// Moves entered during the machine's turn. No cell is in here twice.
    pub typed_ahead: VecDeque<Spot>,
    /// The label being typed, while the prompt is open.
    pub prompt: Option<String>,
    /// In Ultimate with a free choice of board, the one that the first digit picked.
    pub(super) chosen_board: Option<usize>,
    /// Moves that can be redone, the next one first.
    pub(super) undone: VecDeque<Spot>,
    pub(super) wants_tip: bool,
    pub(super) wants_values: bool,
    /// What the coach knows of this position, if it has been asked.
    pub(super) analysis: Option<Analysis>,
    /// The query that the coach has yet to answer.
    pub(super) consulting: Option<Ticket>,
    /// The query that the machine has yet to answer.
    pub(super) awaited: Option<Ticket>,
}

impl Play {
    pub(super) fn new(record: Record) -> Self {
        Self {
            cursor: record.game.rules().centre(),
            record,
            typed_ahead: VecDeque::new(),
            prompt: None,
            chosen_board: None,
            undone: VecDeque::new(),
            wants_tip: false,
            wants_values: false,
            analysis: None,
            consulting: None,
            awaited: None,
        }
    }

    pub fn position(&self) -> &Position {
        self.record.game.position()
    }

    pub fn rules(&self) -> Rules {
        self.record.game.rules()
    }

    pub fn moves(&self) -> &[Spot] {
        self.record.game.moves()
    }

    /// Whose turn it is, or `None` once the game is over.
    pub fn turn(&self) -> Option<Who> {
        self.position().to_move().map(|player| self.record.seats.who(player))
    }

    /// What to show as a tip. One asked for during the machine's turn waits for the user's.
    pub fn tip(&self) -> Option<&Analysis> {
        self.analysis.as_ref().filter(|_| self.wants_tip)
    }

    pub fn analysis(&self) -> Option<&Analysis> {
        self.analysis.as_ref()
    }

    pub fn values(&self) -> Option<&Analysis> {
        self.analysis.as_ref().filter(|_| self.wants_values)
    }

    pub fn is_consulting(&self) -> bool {
        self.consulting.is_some() && (self.wants_tip || self.wants_values)
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// In Ultimate, the small board whose cells the digits pick. Without one, they pick a board.
    pub fn board_for_digits(&self) -> Option<usize> {
        let Position::Ultimate(position) = self.position() else { return None };
        let mut allowed = position.allowed_boards();
        self.chosen_board.or(allowed.next().filter(|_| allowed.next().is_none()))
    }

    /// Whether a person has moved and the game goes on, so that there is something to lose.
    pub(super) fn is_under_way(&self) -> bool {
        self.turn().is_some() && self.record.last_persons_ply().is_some()
    }

    pub(super) fn is_persons_turn(&self) -> bool {
        self.turn().is_some_and(|who| who != Who::Machine)
    }
}
