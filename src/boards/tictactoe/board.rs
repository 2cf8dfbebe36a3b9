//! A position of the classic game.

use super::cell::Cell;
use super::line::Line;
use crate::boards::basics::{ByPlayer, Outcome, Player};

/// A position that legal play can reach. It is a small value: a move returns a new board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    /// The cells that each player holds, as sets of [`Cell::bit`].
    held: ByPlayer<u16>,
}

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The cell already has a mark.
    #[error("cell {0} is taken")]
    Taken(Cell),
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
}

/// A line that one more mark would complete.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threat {
    pub line: Line,
    pub gap: Cell,
}

impl Board {
    /// The empty board, with X to move.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whose mark is in `cell`.
    pub fn mark(self, cell: Cell) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| self.held[player] & cell.bit() != 0)
    }

    /// Whose turn it is, or `None` once the game is over.
    pub fn to_move(self) -> Option<Player> {
        self.outcome().is_none().then(|| Player::at_ply(self.ply()))
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(self) -> Option<Outcome> {
        for player in Player::BOTH {
            if self.lines_of(player).next().is_some() {
                return Some(Outcome::Won(player));
            }
        }
        let is_full = self.ply() == 9;
        is_full.then_some(Outcome::Drawn)
    }

    /// The completed lines. The winning move may complete two.
    pub fn winning_lines(self) -> impl Iterator<Item = Line> {
        Player::BOTH.into_iter().flat_map(move |player| self.lines_of(player))
    }

    /// The cells that can be played, from the top left. There are none once the game is over.
    pub fn legal_moves(self) -> impl Iterator<Item = Cell> {
        let is_over = self.outcome().is_some();
        Cell::all().filter(move |&cell| !is_over && self.mark(cell).is_none())
    }

    /// The board after the player to move takes `cell`.
    ///
    /// # Errors
    ///
    /// If the game is over or the cell is taken.
    pub fn play(self, cell: Cell) -> Result<Self, MoveError> {
        let player = self.to_move().ok_or(MoveError::GameOver)?;
        if self.mark(cell).is_some() {
            return Err(MoveError::Taken(cell));
        }
        Ok(self.with(player, cell))
    }

    /// Each legal move with the board that it leads to.
    pub(crate) fn successors(self) -> impl Iterator<Item = (Cell, Self)> {
        let player = Player::at_ply(self.ply());
        self.legal_moves().map(move |cell| (cell, self.with(player, cell)))
    }

    /// The number of moves made.
    pub(crate) fn ply(self) -> usize {
        (self.held.x | self.held.o).count_ones() as usize
    }

    /// The lines that `player` could complete with one mark.
    pub(crate) fn threats(self, player: Player) -> impl Iterator<Item = Threat> {
        self.free_cells().flat_map(move |cell| {
            let completed = self.with(player, cell).lines_of(player);
            completed.map(move |line| Threat { line, gap: cell })
        })
    }

    /// Whether `player` could complete a line with one mark.
    pub(crate) fn has_threat(self, player: Player) -> bool {
        self.threats(player).next().is_some()
    }

    /// A line that a mark of `player`'s in `cell` would complete.
    pub(super) fn line_completed_by(self, player: Player, cell: Cell) -> Option<Line> {
        let threat = self.threats(player).find(|threat| threat.gap == cell)?;
        Some(threat.line)
    }

    /// Places a mark whoever's turn it is. The result may be unreachable, so it is only for
    /// asking "what if" and never leaves this module tree unchecked.
    pub(crate) fn with(mut self, player: Player, cell: Cell) -> Self {
        self.held[player] |= cell.bit();
        self
    }

    fn free_cells(self) -> impl Iterator<Item = Cell> {
        Cell::all().filter(move |&cell| self.mark(cell).is_none())
    }

    fn lines_of(self, player: Player) -> impl Iterator<Item = Line> {
        let held = self.held[player];
        Line::ALL.into_iter().filter(move |line| held & line.bits() == line.bits())
    }
}
