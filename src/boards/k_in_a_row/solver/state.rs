//! What the searches of the real game and of the Maker–Breaker game share.

use super::cells::SetSize;
use super::symmetry::Symmetries;
use super::table::ProofTable;
use crate::boards::basics::{Budget, Claims};

/// The search ran out of work or of memory. Whatever it had finished is in the table.
#[derive(Clone, Copy, Debug)]
pub struct OutOfBudget;

/// One thread's search. What it borrows, all threads share.
pub struct SearchState<'a> {
    pub is_misere: bool,
    pub symmetries: &'a Symmetries,
    pub table: &'a ProofTable,
    pub claims: &'a Claims,
    /// How many positions have been visited.
    pub nodes: u64,
    /// The bytes left for the positions on the path being searched.
    pub path_memory: usize,
    pub cells: usize,
}

/// An upper bound on the bytes of a node on the path, with its lines and its list of moves.
pub fn node_bytes(cells: usize, lines: usize) -> usize {
    const STACK_FRAMES: usize = 2048;
    // A line and a move are each a set of cells and a number.
    let words = SetSize::for_cells(cells) as usize;
    STACK_FRAMES + (lines + cells) * (words + 1) * size_of::<u64>()
}

impl SearchState<'_> {
    /// Searches below a position with this many lines, unless the path would exceed its memory.
    pub fn descend<T>(
        &mut self,
        lines: usize,
        below: impl FnOnce(&mut Self) -> Result<T, OutOfBudget>,
    ) -> Result<T, OutOfBudget> {
        let bytes = node_bytes(self.cells, lines);
        self.path_memory = self.path_memory.checked_sub(bytes).ok_or(OutOfBudget)?;
        let found = below(self);
        self.path_memory += bytes;
        found
    }

    /// Counts a node and charges its work to the budget.
    pub fn visit(&mut self, work: u64, budget: &mut Budget) -> Result<(), OutOfBudget> {
        self.nodes += 1;
        if budget.spend(work) { Ok(()) } else { Err(OutOfBudget) }
    }
}
