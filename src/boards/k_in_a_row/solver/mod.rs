//! Exact values on rectangular boards.
//!
//! A depth-first AND/OR [`search`] decides, for a [`node`], whether one side can force a win within
//! a number of plies, and [`deepening`] turns such answers into a value and a distance. The search
//! is pruned by [`normal`], [`misere`], [`mirror`], [`symmetry`] and a [`table`] of answers. Most
//! draws are proved in the [`maker_breaker`] game, where [`pairing`] and [`potential`] end the search.
//!
//! All of that assumes freestyle, and sees few moves ahead on an open board. So for five in a row it
//! takes turns with the gomoku [`Prover`], which alone knows standard and renju.

mod cells;
mod deepening;
mod lines;
mod maker_breaker;
mod mirror;
mod misere;
mod node;
mod normal;
mod pairing;
mod potential;
mod role;
mod search;
mod state;
mod symmetry;
mod table;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};

use cells::SetSize;
use deepening::{FEW_CELLS, Proof};
use node::Node;
use role::Role;
use state::SearchState;
use symmetry::Symmetries;
use table::ProofTable;

use crate::boards::basics::{Budget, Claims, Player, Spot, Value};
use crate::boards::gomoku::{Prover, ProverTables, TranspositionTable};
use crate::boards::grid::{Direction, Grid, Rule, Shape};
use crate::boards::search::Stones;

/// This many bytes are enough to search any board of up to 64 cells to its end.
const MIN_PATH_MEMORY: usize = 1 << 20;
const MAX_PROVER_MEMORY: usize = 96 << 20;
/// The work of the first turn that each solver gets. Every turn doubles it.
const FIRST_TURN: u64 = 4000;

/// Solves positions of one shape, and keeps what it learns from one to the next.
pub struct Solver {
    shape: Shape,
    windows: Vec<Vec<Spot>>,
    symmetries: Symmetries,
    table: ProofTable,
    /// The bytes for each thread's path.
    path_memory: usize,
    prover_memory: usize,
    nodes: AtomicU64,
}

impl Solver {
    /// A solver for budgets that have so many threads. It uses at most about `memory` bytes, and
    /// takes them only as it needs them.
    pub fn new(shape: Shape, memory: usize, threads: usize) -> Self {
        let prover_memory =
            if shape.is_five_in_a_row() { (memory / 2).min(MAX_PROVER_MEMORY) } else { 0 };
        let memory = memory - prover_memory;
        let mut windows: Vec<Vec<Spot>> = shape.windows().collect();
        // `Lines` needs the windows of each row, column or diagonal to be adjacent and in order.
        windows.sort_by_cached_key(|window| Track::of(shape, window));
        // Each position on the path being searched holds its own lines, which on the largest
        // boards comes to megabytes. An eighth more is left for the allocator's slack.
        let longest_path = shape.cells() * state::node_bytes(shape.cells(), 2 * windows.len());
        let path_memory = longest_path.min((memory / 2 / threads).max(MIN_PATH_MEMORY));
        let table = ProofTable::new((memory / 8 * 7).saturating_sub(threads * path_memory));
        let symmetries = Symmetries::new(shape);
        Self { shape, windows, symmetries, table, path_memory, prover_memory, nodes: 0.into() }
    }

    /// The value for the side to move, or `None` if the budget ran out. On a finished board, it is
    /// for the side whose turn it would be.
    pub fn solve(&self, grid: &Grid, budget: &mut Budget) -> Option<Proof> {
        if let Some(outcome) = grid.outcome() {
            let value = outcome.value_for(Player::at_ply(grid.ply()));
            return Some(Proof { value, best: None });
        }
        if !self.shape.is_five_in_a_row() {
            return self
                .search(budget, |search, budget| self.solve_freestyle(grid, search, budget));
        }
        let useful_bytes = TranspositionTable::bytes_for(budget);
        let threads = budget.threads();
        // An easy position is solved before these are needed.
        let tables = LazyLock::new(|| ProverTables::new(self.prover_memory, useful_bytes, threads));
        self.search(budget, |search, budget| self.take_turns(grid, &tables, search, budget))
    }

    /// Gives each of the budget's threads a state of its own, and has them `prove` something.
    fn search<T>(
        &self,
        budget: &mut Budget,
        prove: impl Fn(&mut SearchState, &mut Budget) -> Option<T> + Sync,
    ) -> Option<T> {
        let claims = Claims::for_threads(budget.threads());
        budget.prove_together(|budget| {
            let mut search = self.state(&claims);
            let proof = prove(&mut search, budget);
            self.nodes.fetch_add(search.nodes, Ordering::Relaxed);
            proof
        })
    }

    /// The state of one thread.
    fn state<'a>(&'a self, claims: &'a Claims) -> SearchState<'a> {
        SearchState {
            is_misere: self.shape.is_misere(),
            symmetries: &self.symmetries,
            table: &self.table,
            claims,
            nodes: 0,
            path_memory: self.path_memory,
            cells: self.shape.cells(),
        }
    }

    /// Lets the freestyle search and the gomoku prover work in turn, until one has a proof.
    fn take_turns(
        &self,
        grid: &Grid,
        tables: &LazyLock<ProverTables, impl FnOnce() -> ProverTables>,
        search: &mut SearchState,
        budget: &mut Budget,
    ) -> Option<Proof> {
        let is_freestyle = grid.shape().rule() == Rule::Freestyle;
        let is_open = grid.free_count() > FEW_CELLS;
        let mut prover = None;
        let mut turn = FIRST_TURN;
        while !budget.is_exhausted() {
            // Each gets most where it does best. The first turn settles what is easy.
            let favours_prover = is_open && prover.is_some();
            let search_work = if favours_prover { turn / 8 } else { turn };
            let prover_work = if favours_prover { turn } else { turn / 16 };
            if is_freestyle {
                let proof =
                    budget.part(search_work, |budget| self.solve_freestyle(grid, search, budget));
                if proof.is_some() {
                    return proof;
                }
            }
            if prover.is_none() && budget.spend(Prover::SETTING_UP) {
                prover = Some(Prover::new(&Stones::of(grid)?, tables));
            }
            let spent_before = budget.spent();
            let proved = prover.as_mut()?.advance(prover_work, budget);
            search.nodes += budget.spent() - spent_before;
            if let Some((value, best)) = proved {
                return Some(Proof { value, best: Some(best) });
            }
            turn = turn.saturating_mul(2);
        }
        None
    }

    fn solve_freestyle(
        &self,
        grid: &Grid,
        search: &mut SearchState,
        budget: &mut Budget,
    ) -> Option<Proof> {
        match SetSize::for_cells(grid.shape().cells()) {
            SetSize::OneWord => deepening::prove(search, &self.root::<1>(grid, budget)?, budget),
            SetSize::TwoWords => deepening::prove(search, &self.root::<2>(grid, budget)?, budget),
            SetSize::FourWords => deepening::prove(search, &self.root::<4>(grid, budget)?, budget),
            SetSize::SevenWords => deepening::prove(search, &self.root::<7>(grid, budget)?, budget),
        }
    }

    /// Whether [`distance`](Self::distance) can answer for unfinished positions of this shape.
    pub fn finds_distances(shape: Shape) -> bool {
        shape.rule() == Rule::Freestyle
    }

    /// The exact number of moves left in a position proved to have this `value`, with the winner
    /// hurrying and the loser delaying. It is `None` if the budget ran out.
    pub fn distance(&self, grid: &Grid, value: Value, budget: &mut Budget) -> Option<usize> {
        if grid.outcome().is_some() {
            return Some(0);
        }
        if !Self::finds_distances(grid.shape()) {
            return None;
        }
        let role = match value {
            Value::Draw => return Some(grid.free_count()),
            Value::Win => Role::Attacker,
            Value::Loss => Role::Defender,
        };
        match SetSize::for_cells(grid.shape().cells()) {
            SetSize::OneWord => self.shortest_win::<1>(grid, role, budget),
            SetSize::TwoWords => self.shortest_win::<2>(grid, role, budget),
            SetSize::FourWords => self.shortest_win::<4>(grid, role, budget),
            SetSize::SevenWords => self.shortest_win::<7>(grid, role, budget),
        }
    }

    /// The positions visited so far, in all calls.
    pub fn nodes(&self) -> u64 {
        self.nodes.load(Ordering::Relaxed)
    }

    fn shortest_win<const WORDS: usize>(
        &self,
        grid: &Grid,
        role: Role,
        budget: &mut Budget,
    ) -> Option<usize> {
        let root = self.root::<WORDS>(grid, budget)?;
        self.search(budget, |search, budget| deepening::shortest_win(search, &root, role, budget))
    }

    /// The node that a search starts from, or `None` if the budget does not pay for setting it up.
    fn root<const WORDS: usize>(&self, grid: &Grid, budget: &mut Budget) -> Option<Node<WORDS>> {
        let work = 1 + self.windows.len() as u64 / 8;
        if !budget.spend(work) {
            return None;
        }
        Some(Node::new(grid, &self.windows, &self.symmetries))
    }
}

/// A whole row, column or diagonal of the board.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Track {
    direction: Direction,
    /// A number that is the same for every cell of the track, and differs for a parallel one.
    offset: isize,
}

impl Track {
    fn of(shape: Shape, window: &[Spot]) -> Self {
        let direction = shape.direction_of(window);
        let (column, row) = shape.place(window[0]);
        let offset = direction.across * row as isize - direction.down * column as isize;
        Self { direction, offset }
    }
}
