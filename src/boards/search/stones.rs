//! A position as the side to move sees it.

use crate::boards::basics::{Player, Refusal, Spot};
use crate::boards::grid::{Grid, Shape};

/// The stones on a board, with the side to move always as X. Unlike a [`Grid`] they need not come
/// from a game: they may be in any order and number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stones {
    shape: Shape,
    owners: Vec<Option<Player>>,
    /// Whether the side to move has the black stones, which matters in renju.
    pub is_black: bool,
}

impl Stones {
    pub fn new(shape: Shape) -> Self {
        Self { shape, owners: vec![None; shape.cells()], is_black: true }
    }

    /// The stones of a position, or `None` if the game is over.
    pub fn of(grid: &Grid) -> Option<Self> {
        let shape = grid.shape();
        let mover = grid.to_move()?;
        let side_of = |player| if player == mover { Player::X } else { Player::O };
        let owners = shape.spots().map(|spot| grid.mark(spot).map(side_of)).collect();
        Some(Self { shape, owners, is_black: mover == Player::X })
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The same stones on a board of the same size, under another rule.
    pub fn with_shape(self, shape: Shape) -> Self {
        Self { shape, ..self }
    }

    /// A side's colour, in which X is Black. It also gives a colour's side.
    pub fn colour(&self, side: Player) -> Player {
        if self.is_black { side } else { side.opponent() }
    }

    fn colour_at(&self, spot: Spot) -> Option<Player> {
        self.owners[spot.index()].map(|side| self.colour(side))
    }

    pub fn completes_line(&self, side: Player, spot: Spot) -> bool {
        self.shape.completes_line(|other| self.colour_at(other), self.colour(side), spot)
    }

    pub fn is_forbidden(&self, side: Player, spot: Spot) -> bool {
        self.shape.foul(|other| self.colour_at(other), self.colour(side), spot).is_some()
    }

    /// The moves of the side to move.
    pub fn allowed(&self) -> impl Iterator<Item = Spot> {
        self.free().filter(|&spot| !self.is_forbidden(Player::X, spot))
    }

    pub fn put(&mut self, spot: Spot, player: Player) -> Result<(), Refusal> {
        let owner = self.owners.get_mut(spot.index()).ok_or(Refusal::OffBoard)?;
        if owner.is_some() {
            return Err(Refusal::Taken);
        }
        *owner = Some(player);
        Ok(())
    }

    /// Removes a stone and returns its owner.
    pub fn take(&mut self, spot: Spot) -> Option<Player> {
        self.owners.get_mut(spot.index())?.take()
    }

    /// Each stone with its owner.
    pub fn placed(&self) -> impl Iterator<Item = (Spot, Player)> {
        self.shape.spots().filter_map(|spot| Some((spot, self.owners[spot.index()]?)))
    }

    pub fn free(&self) -> impl Iterator<Item = Spot> {
        self.shape.spots().filter(|&spot| self.is_free(spot))
    }

    pub fn count(&self, side: Player) -> usize {
        self.owners.iter().filter(|&&owner| owner == Some(side)).count()
    }

    pub fn is_free(&self, spot: Spot) -> bool {
        self.owners[spot.index()].is_none()
    }
}
