//! Reflections and rotations of the board.

use super::cells::Cells;
use crate::boards::basics::Spot;
use crate::boards::grid::{Grid, Shape, symmetry};

/// The symmetries of a board, the identity apart.
pub struct Symmetries {
    all: Vec<Symmetry>,
}

struct Symmetry {
    /// The bit that stands for it in a [`SymmetrySet`].
    bit: u8,
    /// Where it sends each spot.
    images: Vec<Spot>,
}

/// The symmetries that leave a position as it is, a bit for each.
#[derive(Clone, Copy, Debug)]
pub struct SymmetrySet {
    bits: u8,
}

impl SymmetrySet {
    const ALL: Self = Self { bits: u8::MAX };
    #[cfg(test)]
    pub const NONE: Self = Self { bits: 0 };
}

impl Symmetry {
    /// The symmetry with this number, which is at least 1.
    fn new(shape: Shape, number: usize) -> Self {
        let size = (shape.width(), shape.height());
        let image = |spot| {
            let (column, row) = symmetry::apply(number, shape.place(spot), size);
            shape.spot(column, row).expect("a symmetry takes the board onto itself")
        };
        Self { bit: 1 << (number - 1), images: shape.spots().map(image).collect() }
    }

    fn image(&self, spot: Spot) -> Spot {
        self.images[spot.index()]
    }
}

impl Symmetries {
    pub fn new(shape: Shape) -> Self {
        let count = symmetry::count((shape.width(), shape.height()));
        Self { all: (1..count).map(|number| Symmetry::new(shape, number)).collect() }
    }

    /// The symmetries that leave this position as it is.
    pub fn of(&self, grid: &Grid) -> SymmetrySet {
        self.keep(SymmetrySet::ALL, |symmetry| {
            grid.shape().spots().all(|spot| grid.mark(spot) == grid.mark(symmetry.image(spot)))
        })
    }

    /// A move breaks every symmetry that does not leave it in place.
    pub fn after(&self, unbroken: SymmetrySet, spot: Spot) -> SymmetrySet {
        self.keep(unbroken, |symmetry| symmetry.image(spot) == spot)
    }

    /// Where each unbroken symmetry sends `cells`.
    pub fn images<const WORDS: usize>(
        &self,
        unbroken: SymmetrySet,
        cells: Cells<WORDS>,
    ) -> impl Iterator<Item = Cells<WORDS>> {
        self.members(unbroken)
            .map(move |symmetry| cells.spots().map(|spot| symmetry.image(spot)).collect())
    }

    fn keep(&self, set: SymmetrySet, holds: impl Fn(&Symmetry) -> bool) -> SymmetrySet {
        let kept = self.members(set).filter(|symmetry| holds(symmetry));
        SymmetrySet { bits: kept.map(|symmetry| symmetry.bit).sum() }
    }

    fn members(&self, set: SymmetrySet) -> impl Iterator<Item = &Symmetry> {
        // The set is nearly always empty, and then this stops at once.
        let up_to_highest = self.all.iter().take_while(move |symmetry| symmetry.bit <= set.bits);
        up_to_highest.filter(move |symmetry| set.bits & symmetry.bit != 0)
    }
}
