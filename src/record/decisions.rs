//! The accuracy that people are shown: of the moves that could go wrong, how many did.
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

impl Decision {
    /// Judges a move, unless every free cell would have been right.
    fn judge(board: Board, cell: Cell, ply: usize) -> Option<Self> {
        let right = right_cells(board);
        if right.len() >= board.legal_moves().count() {
            return None;
        }
        let broken = if right.contains(&cell) { None } else { Some(Maxim::on_classic(board)) };
        Some(Self { ply, broken })
    }
}

impl Record {
    /// The decisions made at this keyboard. There are none off the classic board, where a move can
    /// be judged only by a search.
    pub fn decisions(&self) -> Vec<Decision> {
        if !self.game.rules().is_solved() || self.game.is_set_up() {
            return Vec::new();
        }
        let cells = self.game.moves().iter().filter_map(|spot| Cell::new(spot.index()));
        let mut board = Board::new();
        let mut decisions = Vec::new();
        for (ply, cell) in cells.enumerate() {
            if self.sides.is_at_keyboard(Player::at_ply(ply))
                && let Some(decision) = Decision::judge(board, cell, ply)
            {
                decisions.push(decision);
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

#[cfg(test)]
mod tests {
    use crate::boards::{Game, Rules};
    use crate::record::{GameId, Record, Sides};
    use crate::rng::Rng;

    #[test]
    fn the_wrong_decisions_are_the_moves_that_the_review_blames() {
        let mut rng = Rng::new(1);
        for _ in 0..300 {
            let mut game = Game::new(Rules::CLASSIC);
            while let Some(spot) = rng.pick(&game.position().legal_moves()) {
                game.play(spot).unwrap();
            }
            let record =
                Record { game, ..Record::new(GameId(0), Rules::CLASSIC, Sides::TWO_PEOPLE, 0) };
            let wrong = record.decisions().into_iter().filter(|it| it.broken.is_some());
            let verdicts = record.reviewer().finish().verdicts;
            let blamed = (0..verdicts.len()).filter(|&ply| verdicts[ply].is_fault());
            assert!(wrong.map(|decision| decision.ply).eq(blamed), "{}", record.game);
        }
    }
}
