//! The cells of a board with a wall around it, so that no step needs a check for the edge.
//!
//! ```text
//! # # # # # # # # # #     four rows of wall above and below,
//! # # # # . . . . . .     and four columns that serve as the left of one row
//! # # # # . . . . . .     and the right of the row before
//! ```

use std::ops::{BitAnd, BitOr};

use crate::boards::basics::Spot;
use crate::boards::grid::Shape;

/// How far apart two stones of one five can be.
pub const REACH: usize = 4;
const LONGEST_SIDE: usize = *Shape::SIDES.end();
const STRIDE: usize = LONGEST_SIDE + REACH;
pub const POINTS: usize = (LONGEST_SIDE + 2 * REACH) * STRIDE + REACH;

/// What a step along a row, a column, and each diagonal adds to a point's index.
pub const STEPS: [isize; 4] = [1, STRIDE as isize, STRIDE as isize + 1, STRIDE as isize - 1];
/// The steps from a point to its eight neighbours on one line.
pub const OFFSETS: [isize; 2 * REACH] = [-4, -3, -2, -1, 1, 2, 3, 4];
/// The steps to the points beyond those. They may lie past the wall, where they make no difference.
pub const BEYOND: [isize; 2] = [-5, 5];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point(u16);

impl Point {
    pub fn of(shape: Shape, spot: Spot) -> Self {
        let (column, row) = shape.place(spot);
        Self(((row + REACH) * STRIDE + column + REACH) as u16)
    }

    pub fn spot(self, shape: Shape) -> Spot {
        let (column, row) = (self.index() % STRIDE - REACH, self.index() / STRIDE - REACH);
        Spot::new(row * shape.width() + column)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..POINTS as u16).map(Self)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn shifted(self, by: isize) -> Self {
        Self(self.0.wrapping_add_signed(by as i16))
    }

    /// The line on which `other` is a neighbour, and its place in [`OFFSETS`].
    pub fn line_and_place(self, other: Self) -> Option<(usize, usize)> {
        let distance = other.0 as isize - self.0 as isize;
        *LINES_AND_PLACES.get(FARTHEST.checked_add_signed(distance)?)?
    }

    /// The points up to `reach` steps away on the four lines through this one.
    pub fn star(self, reach: isize) -> PointSet {
        let line = |step| (-reach..=reach).map(move |offset| self.shifted(step * offset));
        STEPS.into_iter().flat_map(line).filter(|point| point.index() < POINTS).collect()
    }

    /// The points up to two rows and two columns away.
    pub fn square(self) -> PointSet {
        let row = |down| (-2..=2).map(move |across| self.shifted(down * STEPS[1] + across));
        (-2..=2).flat_map(row).filter(|point| point.index() < POINTS).collect()
    }
}

const FARTHEST: usize = REACH * (STRIDE + 1);

/// [`Point::line_and_place`] by the difference of the indices, from `-FARTHEST` up.
static LINES_AND_PLACES: [Option<(usize, usize)>; 2 * FARTHEST + 1] = {
    let mut table = [None; 2 * FARTHEST + 1];
    let mut neighbour = 0;
    while neighbour < STEPS.len() * OFFSETS.len() {
        let (line, place) = (neighbour / OFFSETS.len(), neighbour % OFFSETS.len());
        table[FARTHEST.wrapping_add_signed(STEPS[line] * OFFSETS[place])] = Some((line, place));
        neighbour += 1;
    }
    table
};

const WORDS: usize = POINTS.div_ceil(64);

/// A set of points, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PointSet([u64; WORDS]);

impl PointSet {
    pub fn toggle(&mut self, point: Point) {
        self.0[point.index() / 64] ^= 1 << (point.index() % 64);
    }

    pub fn contains(&self, point: Point) -> bool {
        self.0[point.index() / 64] >> (point.index() % 64) & 1 == 1
    }

    pub fn is_empty(&self) -> bool {
        self.0 == [0; WORDS]
    }

    pub fn iter(self) -> impl Iterator<Item = Point> {
        let (mut word, mut bits) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while bits == 0 {
                word += 1;
                bits = *self.0.get(word)?;
            }
            let lowest = bits.trailing_zeros() as usize;
            bits &= bits - 1;
            Some(Point((word * 64 + lowest) as u16))
        })
    }
}

impl FromIterator<Point> for PointSet {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        let mut set = Self::default();
        for point in points {
            set.0[point.index() / 64] |= 1 << (point.index() % 64);
        }
        set
    }
}

impl BitAnd for PointSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl BitOr for PointSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}
