//! Rectangular boards of any size, gomoku and misère among them.

pub mod search;
mod shape;
pub mod solver;
#[cfg(test)]
mod testing;

pub use shape::{DIRECTIONS, Shape, ShapeError};

use super::{Outcome, Player, Refusal, Spot};

/// A position on a rectangular board. The engines copy it into forms of their own.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    shape: Shape,
    marks: Vec<Option<Player>>,
    ply: usize,
    outcome: Option<Outcome>,
}

impl Grid {
    pub fn new(shape: Shape) -> Self {
        Self { shape, marks: vec![None; shape.cells()], ply: 0, outcome: None }
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn mark(&self, spot: Spot) -> Option<Player> {
        *self.marks.get(spot.index())?
    }

    /// The number of marks.
    pub fn ply(&self) -> usize {
        self.ply
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn to_move(&self) -> Option<Player> {
        self.outcome.is_none().then(|| Player::at_ply(self.ply))
    }

    pub fn legal_moves(&self) -> impl Iterator<Item = Spot> {
        self.shape.spots().filter(|&spot| self.outcome.is_none() && self.mark(spot).is_none())
    }

    pub fn play(&mut self, spot: Spot) -> Result<(), Refusal> {
        let player = self.to_move().ok_or(Refusal::GameOver)?;
        match self.marks.get(spot.index()) {
            None => return Err(Refusal::OffBoard),
            Some(Some(_)) => return Err(Refusal::Taken),
            Some(None) => self.marks[spot.index()] = Some(player),
        }
        self.ply += 1;
        self.outcome = match self.completes_line(player, spot) {
            true if self.shape.is_misere() => Some(Outcome::Won(player.opponent())),
            true => Some(Outcome::Won(player)),
            false => (self.ply == self.shape.cells()).then_some(Outcome::Drawn),
        };
        Ok(())
    }

    /// Whether a mark of `player`'s on `spot` would be part of a line.
    pub fn completes_line(&self, player: Player, spot: Spot) -> bool {
        DIRECTIONS.into_iter().any(|step| self.run(player, spot, step).count() >= self.shape.line())
    }

    /// `spot`, and the unbroken run of `player`'s marks on both sides of it.
    pub fn run(
        &self,
        player: Player,
        spot: Spot,
        (across, down): (isize, isize),
    ) -> impl Iterator<Item = Spot> {
        let side = move |step| {
            self.shape.ray(spot, step).take_while(move |&next| self.mark(next) == Some(player))
        };
        [spot].into_iter().chain(side((across, down))).chain(side((-across, -down)))
    }
}
