//! Perfect play that also sets traps.
//!
//! Most positions are draws whichever sound move is chosen. Among those moves the master takes
//! the one that wins most often against an opponent who moves at random.

use super::solver::{all_best, best_moves};
use crate::boards::basics::{Outcome, Player};
use crate::boards::tictactoe::{Board, Cell};

/// Chances are whole numbers out of 9!, so every average over the free cells is exact.
/// With floats, rounding would break the ties that give the master its variety.
const CERTAIN: u32 = 362_880;

/// The best moves that give a fallible opponent the most chances to go wrong.
pub(super) fn trickiest_moves(board: Board, master: Player) -> Vec<Cell> {
    all_best(chances_by_move(board, master))
}

fn chances_by_move(board: Board, master: Player) -> impl Iterator<Item = (Cell, u32)> {
    let chance = move |cell| (cell, chance_to_win(board.with(master, cell), master));
    best_moves(board).into_iter().map(chance)
}

fn chance_to_win(board: Board, master: Player) -> u32 {
    match board.to_move() {
        None if board.outcome() == Some(Outcome::Won(master)) => CERTAIN,
        None => 0,
        Some(player) if player == master => {
            chances_by_move(board, master).map(|(_, chance)| chance).max().unwrap_or(0)
        }
        Some(_) => {
            let total: u32 = board.successors().map(|(_, next)| chance_to_win(next, master)).sum();
            total / board.legal_moves().count() as u32
        }
    }
}
