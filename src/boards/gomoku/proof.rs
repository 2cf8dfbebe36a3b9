//! Exact values by this engine's means, which reach far on an open board and know every rule.

use super::board::Board;
use super::guided::{Guided, Strategy};
use super::order::{History, MovePicker};
use super::point::Point;
use super::point_eval::Threat;
use super::search::Search;
use super::tactics::Situation;
use super::transposition::TranspositionTable;
use super::vct::{Vct, VctCache};
use crate::boards::basics::{Budget, Player, Spot, Value};
use crate::boards::grid::{Rule, Shape};
use crate::boards::search::deepening::MAX_DEPTH;
use crate::boards::search::score::MAX_PLY;
use crate::boards::search::stones::Stones;

/// About what it takes to set up a board.
const SETTING_UP: u64 = 60;
/// A win that one or two threats show is found without the search.
const FEW_THREATS: usize = 2;
/// So many that no failure cached by a search of threats alone counts for the exhaustive one.
const EXHAUSTIVE_THREATS: usize = 2 * MAX_PLY;

/// Works on one position, and goes on from where it stopped.
pub struct Prover {
    shape: Shape,
    board: Board,
    moves: Vec<Point>,
    table: TranspositionTable,
    history: History,
    cache: VctCache,
    strategy: Strategy,
    /// How far the searches by threats and by guidance have come.
    threats: usize,
    depth: usize,
}

impl Prover {
    /// In about `memory` bytes.
    pub fn new(stones: &Stones, memory: usize, budget: &mut Budget) -> Option<Self> {
        budget.spend(SETTING_UP).then_some(())?;
        let board = Board::new(stones);
        Some(Self {
            shape: stones.shape(),
            moves: MovePicker::new(&board, board.free()).collect(),
            board,
            table: TranspositionTable::for_budget(budget, memory / 3),
            history: History::new(),
            cache: VctCache::with_bytes(memory / 3),
            strategy: Strategy::with_bytes(memory / 3),
            threats: 1,
            depth: 1,
        })
    }

    /// The value for the side to move and a move that keeps it, if this much more `work` shows it.
    pub fn advance(&mut self, work: u64, budget: &mut Budget) -> Option<(Value, Spot)> {
        let five = self.board.points_of(Player::X, Threat::Five).next();
        // Freestyle's draws are left to the general solver, which is far better at them.
        let can_finish = self.shape.rule() != Rule::Freestyle && self.moves.len() < MAX_PLY;
        let (value, point) = five
            .map(|five| (Value::Win, five))
            .or_else(|| {
                budget.part(if self.threats <= FEW_THREATS { work } else { work / 8 }, |budget| {
                    self.by_threats(budget)
                })
            })
            .or_else(|| budget.part(work, |budget| self.by_guidance(budget)))
            .or_else(|| {
                budget.part(work, |budget| {
                    can_finish.then(|| self.by_vct(EXHAUSTIVE_THREATS, true, budget))?
                })
            })?;
        Some((value, point.spot(self.shape)))
    }

    fn by_threats(&mut self, budget: &mut Budget) -> Option<(Value, Point)> {
        loop {
            let found = self.by_vct(self.threats, false, budget);
            if found.is_some() || budget.is_exhausted() || self.threats == MAX_PLY {
                return found;
            }
            self.threats += 1;
        }
    }

    fn by_vct(
        &mut self,
        threats: usize,
        is_exhaustive: bool,
        budget: &mut Budget,
    ) -> Option<(Value, Point)> {
        let Self { board, cache, moves, .. } = self;
        let mut wins = |attacker, point| {
            Vct { board, vct_cache: cache, budget, attacker, is_exhaustive }
                .wins_after(point, threats)
        };
        if let Some(&best) = moves.iter().find(|&&point| wins(Player::X, point)) {
            return Some((Value::Win, best));
        }
        match moves.iter().find(|&&point| !wins(Player::O, point)) {
            None => Some((Value::Loss, *moves.first()?)),
            Some(&safe) => (is_exhaustive && !budget.is_exhausted()).then_some((Value::Draw, safe)),
        }
    }

    fn by_guidance(&mut self, budget: &mut Budget) -> Option<(Value, Point)> {
        let Self { board, moves, table, history, strategy, depth, .. } = self;
        let situation = board.situation();
        let search = Search { board, table, history, budget };
        let mut guided = Guided { search, strategy, attacker: Player::X, depth: *depth };
        loop {
            guided.attacker = Player::X;
            let win = match situation {
                Situation::Forced(block) => guided.wins_after(block).then_some(block),
                Situation::Open => guided.winning_move(),
                _ => None,
            };
            guided.attacker = Player::O;
            if let Some(best) = win {
                return Some((Value::Win, best));
            } else if moves.iter().all(|&point| guided.wins_after(point)) {
                return Some((Value::Loss, *moves.first()?));
            } else if guided.search.budget.is_exhausted() || *depth == MAX_DEPTH {
                return None;
            }
            *depth += 1;
            guided.depth = *depth;
        }
    }
}
