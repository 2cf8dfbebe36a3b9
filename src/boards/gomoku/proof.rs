//! Exact values by this engine's means, which reach far on an open board and know every rule.

use super::board::Board;
use super::guided::{Guided, Strategy};
use super::order::{History, MovePicker};
use super::point::Point;
use super::point_eval::Threat;
use super::search::Search;
use super::tactics::Situation;
use super::transposition::TranspositionTable;
use super::vct::{Breadth, Vct, VctCache};
use crate::boards::basics::{Budget, Player, Spot, Value};
use crate::boards::grid::Rule;
use crate::boards::search::deepening::MAX_DEPTH;
use crate::boards::search::score::MAX_PLY;
use crate::boards::search::stones::Stones;

/// About the work that it takes to set up a board.
const SETTING_UP: u64 = 60;
/// A win that one or two threats show is found without the search.
const FEW_THREATS: usize = 2;
/// The search for longer chains of threats gets the work of a step divided by this.
const LONG_CHAIN_DIVISOR: u64 = 8;
/// The exhaustive search's limit of threats. It is so high that no failure cached by a search of
/// threats alone counts for it.
const EXHAUSTIVE_THREATS: usize = 2 * MAX_PLY;

/// Works on one position, and goes on from where it stopped.
pub struct Prover {
    board: Board,
    /// The legal moves, the likeliest first.
    moves: Vec<Point>,
    table: TranspositionTable,
    history: History,
    vct_cache: VctCache,
    strategy: Strategy,
    /// The number of threats that the search by threats has come to.
    threats: usize,
    /// The depth that the guided proof has come to.
    depth: usize,
}

/// The value for the side to move, and a move that keeps it.
struct Proof {
    value: Value,
    best: Point,
}

impl Prover {
    /// A prover that uses about `memory` bytes, or `None` if the budget is too small to set it up.
    pub fn new(stones: &Stones, memory: usize, budget: &mut Budget) -> Option<Self> {
        if !budget.spend(SETTING_UP) {
            return None;
        }
        let board = Board::new(stones);
        let memory_each = memory / 3;
        Some(Self {
            moves: MovePicker::new(&board, board.free()).collect(),
            board,
            table: TranspositionTable::for_budget(budget, memory_each),
            history: History::new(),
            vct_cache: VctCache::with_bytes(memory_each),
            strategy: Strategy::with_bytes(memory_each),
            threats: 1,
            depth: 1,
        })
    }

    /// The value for the side to move and a move that keeps it, if this much more `work` shows it.
    pub fn advance(&mut self, work: u64, budget: &mut Budget) -> Option<(Value, Spot)> {
        let proof = self.try_each_method(work, budget)?;
        Some((proof.value, proof.best.spot(self.board.shape())))
    }

    fn try_each_method(&mut self, work: u64, budget: &mut Budget) -> Option<Proof> {
        if let Some(five) = self.board.points_of(Player::X, Threat::Five).next() {
            return Some(Proof { value: Value::Win, best: five });
        }
        let work_on_threats =
            if self.threats <= FEW_THREATS { work } else { work / LONG_CHAIN_DIVISOR };
        if let Some(proof) = budget.part(work_on_threats, |budget| self.by_threats(budget)) {
            return Some(proof);
        }
        if let Some(proof) = budget.part(work, |budget| self.by_guidance(budget)) {
            return Some(proof);
        }
        // Freestyle's draws are left to the general solver, which is far better at them.
        if self.board.shape().rule() == Rule::Freestyle || self.moves.len() >= MAX_PLY {
            return None;
        }
        budget.part(work, |budget| self.by_vct(EXHAUSTIVE_THREATS, Breadth::Exhaustive, budget))
    }

    /// Looks for ever longer chains of threats.
    fn by_threats(&mut self, budget: &mut Budget) -> Option<Proof> {
        loop {
            let proof = self.by_vct(self.threats, Breadth::Threats, budget);
            if proof.is_some() || budget.is_exhausted() || self.threats == MAX_PLY {
                return proof;
            }
            self.threats += 1;
        }
    }

    fn by_vct(&mut self, threats: usize, breadth: Breadth, budget: &mut Budget) -> Option<Proof> {
        let Self { board, vct_cache, moves, .. } = self;
        let mut vct = Vct { board, cache: vct_cache, budget, attacker: Player::X, breadth };
        if let Some(&best) = moves.iter().find(|&&point| vct.wins_after(point, threats)) {
            return Some(Proof { value: Value::Win, best });
        }

        vct.attacker = Player::O;
        let Some(&safe) = moves.iter().find(|&&point| !vct.wins_after(point, threats)) else {
            return self.loss();
        };
        if breadth == Breadth::Exhaustive && !budget.is_exhausted() {
            return Some(Proof { value: Value::Draw, best: safe });
        }
        None
    }

    /// Looks for a win of either side, with ever deeper searches as the guide.
    fn by_guidance(&mut self, budget: &mut Budget) -> Option<Proof> {
        loop {
            let Self { board, moves, table, history, strategy, .. } = self;
            let situation = board.situation();
            let search = Search { board, table, history, budget };
            let mut guided = Guided { search, strategy, attacker: Player::X, depth: self.depth };
            let win = match situation {
                Situation::Forced(block) => guided.wins_after(block).then_some(block),
                Situation::Open => guided.winning_move(),
                Situation::Won(_) | Situation::Lost(_) | Situation::Drawn => None,
            };
            if let Some(best) = win {
                return Some(Proof { value: Value::Win, best });
            }

            guided.attacker = Player::O;
            if moves.iter().all(|&point| guided.wins_after(point)) {
                return self.loss();
            }
            if budget.is_exhausted() || self.depth == MAX_DEPTH {
                return None;
            }
            self.depth += 1;
        }
    }

    /// When every move loses, the likeliest is as good as any.
    fn loss(&self) -> Option<Proof> {
        let best = *self.moves.first()?;
        Some(Proof { value: Value::Loss, best })
    }
}
