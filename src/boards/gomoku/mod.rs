//! The engine for five in a row.
//!
//! [`pattern`] names what a stone would make on one line, and [`point_eval`] on all four. [`board`]
//! keeps both up to date for every free point, which makes [`tactics`] almost free. A [`network`]
//! judges positions and ranks moves. [`search`] looks for the best move, and [`vct`] and [`guided`]
//! prove wins.

mod accumulator;
pub mod board;
mod guided;
pub mod inputs;
pub mod lookup;
pub mod network;
pub mod order;
mod pattern;
pub mod point;
mod point_eval;
mod proof;
mod search;
mod tactics;
#[cfg(test)]
mod tests;
mod transposition;
mod vct;

pub use proof::Prover;
pub use transposition::TranspositionTable;

use self::board::Board;
use self::guided::{Guided, Strategy};
use self::order::{History, MovePicker};
use self::point::Point;
use self::point_eval::Threat;
use self::search::{PLY, Search};
use self::tactics::Situation;
use self::vct::{Vct, VctCache};
use super::search::engine::Engine;
use super::search::score::Score;
use super::search::stones::Stones;
use crate::boards::basics::{Budget, Player, Spot, Value};
use crate::boards::grid::{Rule, Shape};

/// For each of the two provers.
const PROOF_MEMORY: usize = 24 << 20;

/// Builds the tables now, so that the first search does not have to.
pub fn warm_up(rule: Rule) {
    lookup::LookupTables::of(rule, [Player::X, Player::O]);
    lookup::LookupTables::of(rule, [Player::O, Player::X]);
}

pub struct Five<'a> {
    shape: Shape,
    pub board: Board,
    table: &'a mut TranspositionTable,
    history: History,
    vct_cache: VctCache,
    strategy: Strategy,
}

impl<'a> Five<'a> {
    pub fn new(stones: &Stones, table: &'a mut TranspositionTable) -> Self {
        let (board, vct_cache) = (Board::new(stones), VctCache::with_bytes(PROOF_MEMORY));
        let strategy = Strategy::with_bytes(PROOF_MEMORY);
        Self { shape: stones.shape(), board, table, history: History::new(), vct_cache, strategy }
    }
}

impl Engine for Five<'_> {
    fn candidates(&self) -> Vec<Spot> {
        let board = &self.board;
        let urgent = [(Player::X, Threat::Five), (Player::O, Threat::Five)]
            .into_iter()
            .find_map(|(player, threat)| board.points_of(player, threat).next());
        let points = match urgent {
            Some(only) => Some([only].into_iter().collect()),
            None => board.defences(),
        };
        // In renju every one of the better choices may be forbidden.
        let choices = points.into_iter().chain([board.candidates(), board.free()]);
        let spots =
            |points| MovePicker::new(board, points).map(|point| point.spot(self.shape)).collect();
        choices.map(spots).find(|spots: &Vec<Spot>| !spots.is_empty()).unwrap_or_default()
    }

    fn line(&mut self, spot: Spot) -> Vec<Spot> {
        let (mut line, mut next) = (Vec::new(), Some(Point::of(self.shape, spot)));
        while let Some(point) = next.filter(|&point| self.board.free().contains(point)) {
            let is_five = self.board.threat(self.board.turn(), point) == Threat::Five;
            self.board.play(point);
            line.push(point.spot(self.shape));
            next = match self.board.situation() {
                _ if is_five => None,
                Situation::Forced(block) => Some(block),
                _ => self.table.probe(self.board.hash()).map(|entry| entry.best),
            };
        }
        line.iter().for_each(|_| self.board.undo());
        line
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
        let point = Point::of(self.shape, spot);
        let Self { board, table, history, vct_cache, strategy, .. } = self;
        // A deep proof is unlikely unless the search saw a win or loss, so the budget is saved.
        let wins = if depth <= 1 {
            Vct { board, vct_cache, budget, attacker, is_exhaustive: false }
                .wins_after(point, depth)
        } else {
            let search = Search { board, table, history, budget };
            estimate.is_decisive() && Guided { search, strategy, attacker, depth }.wins_after(point)
        };
        wins.then_some(value)
    }
}
