//! Exact values by this engine's means, which reach far on an open board and know every rule.

use super::board::Board;
use super::guided::Guided;
use super::history::History;
use super::order::MovePicker;
use super::point::Point;
use super::point_eval::Threat;
use super::search::Search;
use super::strategy::Strategy;
use super::tactics::Situation;
use super::transposition::TranspositionTable;
use super::vct::{Breadth, Vct, VctCache};
use crate::boards::basics::{Budget, Player, Spot, Value};
use crate::boards::grid::Rule;
use crate::boards::search::deepening::MAX_DEPTH;
use crate::boards::search::score::MAX_PLY;
use crate::boards::search::stones::Stones;

/// A win that one or two threats show is found without the search.
const FEW_THREATS: usize = 2;
/// The search for longer chains of threats gets the work of a step divided by this.
const LONG_CHAIN_DIVISOR: u64 = 8;
/// Each round of the guided proof looks so many plies further than the last.
const DEPTH_STEP: usize = 2;
/// The exhaustive search's limit of threats. It is so high that no failure cached by a search of
/// threats alone counts for it.
const EXHAUSTIVE_THREATS: usize = 2 * MAX_PLY;

/// What the provers of one position share. There is one prover for each thread.
pub struct ProverTables {
    table: TranspositionTable,
    strategy: Strategy,
    /// The bytes of each prover's own cache of threats.
    cache_bytes: usize,
}

impl ProverTables {
    /// Of about `memory` bytes, a third goes to each of the strategy, the caches and the search's
    /// table. That takes no more than the `useful_bytes` that its work can fill.
    pub fn new(memory: usize, useful_bytes: usize, threads: usize) -> Self {
        let third = memory / 3;
        Self {
            table: TranspositionTable::with_bytes(useful_bytes.min(third)),
            strategy: Strategy::new(third, threads),
            cache_bytes: third / threads,
        }
    }
}

/// Works on one position, and goes on from where it stopped.
pub struct Prover<'a> {
    board: Board,
    /// The legal moves, the likeliest first.
    moves: Vec<Point>,
    tables: &'a ProverTables,
    history: History,
    vct_cache: VctCache,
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

impl<'a> Prover<'a> {
    /// About the work that it takes to make one.
    pub const SETTING_UP: u64 = 60;

    pub fn new(stones: &Stones, tables: &'a ProverTables) -> Self {
        let board = Board::new(stones);
        Self {
            moves: MovePicker::new(&board, board.free()).collect(),
            board,
            tables,
            history: History::new(),
            vct_cache: VctCache::with_bytes(tables.cache_bytes),
            threats: 1,
            depth: DEPTH_STEP,
        }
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
            let ProverTables { table, strategy, .. } = self.tables;
            let Self { board, moves, history, .. } = self;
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
            let hash = guided.search.board.hash();
            let is_lost = strategy
                .claims
                .share_out(hash, moves.iter(), |point| point.index())
                .all(|&point| guided.wins_after(point));
            if is_lost {
                return self.loss();
            }
            if budget.is_exhausted() || self.depth >= MAX_DEPTH {
                return None;
            }
            self.depth += DEPTH_STEP;
        }
    }

    /// When every move loses, the likeliest is as good as any.
    fn loss(&self) -> Option<Proof> {
        let best = *self.moves.first()?;
        Some(Proof { value: Value::Loss, best })
    }
}
