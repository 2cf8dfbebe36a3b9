//! The measure of play that the screens show: of the moves that could go wrong, how many did.
//!
//! A move in a lost game cannot throw anything away, so counting only mistakes flatters random
//! play. This is worked out from the moves each time, and is never stored.

use super::{Accuracy, Record};
use crate::boards::Player;
use crate::boards::advisor::Maxim;
use crate::boards::tictactoe::engine::coach::right_cells;
use crate::boards::tictactoe::{Board, Cell};

/// A person's move on the classic board, where some cell would have been wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decision {
    pub ply: usize,
    /// The rule that the move broke, if it was wrong.
    pub broken: Option<Maxim>,
}

impl Record {
    /// None on other boards, where a move can be judged only by a search.
    pub fn decisions(&self) -> Vec<Decision> {
        let moves = if self.game.rules().is_solved() { self.game.moves() } else { &[] };
        let (mut board, mut decisions) = (Board::new(), Vec::new());
        for (ply, cell) in moves.iter().filter_map(|spot| Cell::new(spot.index())).enumerate() {
            if self.sides.is_at_keyboard(Player::at_ply(ply)) {
                let right = right_cells(board);
                let broken = (!right.contains(&cell)).then(|| Maxim::on_classic(board));
                let has_choice = right.len() < board.legal_moves().count();
                decisions.extend(has_choice.then_some(Decision { ply, broken }));
            }
            board = board.play(cell).unwrap_or(board);
        }
        decisions
    }
}

impl Accuracy {
    pub fn of(decisions: &[Decision]) -> Self {
        let wrong = decisions.iter().filter(|decision| decision.broken.is_some());
        Self { moves: decisions.len() as u32, mistakes: wrong.count() as u32 }
    }
}
