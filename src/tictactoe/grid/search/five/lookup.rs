//! Lookup tables, built on first use.

use std::sync::{LazyLock, OnceLock};

use super::pattern::{self, Neighbours, Pattern};
use super::point::{Point, PointSet, REACH};
use super::point_eval::{self, Crossing, PointEval};
use crate::tictactoe::Player;
use crate::tictactoe::grid::Rule;

type PointEvals = [PointEval; Crossing::COUNT];

static POINT_EVALS: LazyLock<Box<PointEvals>> = LazyLock::new(|| sized(point_eval::table(false)));
static POINT_EVALS_WITH_FOULS: LazyLock<Box<PointEvals>> =
    LazyLock::new(|| sized(point_eval::table(true)));

pub struct LookupTables {
    patterns: Vec<[Pattern; 2]>,
    /// For each side.
    point_evals: [&'static PointEvals; 2],
    stars: Vec<PointSet>,
    vicinities: Vec<PointSet>,
}

impl LookupTables {
    /// The tables for two sides of these colours.
    pub fn of(rule: Rule, colours: [Player; 2]) -> &'static Self {
        static TABLES: [OnceLock<LookupTables>; 4] = [const { OnceLock::new() }; 4];
        // Only renju has a second set, for when Black is the second side.
        TABLES[rule as usize + usize::from(rule.has_fouls(colours[1]))].get_or_init(|| Self {
            patterns: pattern::table(rule, colours),
            point_evals: colours.map(|colour| {
                &***if rule.has_fouls(colour) { &POINT_EVALS_WITH_FOULS } else { &POINT_EVALS }
            }),
            stars: Point::all().map(|point| point.star(REACH as isize)).collect(),
            vicinities: Point::all().map(|point| point.star(3) | point.square()).collect(),
        })
    }

    /// Each player's pattern among these neighbours.
    pub fn patterns(&self, neighbours: Neighbours) -> [Pattern; 2] {
        self.patterns[neighbours.index()]
    }

    pub fn point_eval(&self, player: Player, crossing: Crossing) -> &PointEval {
        &self.point_evals[player as usize][crossing.index()]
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
