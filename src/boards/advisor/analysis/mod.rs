//! What every move in a position is worth, and which to recommend.
//!
//! The classic game is known outright. On a [`grid`] and in [`ultimate`], a search estimates the
//! moves, and a solver proves what it can in [`rounds`]. The [`ranking`] puts proofs first.

mod grid;
mod ranking;
mod rounds;
#[cfg(test)]
mod tests;
mod ultimate;

use std::cmp::Reverse;

use self::ranking::{Findings, ProvedRank, thousandths, worth_in};
use super::effort::Effort;
use super::tip::Tip;
use crate::boards::basics::{Budget, Spot, Value, Worth};
use crate::boards::position::Position;
use crate::boards::tictactoe::Board;
use crate::boards::tictactoe::engine::{coach, scored_moves};

#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    pub tip: Tip,
    /// Every legal move, in order.
    pub moves: Vec<(Spot, Worth)>,
}

/// The analysis of a position, or `None` if the game is over.
pub fn analyze(
    position: &Position,
    effort: Effort,
    is_cancelled: &dyn Fn() -> bool,
) -> Option<Analysis> {
    effort.spend(is_cancelled, |budget, work| analyze_within(position, work, budget))
}

/// The same with a budget, which can be expected to allow so much `work`.
pub(super) fn analyze_within(
    position: &Position,
    work: u64,
    budget: &mut Budget,
) -> Option<Analysis> {
    if position.outcome().is_some() {
        return None;
    }
    let Findings { best, moves } = match (position.classic(), position) {
        (Some(board), _) => analyze_classic(board)?,
        (None, Position::Grid(grid)) => grid::analyze(grid, budget, work)?,
        (None, Position::Ultimate(position)) => ultimate::analyze(position, budget, work),
    };
    let tip = Tip::new(position, best, worth_in(&moves, best));
    Some(Analysis { tip, moves })
}

fn analyze_classic(board: Board) -> Option<Findings> {
    let best = coach::best_cell(board)?.into();
    let moves = scored_moves(board).map(|(cell, score)| (cell.into(), score.into())).collect();
    Some(Findings { best, moves })
}

impl Analysis {
    pub fn worth_of(&self, spot: Spot) -> Worth {
        worth_in(&self.moves, spot)
    }

    /// The moves from the best down. Those that nothing is known of come last.
    pub fn ranked(&self) -> Vec<(Spot, Worth)> {
        let mut moves = self.moves.clone();
        moves.sort_by_key(|&(spot, worth)| {
            let is_tip = spot == self.tip.spot;
            let is_known = worth != Worth::Unknown;
            Reverse((is_tip, is_known, ProvedRank::of(worth), thousandths(worth)))
        });
        moves
    }

    /// The position's worth to the side to move. One move proves a win, but it takes all of them
    /// to prove a draw or a loss, or to know how far off the end is.
    pub fn worth(&self) -> Worth {
        let are_all_proved = self.worths().all(|worth| worth.proved().is_some());
        match self.tip.worth {
            Worth::Proved { value, plies } if are_all_proved || value == Value::Win => {
                let wins_at_once = value == Value::Win && plies == Some(1);
                let is_exact = wins_at_once || self.knows_every_distance_to(value);
                Worth::Proved { value, plies: if is_exact { plies } else { None } }
            }
            other => other.expectation().map_or(Worth::Unknown, Worth::Estimated),
        }
    }

    /// Whether every move is proved, and those that are as good as `best` have a known distance.
    fn knows_every_distance_to(&self, best: Value) -> bool {
        self.worths().all(|worth| match worth {
            Worth::Proved { value, plies } => value < best || plies.is_some(),
            Worth::Estimated(_) | Worth::Unknown => false,
        })
    }

    fn worths(&self) -> impl Iterator<Item = Worth> {
        self.moves.iter().map(|&(_, worth)| worth)
    }
}
