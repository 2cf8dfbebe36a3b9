//! Reflections and rotations of the board.

use super::cells::Cells;
use crate::boards::Rules;
use crate::boards::basics::Spot;
use crate::boards::grid::{Grid, Shape};

/// Where each of a board's symmetries, the identity apart, sends each spot.
pub struct Symmetries(Vec<Vec<Spot>>);

/// The symmetries that leave a position as it is: bit `i` stands for the `i`th.
#[derive(Clone, Copy, Debug)]
pub struct SymmetrySet(u8);

#[cfg(test)]
impl SymmetrySet {
    pub const NONE: Self = Self(0);
}

impl Symmetries {
    pub fn new(shape: Shape) -> Self {
        let rules = Rules::Grid(shape);
        let images = |symmetry| shape.spots().map(|spot| rules.turned(spot, symmetry)).collect();
        Self((1..rules.symmetries()).map(images).collect())
    }

    pub fn of(&self, grid: &Grid) -> SymmetrySet {
        self.keep(SymmetrySet(u8::MAX), |images| {
            grid.shape().spots().all(|spot| grid.mark(spot) == grid.mark(images[spot.index()]))
        })
    }

    /// A move breaks every symmetry that does not leave it in place.
    pub fn after(&self, unbroken: SymmetrySet, spot: Spot) -> SymmetrySet {
        self.keep(unbroken, |images| images[spot.index()] == spot)
    }

    /// Where each unbroken symmetry sends `cells`.
    pub fn images<const WORDS: usize>(
        &self,
        unbroken: SymmetrySet,
        cells: Cells<WORDS>,
    ) -> impl Iterator<Item = Cells<WORDS>> {
        self.each(unbroken)
            .map(move |(_, images)| cells.spots().map(|spot| images[spot.index()]).collect())
    }

    fn keep(&self, unbroken: SymmetrySet, holds: impl Fn(&[Spot]) -> bool) -> SymmetrySet {
        SymmetrySet(
            self.each(unbroken).filter(|(_, images)| holds(images)).map(|(bit, _)| bit).sum(),
        )
    }

    fn each(&self, unbroken: SymmetrySet) -> impl Iterator<Item = (u8, &[Spot])> {
        let all = self.0.iter().enumerate().map(|(index, images)| (1 << index, images.as_slice()));
        all.take_while(move |&(bit, _)| bit <= unbroken.0)
            .filter(move |(bit, _)| unbroken.0 & bit != 0)
    }
}
