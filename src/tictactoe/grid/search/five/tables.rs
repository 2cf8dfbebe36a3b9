//! What is worked out once and then only looked up.

use std::sync::LazyLock;

use super::pattern::{self, Neighbours, Pattern};
use super::point::{Point, PointSet, REACH};
use super::prospect::{self, Crossing, Prospect};

pub static TABLES: LazyLock<Tables> = LazyLock::new(|| Tables {
    patterns: sized(pattern::table()),
    prospects: sized(prospect::table()),
    stars: Point::all().map(|point| point.star(REACH as isize)).collect(),
    vicinities: Point::all().map(|point| point.star(3) | point.square()).collect(),
});

pub struct Tables {
    patterns: Box<[[Pattern; 2]; Neighbours::COUNT]>,
    prospects: Box<[Prospect; Crossing::COUNT]>,
    stars: Vec<PointSet>,
    vicinities: Vec<PointSet>,
}

impl Tables {
    /// Each player's pattern among these neighbours.
    pub fn patterns(&self, neighbours: Neighbours) -> [Pattern; 2] {
        self.patterns[neighbours.index()]
    }

    pub fn prospect(&self, crossing: Crossing) -> &Prospect {
        &self.prospects[crossing.index()]
    }

    /// The points that can share a five with `point`, itself included.
    pub fn star(&self, point: Point) -> &PointSet {
        &self.stars[point.index()]
    }

    /// The points that a stone on `point` makes worth considering.
    pub fn vicinity(&self, point: Point) -> &PointSet {
        &self.vicinities[point.index()]
    }
}

/// With its length in its type, a table indexed by a `u16` needs no bounds check.
fn sized<T, const N: usize>(table: Vec<T>) -> Box<[T; N]> {
    table.try_into().unwrap_or_else(|_| unreachable!("a table has an entry for every index"))
}
