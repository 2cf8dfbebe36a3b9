//! Rectangular boards of any size, gomoku and misère among them.

mod direction;
mod renju;
mod rule;
mod shape;
#[cfg(test)]
pub mod testing;

pub use direction::DIRECTIONS;
pub use renju::Foul;
pub use rule::Rule;
pub use shape::{Shape, ShapeError};

use super::basics::{Outcome, Player, Refusal, Spot};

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

    pub fn free(&self) -> impl Iterator<Item = Spot> {
        self.shape.spots().filter(|&spot| self.mark(spot).is_none())
    }

    pub fn legal_moves(&self) -> impl Iterator<Item = Spot> {
        self.free()
            .filter(|&spot| self.to_move().is_some_and(|mover| self.foul(mover, spot).is_none()))
    }

    pub fn play(&mut self, spot: Spot) -> Result<(), Refusal> {
        let player = self.to_move().ok_or(Refusal::GameOver)?;
        if self.marks.get(spot.index()).ok_or(Refusal::OffBoard)?.is_some() {
            return Err(Refusal::Taken);
        } else if let Some(foul) = self.foul(player, spot) {
            return Err(Refusal::Forbidden(foul));
        }
        self.marks[spot.index()] = Some(player);
        self.ply += 1;
        self.outcome = match self.completes_line(player, spot) {
            true if self.shape.is_misere() => Some(Outcome::Won(player.opponent())),
            true => Some(Outcome::Won(player)),
            false => self.outcome_without_moves(),
        };
        Ok(())
    }

    /// These marks, with X to move if it has no more than O. `None` if the side to move has a
    /// line, or if the other's lines cannot have come from one move.
    pub fn with_marks(shape: Shape, marks: Vec<Option<Player>>) -> Option<Self> {
        let ply = marks.iter().flatten().count();
        let (mut grid, last_mover) =
            (Self { shape, marks, ply, outcome: None }, Player::at_ply(ply + 1));
        let in_line = |grid: &Self| {
            let is_in_line = |&spot: &Spot| {
                grid.mark(spot).is_some_and(|player| grid.completes_line(player, spot))
            };
            Vec::from_iter(shape.spots().filter(is_in_line))
        };
        let lines = in_line(&grid);
        if lines.is_empty() {
            grid.outcome = grid.outcome_without_moves();
            return Some(grid);
        }
        lines.into_iter().filter(|&last| grid.mark(last) == Some(last_mover)).find_map(|last| {
            let mut before = Self { ply: ply - 1, ..grid.clone() };
            before.marks[last.index()] = None;
            (in_line(&before).is_empty() && before.play(last).is_ok()).then_some(before)
        })
    }

    /// A full board is drawn. So is one with only forbidden points left for Black, unless White
    /// has a five to come.
    fn outcome_without_moves(&self) -> Option<Outcome> {
        let has_five = || self.free().any(|spot| self.completes_line(Player::O, spot));
        let is_stuck = match self.shape.rule() {
            Rule::Renju => self.legal_moves().next().is_none(),
            Rule::Freestyle | Rule::Standard => self.ply == self.shape.cells(),
        };
        is_stuck.then(|| if has_five() { Outcome::Won(Player::O) } else { Outcome::Drawn })
    }

    /// Whether a mark of `player`'s on `spot` would be part of a line.
    pub fn completes_line(&self, player: Player, spot: Spot) -> bool {
        self.shape.completes_line(|other| self.mark(other), player, spot)
    }

    /// Why `player` may not take a free spot, if that is so.
    pub fn foul(&self, player: Player, spot: Spot) -> Option<Foul> {
        self.shape.foul(|other| self.mark(other), player, spot)
    }

    /// `spot`, and the unbroken run of `player`'s marks on both sides of it.
    pub fn run(
        &self,
        player: Player,
        spot: Spot,
        step: (isize, isize),
    ) -> impl Iterator<Item = Spot> {
        self.shape.run(move |other| self.mark(other) == Some(player), spot, step)
    }
}
