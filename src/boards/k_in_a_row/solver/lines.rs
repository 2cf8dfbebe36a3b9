//! The lines that one side can still complete.

use super::cells::{Cells, PerCell};
use crate::boards::basics::Spot;
use crate::boards::grid::Shape;

/// The potential of a complete line. Each missing cell halves it.
pub const COMPLETE: u32 = 1 << *Shape::SIDES.end();

/// The free cells of a line that holds no mark of the other side's.
#[derive(Clone, Copy, Debug)]
pub struct Gap<const WORDS: usize> {
    pub cells: Cells<WORDS>,
    /// The number of `cells`, kept because counting bits is slow on a baseline processor.
    pub size: usize,
}

impl<const WORDS: usize> Gap<WORDS> {
    pub fn potential(&self) -> u32 {
        COMPLETE >> self.size
    }

    /// What is left when the owner has marked `spot`, which need not be in this gap.
    #[inline]
    fn without(&self, spot: Spot) -> Self {
        let filled = usize::from(self.cells.contains(spot));
        Self { cells: self.cells.without(spot), size: self.size - filled }
    }
}

/// One side's gaps. Those along the same row, column or diagonal are neighbours in the list.
#[derive(Clone, Debug, Default)]
pub struct Lines<const WORDS: usize> {
    gaps: Vec<Gap<WORDS>>,
}

impl<const WORDS: usize> Lines<WORDS> {
    /// The `windows` that hold nothing but `own` and `free` cells.
    pub fn new(windows: &[Vec<Spot>], own: Cells<WORDS>, free: Cells<WORDS>) -> Self {
        let mut lines = Self::default();
        for window in windows {
            let cells = window.iter().copied().collect::<Cells<WORDS>>() - own;
            if cells.is_within(free) {
                lines.push(Gap { cells, size: cells.len() });
            }
        }
        lines
    }

    /// A gap that contains another cannot be filled before it, so only the smaller is kept.
    #[inline]
    fn push(&mut self, gap: Gap<WORDS>) {
        while let Some(last) = self.gaps.last() {
            if last.cells.is_within(gap.cells) {
                return;
            }
            if !gap.cells.is_within(last.cells) {
                break;
            }
            self.gaps.pop();
        }
        self.gaps.push(gap);
    }

    /// What is left when the owner has marked `spot`, and has `moves` more.
    pub fn after_own(&self, spot: Spot, moves: usize) -> Self {
        let mut lines = Self { gaps: Vec::with_capacity(self.len()) };
        for gap in self.iter() {
            let rest = gap.without(spot);
            if rest.size <= moves {
                lines.push(rest);
            }
        }
        lines
    }

    /// What is left when the other side has marked `spot`.
    pub fn after_block(&self, spot: Spot) -> Self {
        let mut lines = self.clone();
        lines.remove_meeting(Cells::only(spot));
        lines
    }

    /// The lines that can be completed in so many `moves`.
    pub fn within(&self, moves: usize) -> Self {
        Self { gaps: self.iter().filter(|gap| gap.size <= moves).copied().collect() }
    }

    /// Gives the owner a mark on `spot`. Unlike `after_own`, this keeps every line.
    pub fn give(&mut self, spot: Spot) {
        for gap in &mut self.gaps {
            *gap = gap.without(spot);
        }
    }

    /// Removes the lines through any of `cells`.
    pub fn remove_meeting(&mut self, cells: Cells<WORDS>) {
        self.gaps.retain(|gap| !gap.cells.meets(cells));
    }

    pub fn iter(&self) -> impl Iterator<Item = &Gap<WORDS>> + Clone {
        self.gaps.iter()
    }

    pub fn len(&self) -> usize {
        self.gaps.len()
    }

    pub fn is_empty(&self) -> bool {
        self.gaps.is_empty()
    }

    /// The cells of every gap.
    pub fn cells(&self) -> Cells<WORDS> {
        self.iter().fold(Cells::NONE, |cells, gap| cells | gap.cells)
    }

    pub fn of_size(&self, size: usize) -> impl Iterator<Item = Cells<WORDS>> + Clone {
        self.iter().filter(move |gap| gap.size == size).map(|gap| gap.cells)
    }

    pub fn cells_of_size(&self, size: usize) -> Cells<WORDS> {
        self.of_size(size).fold(Cells::NONE, |all, cells| all | cells)
    }

    /// The bits of every gap, for a hash.
    pub fn words(&self) -> impl Iterator<Item = u64> {
        self.iter().flat_map(|gap| gap.cells.words())
    }

    /// The potential of the gaps through `spot`.
    pub fn weight(&self, spot: Spot) -> u32 {
        // Multiplying by 0 or 1 spares a branch that would be hard to predict.
        self.iter().map(|gap| u32::from(gap.cells.contains(spot)) * gap.potential()).sum()
    }

    pub fn potential(&self) -> u32 {
        self.iter().map(Gap::potential).sum()
    }
}

/// Each cell's dominators and potential, for pruning and ordering moves.
pub struct CellStats<const WORDS: usize> {
    /// The cells that lie in every gap through this one, itself included.
    dominators: PerCell<Cells<WORDS>, WORDS>,
    /// The potential of the gaps through this cell.
    pub weights: PerCell<u32, WORDS>,
}

impl<const WORDS: usize> CellStats<WORDS> {
    pub fn new() -> Self {
        Self { dominators: PerCell::filled(Cells::ALL), weights: PerCell::filled(0) }
    }

    /// The other cells that lie in every gap through `spot`.
    pub fn dominators_of(&self, spot: Spot) -> Cells<WORDS> {
        self.dominators[spot].without(spot)
    }

    /// Where completing a line wins, a cell is no better than a dominator, which is in all of its
    /// lines and perhaps more. Of cells that dominate each other, one is kept.
    pub fn undominated(&self, mut cells: Cells<WORDS>) -> Cells<WORDS> {
        for spot in cells.spots() {
            if self.dominators_of(spot).meets(cells) {
                cells = cells.without(spot);
            }
        }
        cells
    }

    pub fn add(&mut self, lines: &Lines<WORDS>) {
        for gap in lines.iter() {
            for spot in gap.cells.spots() {
                self.dominators[spot] &= gap.cells;
                self.weights[spot] += gap.potential();
            }
        }
    }
}
