//! Lookup tables, built on first use.

use std::sync::LazyLock;

use super::pattern::{self, Neighbours, Pattern};
use super::point::{Point, PointSet, REACH};
use super::point_eval::{self, Crossing, PointEval};

pub static TABLES: LazyLock<LookupTables> = LazyLock::new(|| LookupTables {
    patterns: sized(pattern::table()),
    point_evals: sized(point_eval::table()),
    stars: Point::all().map(|point| point.star(REACH as isize)).collect(),
    vicinities: Point::all().map(|point| point.star(3) | point.square()).collect(),
});

pub struct LookupTables {
    patterns: Box<[[Pattern; 2]; Neighbours::COUNT]>,
    point_evals: Box<[PointEval; Crossing::COUNT]>,
    stars: Vec<PointSet>,
    vicinities: Vec<PointSet>,
}

impl LookupTables {
    /// Each player's pattern among these neighbours.
    pub fn patterns(&self, neighbours: Neighbours) -> [Pattern; 2] {
        self.patterns[neighbours.index()]
    }

    pub fn point_eval(&self, crossing: Crossing) -> &PointEval {
        &self.point_evals[crossing.index()]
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
