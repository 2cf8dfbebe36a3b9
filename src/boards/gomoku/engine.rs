//! The gomoku searches as an [`Engine`], which iterative deepening and analysis can drive.

use super::board::Board;
use super::guided::Guided;
use super::history::History;
use super::order::MovePicker;
use super::point::{Point, PointSet};
use super::point_eval::Threat;
use super::search::Search;
use super::selectivity::PLY;
use super::strategy::Strategy;
use super::tactics::Situation;
use super::transposition::TranspositionTable;
use super::vct::{Breadth, Vct, VctCache};
use crate::boards::basics::{Budget, Player, Spot, Value};
use crate::boards::search::engine::Engine;
use crate::boards::search::score::Score;
use crate::boards::search::stones::Stones;

/// The bytes that each of the two kinds of proof may use.
const PROOF_MEMORY: usize = 24 << 20;

/// The gomoku engine, set up for one position. The side to move there plays as X.
pub struct GomokuEngine<'a> {
    pub board: Board,
    table: &'a TranspositionTable,
    history: History,
    vct_cache: VctCache,
    /// Most searches prove nothing, so this is made when it is first needed.
    strategy: Option<Strategy>,
}

impl<'a> GomokuEngine<'a> {
    pub fn new(stones: &Stones, table: &'a TranspositionTable) -> Self {
        Self {
            board: Board::new(stones),
            table,
            history: History::new(),
            vct_cache: VctCache::with_bytes(PROOF_MEMORY),
            strategy: None,
        }
    }

    /// The moves that win at once or answer a threat, if the position calls for either.
    fn urgent_moves(&self) -> Option<PointSet> {
        for player in Player::BOTH {
            if let Some(five) = self.board.points_of(player, Threat::Five).next() {
                return Some(PointSet::single(five));
            }
        }
        self.board.defences()
    }

    /// The forced block if there is one, and otherwise the best move that the table remembers.
    fn expected_move(&self) -> Option<Point> {
        if let Situation::Forced(block) = self.board.situation() {
            return Some(block);
        }
        let entry = self.table.probe(self.board.hash())?;
        Some(entry.best)
    }

    fn wins_by_threats(
        &mut self,
        attacker: Player,
        point: Point,
        threats: usize,
        budget: &mut Budget,
    ) -> bool {
        let Self { board, vct_cache, .. } = self;
        let mut vct = Vct { board, cache: vct_cache, budget, attacker, breadth: Breadth::Threats };
        vct.wins_after(point, threats)
    }

    fn wins_by_guidance(
        &mut self,
        attacker: Player,
        point: Point,
        depth: usize,
        budget: &mut Budget,
    ) -> bool {
        let Self { board, table, history, strategy, .. } = self;
        let strategy = strategy.get_or_insert_with(|| Strategy::new(PROOF_MEMORY, 1));
        let search = Search { board, table, history, budget };
        Guided { search, strategy, attacker, depth }.wins_after(point)
    }
}

impl Engine for GomokuEngine<'_> {
    fn candidates(&self) -> Vec<Spot> {
        let board = &self.board;
        // In renju every one of the better choices may be forbidden.
        let choices = [self.urgent_moves().unwrap_or_default(), board.candidates(), board.free()];
        for points in choices {
            let spots: Vec<Spot> =
                MovePicker::new(board, points).map(|point| point.spot(board.shape())).collect();
            if !spots.is_empty() {
                return spots;
            }
        }
        Vec::new()
    }

    fn line(&mut self, spot: Spot) -> Vec<Spot> {
        let shape = self.board.shape();
        let mut line = Vec::new();
        let mut next = Some(Point::of(shape, spot));
        while let Some(point) = next
            && self.board.free().contains(point)
        {
            let is_five = self.board.threat(self.board.turn(), point) == Threat::Five;
            self.board.play(point);
            line.push(point.spot(shape));
            if is_five {
                break;
            }
            next = self.expected_move();
        }
        for _ in &line {
            self.board.undo();
        }
        line
    }

    fn score(
        &mut self,
        spot: Spot,
        depth: usize,
        (alpha, beta): (Score, Score),
        budget: &mut Budget,
    ) -> Option<Score> {
        let point = Point::of(self.board.shape(), spot);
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
        let point = Point::of(self.board.shape(), spot);
        let attacker = if estimate.is_win() { Player::X } else { Player::O };
        let attacker_wins = if depth <= 1 {
            self.wins_by_threats(attacker, point, depth, budget)
        } else {
            // A deep proof is unlikely unless the search saw a win or loss, so the budget is saved.
            estimate.is_decisive() && self.wins_by_guidance(attacker, point, depth, budget)
        };
        if !attacker_wins {
            return None;
        }
        match attacker {
            Player::X => Some(Value::Win),
            Player::O => Some(Value::Loss),
        }
    }
}
