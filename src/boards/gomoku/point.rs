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
/// The difference between the indices of a point and the one below it.
const STRIDE: usize = LONGEST_SIDE + REACH;
/// The number of points on the largest board, its wall included.
pub const POINTS: usize = (LONGEST_SIDE + 2 * REACH) * STRIDE + REACH;

/// What a step along a row, a column, and each diagonal adds to a point's index. A line is named
/// by its position in this list.
pub const STEPS: [isize; 4] = [1, STRIDE as isize, STRIDE as isize + 1, STRIDE as isize - 1];
/// The steps from a point to its eight neighbours on one line. A neighbour's place is its position
/// in this list.
pub const OFFSETS: [isize; 2 * REACH] = [-4, -3, -2, -1, 1, 2, 3, 4];
/// The steps to the points just beyond the neighbours. They may lie past the wall, where they make
/// no difference.
pub const BEYOND: [isize; 2] = [-5, 5];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point(u16);

impl Point {
    pub fn of(shape: Shape, spot: Spot) -> Self {
        let (column, row) = shape.place(spot);
        Self(((row + REACH) * STRIDE + column + REACH) as u16)
    }

    pub fn spot(self, shape: Shape) -> Spot {
        let column = self.index() % STRIDE - REACH;
        let row = self.index() / STRIDE - REACH;
        Spot::new(row * shape.width() + column)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..POINTS as u16).map(Self)
    }

    pub const fn from_index(index: usize) -> Self {
        Self(index as u16)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn shifted(self, by: isize) -> Self {
        Self(self.0.wrapping_add_signed(by as i16))
    }

    pub const fn neighbour(self, line: usize, place: usize) -> Self {
        self.shifted(STEPS[line] * OFFSETS[place])
    }

    /// The line on which `other` is a neighbour and its place there, if it is one.
    pub fn line_and_place(self, other: Self) -> Option<(usize, usize)> {
        let distance = other.0 as isize - self.0 as isize;
        let index = FARTHEST.checked_add_signed(distance)?;
        *LINES_AND_PLACES.get(index)?
    }

    /// The points up to `reach` steps away on the four lines through this one.
    pub fn star(self, reach: isize) -> PointSet {
        let mut star = PointSet::default();
        for step in STEPS {
            for offset in -reach..=reach {
                star.insert_if_in_range(self.shifted(step * offset));
            }
        }
        star
    }

    /// The points up to two rows and two columns away.
    pub fn square(self) -> PointSet {
        let mut square = PointSet::default();
        for down in -2..=2 {
            for across in -2..=2 {
                square.insert_if_in_range(self.shifted(down * STRIDE as isize + across));
            }
        }
        square
    }
}

/// The largest difference between the indices of two neighbours.
const FARTHEST: usize = REACH * (STRIDE + 1);

/// The answers of [`Point::line_and_place`], by the difference of the indices from `-FARTHEST` up.
static LINES_AND_PLACES: [Option<(usize, usize)>; 2 * FARTHEST + 1] = {
    let mut table = [None; 2 * FARTHEST + 1];
    let mut line = 0;
    while line < STEPS.len() {
        let mut place = 0;
        while place < OFFSETS.len() {
            let distance = STEPS[line] * OFFSETS[place];
            table[FARTHEST.wrapping_add_signed(distance)] = Some((line, place));
            place += 1;
        }
        line += 1;
    }
    table
};

const WORD_BITS: usize = u64::BITS as usize;
const WORDS: usize = POINTS.div_ceil(WORD_BITS);

/// A set of points, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PointSet {
    words: [u64; WORDS],
}

impl PointSet {
    pub fn single(point: Point) -> Self {
        Self::from_iter([point])
    }

    fn insert(&mut self, point: Point) {
        self.words[point.index() / WORD_BITS] |= bit_of(point);
    }

    /// A step from a point of the wall may lead to an index that no point has.
    fn insert_if_in_range(&mut self, point: Point) {
        if point.index() < POINTS {
            self.insert(point);
        }
    }

    pub fn toggle(&mut self, point: Point) {
        self.words[point.index() / WORD_BITS] ^= bit_of(point);
    }

    pub fn set(&mut self, point: Point, is_member: bool) {
        let word = &mut self.words[point.index() / WORD_BITS];
        *word = (*word & !bit_of(point)) | (bit_of(point) * u64::from(is_member));
    }

    pub fn contains(&self, point: Point) -> bool {
        self.words[point.index() / WORD_BITS] & bit_of(point) != 0
    }

    pub fn is_empty(&self) -> bool {
        self.words == [0; WORDS]
    }

    /// The points in the order of their indices.
    pub fn iter(self) -> impl Iterator<Item = Point> {
        let mut word = 0;
        let mut bits = self.words[word];
        std::iter::from_fn(move || {
            while bits == 0 {
                word += 1;
                bits = *self.words.get(word)?;
            }
            let lowest = bits.trailing_zeros() as usize;
            // This clears the lowest bit.
            bits &= bits - 1;
            Some(Point((word * WORD_BITS + lowest) as u16))
        })
    }
}

/// The bit that stands for a point within its word.
fn bit_of(point: Point) -> u64 {
    1 << (point.index() % WORD_BITS)
}

impl FromIterator<Point> for PointSet {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        let mut set = Self::default();
        for point in points {
            set.insert(point);
        }
        set
    }
}

impl BitAnd for PointSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self { words: std::array::from_fn(|word| self.words[word] & other.words[word]) }
    }
}

impl BitOr for PointSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self { words: std::array::from_fn(|word| self.words[word] | other.words[word]) }
    }
}
