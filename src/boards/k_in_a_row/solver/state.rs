//! What the searches of the real game and of the Maker–Breaker game share.

use super::symmetry::Symmetries;
use super::transposition::TranspositionTable;
use crate::boards::basics::Budget;
use crate::boards::grid::Shape;

/// The search ran out of work or of memory. Whatever it had finished is in the table.
#[derive(Clone, Copy, Debug)]
pub struct OutOfBudget;

pub struct Search {
    pub is_misere: bool,
    pub symmetries: Symmetries,
    pub nodes: u64,
    pub table: TranspositionTable,
    /// The bytes left for the positions on the path being searched.
    path_memory: usize,
    cells: usize,
}

/// An upper bound on the bytes of a node on the path, with its lines and its list of moves.
pub fn node_bytes(cells: usize, lines: usize) -> usize {
    const STACK_FRAMES: usize = 2048;
    // A line and a move are each a set of cells and a number. Sets come in four sizes.
    let words = cells.div_ceil(64).next_power_of_two().min(7);
    STACK_FRAMES + (lines + cells) * (words + 1) * size_of::<u64>()
}

impl Search {
    pub fn new(shape: Shape, table: TranspositionTable, path_memory: usize) -> Self {
        let (is_misere, symmetries) = (shape.is_misere(), Symmetries::new(shape));
        Self { is_misere, symmetries, nodes: 0, table, path_memory, cells: shape.cells() }
    }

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
