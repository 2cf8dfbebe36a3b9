//! A position while it is being set up.

use crate::boards::grid::{Grid, Shape};
use crate::boards::{Player, Position, Spot};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetUpCommand {
    /// Changes whose stones are placed.
    OtherColour,
    /// Changes whose turn it is.
    OtherMover,
    Clear,
}

#[derive(Clone, Debug)]
pub struct SetUp {
    shape: Shape,
    marks: Vec<Option<Player>>,
    /// Whose stones are placed.
    pub colour: Player,
    pub mover: Player,
}

impl SetUp {
    /// Ultimate cannot be set up, since its marks do not say where play goes on.
    pub(super) fn of(position: &Position) -> Option<Self> {
        let Position::Grid(grid) = position else { return None };
        let mover = position.mover();
        Some(Self { shape: grid.shape(), marks: grid.marks().to_vec(), colour: mover, mover })
    }

    pub fn position(&self) -> Position {
        Position::Grid(Grid::set_up(self.shape, self.marks.clone(), self.mover))
    }

    /// Places a stone on a free cell, and takes away any that is there.
    pub(super) fn toggle(&mut self, spot: Spot) {
        let mark = &mut self.marks[spot.index()];
        *mark = if mark.is_none() { Some(self.colour) } else { None };
    }

    pub(super) fn handle(&mut self, command: SetUpCommand) {
        match command {
            SetUpCommand::OtherColour => self.colour = self.colour.opponent(),
            SetUpCommand::OtherMover => self.mover = self.mover.opponent(),
            SetUpCommand::Clear => self.marks.fill(None),
        }
    }
}
