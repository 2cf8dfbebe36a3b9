//! Exact values on rectangular boards.
//!
//! A depth-first AND/OR [`search`] decides, for a [`node`], whether one side can force a win within
//! a number of plies, and [`deepening`] turns such answers into a value and a distance. The search
//! is pruned by [`normal`], [`misere`], [`symmetry`] and a [`transposition`] table. Most draws are
//! proved in the [`maker_breaker`] game, where [`pairing`] and [`potential`] end the search.
//!
//! All of that assumes freestyle, and sees few moves ahead on an open board. So for five in a row it
//! takes turns with that engine's [`Prover`], which alone knows standard and renju.

mod cells;
mod deepening;
mod lines;
mod maker_breaker;
mod misere;
mod node;
mod normal;
mod pairing;
mod potential;
mod role;
mod search;
mod state;
mod symmetry;
#[cfg(test)]
mod tests;
mod transposition;

use deepening::{FEW_CELLS, Proof, shortest_win};
use node::Node;
use role::Role;
use state::Search;
use transposition::TranspositionTable;

use crate::boards::basics::{Budget, Outcome, Player, Spot, Value};
use crate::boards::gomoku::Prover;
use crate::boards::grid::{Grid, Rule, Shape};
use crate::boards::search::Stones;

/// Enough to search any board of up to 64 cells to its end.
const MIN_PATH_MEMORY: usize = 1 << 20;
const MOST_PROVER_MEMORY: usize = 96 << 20;
/// The work of the first turn that each solver gets. Every turn doubles it.
const FIRST_TURN: u64 = 4000;

/// Solves positions of one shape, and keeps what it learns from one to the next.
pub struct Solver {
    windows: Vec<Vec<Spot>>,
    search: Search,
    prover_memory: usize,
}

impl Solver {
    /// Uses at most about `memory` bytes, and takes them only as it needs them.
    pub fn new(shape: Shape, memory: usize) -> Self {
        let prover_memory =
            if shape.is_five_in_a_row() { (memory / 2).min(MOST_PROVER_MEMORY) } else { 0 };
        let memory = memory - prover_memory;
        let mut windows: Vec<Vec<Spot>> = shape.windows().collect();
        // `Lines` needs the windows of each row, column or diagonal to be adjacent and in order.
        windows.sort_by_cached_key(|window| {
            let [(column, row), (next_column, next_row)] =
                [window[0], window[1]].map(|spot| shape.place(spot));
            let (across, down) = (next_column as isize - column as isize, next_row - row);
            (across, down, across * row as isize - (down * column) as isize)
        });
        // Each position on the path being searched holds its own lines, which on the largest
        // boards comes to megabytes. An eighth more is left for the allocator's slack.
        let longest_path = shape.cells() * state::node_bytes(shape.cells(), 2 * windows.len());
        let path_memory = longest_path.min((memory / 2).max(MIN_PATH_MEMORY));
        let table = TranspositionTable::new((memory / 8 * 7).saturating_sub(path_memory));
        Self { windows, search: Search::new(shape, table, path_memory), prover_memory }
    }

    /// `None` if the budget ran out. On a finished board, the value is for the side whose turn
    /// it would be.
    pub fn solve(&mut self, grid: &Grid, budget: &mut Budget) -> Option<Proof> {
        let value = match grid.outcome() {
            Some(Outcome::Drawn) => Value::Draw,
            Some(Outcome::Won(winner)) if winner == Player::at_ply(grid.ply()) => Value::Win,
            Some(Outcome::Won(_)) => Value::Loss,
            None if grid.shape().is_five_in_a_row() => return self.take_turns(grid, budget),
            None => return self.solve_freestyle(grid, budget),
        };
        Some(Proof { value, best: None })
    }

    fn take_turns(&mut self, grid: &Grid, budget: &mut Budget) -> Option<Proof> {
        let is_freestyle = grid.shape().rule() == Rule::Freestyle;
        let is_open = grid.shape().cells() - grid.ply() > FEW_CELLS;
        let (mut prover, mut turn) = (None, FIRST_TURN);
        while !budget.is_exhausted() {
            // Each gets most where it does best. The first turn settles what is easy.
            let (general, special) =
                if is_open && prover.is_some() { (turn / 8, turn) } else { (turn, turn / 16) };
            let proof = is_freestyle
                .then(|| budget.part(general, |budget| self.solve_freestyle(grid, budget)));
            if let Some(proof) = proof.flatten() {
                return Some(proof);
            } else if prover.is_none() {
                prover = Prover::new(&Stones::of(grid)?, self.prover_memory, budget);
            }
            let spent = budget.spent();
            let proved = prover.as_mut()?.advance(special, budget);
            self.search.nodes += budget.spent() - spent;
            if let Some((value, best)) = proved {
                return Some(Proof { value, best: Some(best) });
            }
            turn = turn.saturating_mul(2);
        }
        None
    }

    /// Sets of cells come in four sizes, and the smallest that fits is the fastest.
    fn solve_freestyle(&mut self, grid: &Grid, budget: &mut Budget) -> Option<Proof> {
        match grid.shape().cells().div_ceil(64) {
            1 => self.prove::<1>(grid, budget),
            2 => self.prove::<2>(grid, budget),
            3 | 4 => self.prove::<4>(grid, budget),
            _ => self.prove::<7>(grid, budget),
        }
    }

    pub fn finds_distances(shape: Shape) -> bool {
        shape.rule() == Rule::Freestyle
    }

    /// The exact number of moves left in a position proved to have this `value`, with the winner
    /// hurrying and the loser delaying. `None` if the budget ran out.
    pub fn distance(&mut self, grid: &Grid, value: Value, budget: &mut Budget) -> Option<usize> {
        let role = match value {
            _ if grid.outcome().is_some() => return Some(0),
            _ if !Self::finds_distances(grid.shape()) => return None,
            Value::Draw => return Some(grid.shape().cells() - grid.ply()),
            Value::Win => Role::Attacker,
            Value::Loss => Role::Defender,
        };
        match grid.shape().cells().div_ceil(64) {
            1 => shortest_win(&self.root::<1>(grid, budget)?, role, &mut self.search, budget),
            2 => shortest_win(&self.root::<2>(grid, budget)?, role, &mut self.search, budget),
            3 | 4 => shortest_win(&self.root::<4>(grid, budget)?, role, &mut self.search, budget),
            _ => shortest_win(&self.root::<7>(grid, budget)?, role, &mut self.search, budget),
        }
    }

    /// The positions visited so far, in all calls.
    pub fn nodes(&self) -> u64 {
        self.search.nodes
    }

    fn prove<const WORDS: usize>(&mut self, grid: &Grid, budget: &mut Budget) -> Option<Proof> {
        let root = self.root::<WORDS>(grid, budget)?;
        deepening::prove(&mut self.search, &root, budget)
    }

    fn root<const WORDS: usize>(&self, grid: &Grid, budget: &mut Budget) -> Option<Node<WORDS>> {
        let work = 1 + self.windows.len() as u64 / 8;
        budget.spend(work).then(|| Node::new(grid, &self.windows, &self.search.symmetries))
    }
}
