//! Negamax over the whole game, done once, on first use.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::score::Score;
use crate::boards::basics::{Outcome, Value};
use crate::boards::tictactoe::board::Board;
use crate::boards::tictactoe::cell::Cell;

static SCORES: LazyLock<HashMap<Board, Score>> = LazyLock::new(|| {
    let mut scores = HashMap::new();
    solve(Board::new(), &mut scores);
    scores
});

/// The score of a position for the side to move.
///
/// On a finished board that is the side whose turn it would be, so a won board is a loss.
pub fn score(board: Board) -> Score {
    // Every `Board` can be reached from the empty one, so the search has met it.
    SCORES[&board]
}

/// Each legal move with its score for the side that makes it.
pub fn scored_moves(board: Board) -> impl Iterator<Item = (Cell, Score)> {
    board.successors().map(|(cell, next)| (cell, score(next).one_move_earlier()))
}

/// The moves that share the best score.
pub(super) fn best_moves(board: Board) -> Vec<Cell> {
    all_best(scored_moves(board))
}

/// All the items that share the greatest key, in their order.
pub(super) fn all_best<T, K: Ord + Copy>(keyed: impl Iterator<Item = (T, K)>) -> Vec<T> {
    let keyed: Vec<(T, K)> = keyed.collect();
    let greatest = keyed.iter().map(|&(_, key)| key).max();
    let best = keyed.into_iter().filter(|&(_, key)| Some(key) == greatest);
    best.map(|(item, _)| item).collect()
}

fn solve(board: Board, scores: &mut HashMap<Board, Score>) -> Score {
    if let Some(&known) = scores.get(&board) {
        return known;
    }
    let score = match board.outcome() {
        Some(Outcome::Won(_)) => Score::finished(Value::Loss),
        Some(Outcome::Drawn) => Score::finished(Value::Draw),
        None => {
            let moves = board.successors().map(|(_, next)| solve(next, scores).one_move_earlier());
            moves.max().expect("an unfinished game has a move")
        }
    };
    scores.insert(board, score);
    score
}
