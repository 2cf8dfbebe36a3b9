//! Lookup tables, built on first use.

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use super::inputs::{Fouls, LineInputs};
use super::network::{Network, View};
use super::pattern::{Neighbours, Pattern};
use super::point::{Point, PointSet, REACH};
use super::point_eval::{Crossing, PointEval};
use super::{inputs, network, pattern, point_eval};
use crate::boards::basics::Player;
use crate::boards::grid::Rule;

type PointEvals = [PointEval; Crossing::COUNT];

static POINT_EVALS: LazyLock<Box<PointEvals>> = LazyLock::new(|| sized(point_eval::table(false)));
static POINT_EVALS_WITH_FOULS: LazyLock<Box<PointEvals>> =
    LazyLock::new(|| sized(point_eval::table(true)));

pub struct LookupTables {
    /// For each value of [`Neighbours`], and each side.
    patterns: Vec<[Pattern; 2]>,
    views: Vec<[View; 2]>,
    /// What each [`View`] stands for.
    #[cfg(feature = "lab")]
    pub inputs: Vec<LineInputs>,
    pub network: Network,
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
        TABLES[rule as usize + usize::from(rule.has_fouls(colours[1]))].get_or_init(|| {
            let (lines, patterns): (Vec<_>, Vec<_>) = pattern::all(rule, colours).unzip();
            let (views, inputs) = views(&lines, &patterns, fouls(rule, colours));
            Self {
                patterns,
                views,
                network: Network::new(network::TRAINED, &inputs),
                #[cfg(feature = "lab")]
                inputs,
                point_evals: colours.map(|colour| {
                    &***if rule.has_fouls(colour) { &POINT_EVALS_WITH_FOULS } else { &POINT_EVALS }
                }),
                stars: Point::all().map(|point| point.star(REACH as isize)).collect(),
                vicinities: Point::all().map(|point| point.star(3) | point.square()).collect(),
            }
        })
    }

    /// Each player's pattern among these neighbours.
    pub fn patterns(&self, neighbours: Neighbours) -> [Pattern; 2] {
        self.patterns[neighbours.index()]
    }

    #[inline(always)]
    pub fn view(&self, side: Player, neighbours: Neighbours) -> View {
        self.views[neighbours.index()][side as usize]
    }

    #[inline(always)]
    pub fn views(&self, side: Player, [a, b, c, d]: [Neighbours; 4]) -> [View; 4] {
        [self.view(side, a), self.view(side, b), self.view(side, c), self.view(side, d)]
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

fn fouls(rule: Rule, colours: [Player; 2]) -> [Fouls; 2] {
    colours.map(|colour| match colour {
        _ if rule.has_fouls(colour) => Fouls::Viewer,
        _ if rule.has_fouls(colour.opponent()) => Fouls::Opponent,
        _ => Fouls::Nobody,
    })
}

/// Lines that turn on the same inputs share a view, which keeps the network's table small.
fn views(
    lines: &[Neighbours],
    patterns: &[[Pattern; 2]],
    fouls: [Fouls; 2],
) -> (Vec<[View; 2]>, Vec<LineInputs>) {
    let (mut views, mut all_inputs, mut numbers) = (Vec::new(), Vec::new(), HashMap::new());
    for (&line, &made) in lines.iter().zip(patterns) {
        let number = |side: Player| {
            let inputs = inputs::of(line, made, side, fouls[side as usize]);
            *numbers.entry(inputs).or_insert_with(|| {
                all_inputs.push(inputs);
                (all_inputs.len() - 1) as View
            })
        };
        let nearer = line.without_beyond().index();
        views.push(match views.get(nearer) {
            _ if !line.is_possible() => [0; 2],
            Some(&same) if patterns[nearer] == made => same,
            _ => Player::BOTH.map(number),
        });
    }
    (views, all_inputs)
}

/// With its length in its type, a table indexed by a `u16` needs no bounds check.
fn sized<T, const N: usize>(table: Vec<T>) -> Box<[T; N]> {
    table.try_into().unwrap_or_else(|_| unreachable!("a table has an entry for every index"))
}
