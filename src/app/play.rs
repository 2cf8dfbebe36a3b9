//! The game on the board, with what surrounds it while it is played.

use std::collections::VecDeque;

use super::{Seats, Ticket, Who};
use crate::tictactoe::{Board, Cell, Game, Player};

#[derive(Clone, Debug)]
pub struct Play {
    pub game: Game,
    pub seats: Seats,
    pub seed: u64,
    pub cursor: Cell,
    /// Moves entered during the machine's turn. No cell is in here twice.
    pub typed_ahead: VecDeque<Cell>,
    /// The question that the machine has yet to answer.
    pub(super) awaited: Option<Ticket>,
}

impl Play {
    pub(super) fn new(seats: Seats, seed: u64) -> Self {
        Self {
            game: Game::default(),
            seats,
            seed,
            cursor: Cell::CENTRE,
            typed_ahead: VecDeque::new(),
            awaited: None,
        }
    }

    pub fn board(&self) -> Board {
        self.game.board()
    }

    /// Whose turn it is, or `None` once the game is over.
    pub fn turn(&self) -> Option<Who> {
        self.board().to_move().map(|player| self.seats.who(player))
    }

    /// Whether a person has moved and the game goes on, so that there is something to lose.
    pub fn is_under_way(&self) -> bool {
        self.turn().is_some() && self.is_begun()
    }

    /// Whether a person has moved.
    pub(super) fn is_begun(&self) -> bool {
        let machine_opens = self.seats.who(Player::X) == Who::Machine;
        self.game.moves().len() > usize::from(machine_opens)
    }
}
