//! Perfect play that also sets traps.
//!
//! Most positions are draws whichever sound move is chosen. Among those moves the master takes
//! the one that wins most often against an opponent who moves at random.

use super::solver::{all_best, best_moves};
use crate::boards::basics::{Outcome, Player};
use crate::boards::tictactoe::board::Board;
use crate::boards::tictactoe::cell::Cell;

/// Chances are whole numbers out of 9!, so every average over the free cells is exact.
/// With floats, rounding would break the ties that give the master its variety.
const CERTAIN: u32 = 362_880;

/// The best moves that give a fallible opponent the most chances to go wrong.
pub(super) fn trickiest_moves(board: Board, master: Player) -> Vec<Cell> {
    all_best(chances_by_move(board, master))
}

/// Each of the best moves, with the master's chance to win after it.
fn chances_by_move(board: Board, master: Player) -> impl Iterator<Item = (Cell, u32)> {
    let chance = move |cell| (cell, chance_to_win(board.with(master, cell), master));
    best_moves(board).into_iter().map(chance)
}

/// The master's chance to win, out of [`CERTAIN`], if the opponent moves at random.
fn chance_to_win(board: Board, master: Player) -> u32 {
    if let Some(outcome) = board.outcome() {
        return if outcome == Outcome::Won(master) { CERTAIN } else { 0 };
    }
    if board.to_move() == Some(master) {
        return chances_by_move(board, master).map(|(_, chance)| chance).max().unwrap_or(0);
    }
    let total: u32 = board.successors().map(|(_, next)| chance_to_win(next, master)).sum();
    total / board.legal_moves().count() as u32
}
