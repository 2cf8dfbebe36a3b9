//! A position as the side to move sees it.

use crate::tictactoe::grid::{Grid, Shape};
use crate::tictactoe::{Player, Refusal, Spot};

/// Unlike a [`Grid`] it need not come from a game: the stones may be in any order and number.
/// The side to move is always X.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stones {
    shape: Shape,
    owners: Vec<Option<Player>>,
}

impl Stones {
    pub fn new(shape: Shape) -> Self {
        Self { shape, owners: vec![None; shape.cells()] }
    }

    /// `None` if the game is over.
    pub fn of(grid: &Grid) -> Option<Self> {
        let (shape, mover) = (grid.shape(), grid.to_move()?);
        let side = |player| if player == mover { Player::X } else { Player::O };
        Some(Self { shape, owners: shape.spots().map(|spot| grid.mark(spot).map(side)).collect() })
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn put(&mut self, spot: Spot, player: Player) -> Result<(), Refusal> {
        match self.owners.get_mut(spot.index()) {
            None => Err(Refusal::OffBoard),
            Some(Some(_)) => Err(Refusal::Taken),
            Some(free) => {
                *free = Some(player);
                Ok(())
            }
        }
    }

    /// Removes a stone and returns its owner.
    pub fn take(&mut self, spot: Spot) -> Option<Player> {
        self.owners.get_mut(spot.index())?.take()
    }

    pub fn placed(&self) -> impl Iterator<Item = (Spot, Player)> {
        self.shape.spots().filter_map(|spot| Some((spot, self.owners[spot.index()]?)))
    }

    pub fn free(&self) -> impl Iterator<Item = Spot> {
        self.shape.spots().filter(|spot| self.owners[spot.index()].is_none())
    }
}
