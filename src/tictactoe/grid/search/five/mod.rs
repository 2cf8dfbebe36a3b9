//! The engine for five in a row.
//!
//! [`pattern`] names what a stone would make on one line, and [`prospect`] on all four. [`board`]
//! keeps both up to date for every free point, which makes [`tactics`] and the evaluation almost
//! free. [`search`] looks for the best move, and [`proof`] for certainty.

mod board;
mod order;
mod pattern;
mod point;
mod proof;
mod prospect;
mod search;
mod table;
mod tables;
mod tactics;
#[cfg(test)]
mod tests;
mod weights;

pub use table::Table;

use self::board::Board;
use self::order::{History, Moves};
use self::point::Point;
use self::proof::{Attempts, Proof};
use self::prospect::Threat;
use self::search::{PLY, Search};
use super::engine::Engine;
use super::score::Score;
use super::stones::Stones;
use crate::tictactoe::engine::{Budget, Value};
use crate::tictactoe::grid::Shape;
use crate::tictactoe::{Player, Spot};

/// Builds the tables now, so that the first search does not have to.
pub fn warm_up() {
    std::sync::LazyLock::force(&tables::TABLES);
}

pub struct Five<'a> {
    shape: Shape,
    board: Board,
    table: &'a mut Table,
    history: History,
    attempts: Attempts,
}

impl<'a> Five<'a> {
    pub fn new(stones: &Stones, table: &'a mut Table) -> Self {
        let (board, attempts) = (Board::new(stones), Attempts::default());
        Self { shape: stones.shape(), board, table, history: History::new(), attempts }
    }
}

impl Engine for Five<'_> {
    fn candidates(&self) -> Vec<Spot> {
        let board = &self.board;
        let urgent = [(Player::X, Threat::Five), (Player::O, Threat::Five)]
            .into_iter()
            .find_map(|(player, threat)| board.points_of(player, threat).next());
        let points = match urgent {
            Some(only) => [only].into_iter().collect(),
            None => board.defences().filter(|set| !set.is_empty()).unwrap_or(board.candidates()),
        };
        Moves::new(board, points).map(|point| point.spot(self.shape)).collect()
    }

    fn score(
        &mut self,
        spot: Spot,
        depth: usize,
        (alpha, beta): (Score, Score),
        budget: &mut Budget,
    ) -> Option<Score> {
        let point = Point::of(self.shape, spot);
        if self.board.threat(Player::X, point) == Threat::Five {
            return Some(Score::win_at(1));
        }
        let Self { board, table, history, .. } = self;
        let mut search = Search { board, table, history, budget };
        search.after(point, depth as i32 * PLY, alpha, beta)
    }

    fn prove(
        &mut self,
        spot: Spot,
        hint: Score,
        depth: usize,
        budget: &mut Budget,
    ) -> Option<Value> {
        let (attacker, value) =
            if hint.is_win() { (Player::X, Value::Win) } else { (Player::O, Value::Loss) };
        // Where the search sees no end, a deep attempt would only starve the hopeful ones.
        if !hint.is_decisive() && depth > 1 {
            return None;
        }
        let Self { board, attempts, .. } = self;
        let mut proof = Proof { board, attempts, budget, attacker };
        proof.wins_after(Point::of(self.shape, spot), depth).then_some(value)
    }
}
