//! The engine for five in a row.
//!
//! [`pattern`] names what a stone would make on one line, and [`point_eval`] on all four. [`board`]
//! keeps both up to date for every free point, which makes [`tactics`] and the evaluation almost
//! free. [`search`] looks for the best move, and [`vct`] proves wins.

mod board;
mod lookup;
mod order;
mod pattern;
mod point;
mod point_eval;
mod search;
mod tactics;
#[cfg(test)]
mod tests;
mod transposition;
mod vct;
mod weights;

pub use transposition::TranspositionTable;

use self::board::Board;
use self::order::{History, MovePicker};
use self::point::Point;
use self::point_eval::Threat;
use self::search::{PLY, Search};
use self::vct::{Vct, VctCache};
use super::engine::Engine;
use super::score::Score;
use super::stones::Stones;
use crate::tictactoe::engine::{Budget, Value};
use crate::tictactoe::grid::Shape;
use crate::tictactoe::{Player, Spot};

/// Builds the tables now, so that the first search does not have to.
pub fn warm_up() {
    std::sync::LazyLock::force(&lookup::TABLES);
}

pub struct Five<'a> {
    shape: Shape,
    board: Board,
    table: &'a mut TranspositionTable,
    history: History,
    vct_cache: VctCache,
}

impl<'a> Five<'a> {
    pub fn new(stones: &Stones, table: &'a mut TranspositionTable) -> Self {
        let (board, vct_cache) = (Board::new(stones), VctCache::default());
        Self { shape: stones.shape(), board, table, history: History::new(), vct_cache }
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
        MovePicker::new(board, points).map(|point| point.spot(self.shape)).collect()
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
        estimate: Score,
        depth: usize,
        budget: &mut Budget,
    ) -> Option<Value> {
        let (attacker, value) =
            if estimate.is_win() { (Player::X, Value::Win) } else { (Player::O, Value::Loss) };
        // A deep proof is unlikely unless the search saw a win or loss, so the budget is saved.
        if !estimate.is_decisive() && depth > 1 {
            return None;
        }
        let Self { board, vct_cache, .. } = self;
        let mut vct = Vct { board, vct_cache, budget, attacker };
        vct.wins_after(Point::of(self.shape, spot), depth).then_some(value)
    }
}
