//! A node of the AND/OR search: a position, the role of the side to move, and a depth limit.

use super::cells::Cells;
use super::lines::Lines;
use super::role::Role;
use super::symmetry::{Symmetries, SymmetrySet};
use super::table::{Horizon, Key};
use crate::boards::basics::{Player, Spot};
use crate::boards::grid::Grid;

/// A question for the search: whether the side to move succeeds in its `role` within `plies`.
///
/// It holds no marks, only the lines that can be completed in time, so positions that differ only
/// in irrelevant marks share one entry of the transposition table.
#[derive(Clone, Debug)]
pub struct Node<const WORDS: usize> {
    pub role: Role,
    /// The depth limit, which is at most the number of free cells.
    pub plies: usize,
    /// The lines of the side to move.
    pub ours: Lines<WORDS>,
    /// The lines of the other side.
    pub theirs: Lines<WORDS>,
    pub free: Cells<WORDS>,
    pub free_count: usize,
    /// The symmetries that leave the position as it is.
    pub unbroken: SymmetrySet,
}

impl<const WORDS: usize> Node<WORDS> {
    /// The side to move attacks, with no limit but the end of the game.
    pub fn new(grid: &Grid, windows: &[Vec<Spot>], symmetries: &Symmetries) -> Self {
        let holding = |mark| grid.shape().spots().filter(|&spot| grid.mark(spot) == mark).collect();
        let free: Cells<WORDS> = holding(None);
        let lines = |player| Lines::new(windows, holding(Some(player)), free);
        let mover = Player::at_ply(grid.ply());
        let whole = Self {
            role: Role::Attacker,
            plies: free.len(),
            ours: lines(mover),
            theirs: lines(mover.opponent()),
            free,
            free_count: free.len(),
            unbroken: symmetries.of(grid),
        };
        whole.with_limit(Role::Attacker, whole.plies)
    }

    /// The same position with another role and limit. `plies` must not exceed the present limit.
    pub fn with_limit(&self, role: Role, plies: usize) -> Self {
        let ours = self.ours.within(plies.div_ceil(2));
        let theirs = self.theirs.within(plies / 2);
        Self { role, plies, ours, theirs, ..*self }
    }

    /// The child node after a move that completes no line.
    pub fn after(&self, spot: Spot, symmetries: &Symmetries) -> Self {
        let plies = self.plies - 1;
        Self {
            role: self.role.other(),
            plies,
            ours: self.theirs.after_block(spot),
            theirs: self.ours.after_own(spot, plies / 2),
            free: self.free.without(spot),
            free_count: self.free_count - 1,
            unbroken: symmetries.after(self.unbroken, spot),
        }
    }

    pub fn lines(&self, role: Role) -> &Lines<WORDS> {
        if role == self.role { &self.ours } else { &self.theirs }
    }

    pub fn lines_mut(&mut self, role: Role) -> &mut Lines<WORDS> {
        if role == self.role { &mut self.ours } else { &mut self.theirs }
    }

    pub fn horizon(&self) -> Horizon {
        if self.plies == self.free_count { Horizon::END } else { Horizon::plies(self.plies) }
    }

    /// A cell in no line only passes the turn. That never helps in normal play, so the number of
    /// free cells is part of the key in misère alone.
    pub fn key(&self, is_misere: bool) -> Key {
        let tempo = if is_misere { self.free_count } else { 0 };
        let header = [self.role as usize, tempo, self.ours.len()].map(|number| number as u64);
        Key::new(header.into_iter().chain(self.ours.words()).chain(self.theirs.words()))
    }

    /// The number of lines of both sides.
    pub fn line_count(&self) -> usize {
        self.ours.len() + self.theirs.len()
    }

    pub fn work(&self) -> u64 {
        work::<WORDS>(self.line_count())
    }
}

/// About how many microseconds the search spends on one position with so many lines.
pub fn work<const WORDS: usize>(lines: usize) -> u64 {
    1 + (lines * (WORDS + 2) / 160) as u64
}
