//! Lookup tables, built on first use.

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use super::crossing::{Crossing, PatternPair};
use super::inputs::{self, Fouls, LineInputs};
use super::network::{self, Network, View};
use super::pattern::{self, Neighbours, Pattern};
use super::point::{Point, PointSet, REACH};
use super::point_eval::{self, PointEval, PointEvals, Threat};
use crate::boards::basics::{ByPlayer, Player};
use crate::boards::grid::Rule;

/// A stone makes the points up to this many steps along its lines worth considering.
const VICINITY_REACH: isize = 3;

static POINT_EVALS: LazyLock<Box<PointEvals>> =
    LazyLock::new(|| point_eval::table(PointEval::without_fouls));
static POINT_EVALS_WITH_FOULS: LazyLock<Box<PointEvals>> =
    LazyLock::new(|| point_eval::table(PointEval::with_fouls));

/// Builds the tables now, so that the first search does not have to.
pub fn warm_up(rule: Rule) {
    for colour in Player::BOTH {
        LookupTables::of(rule, colour);
    }
}

/// What one line through a free point is to each side.
#[derive(Clone, Copy)]
pub struct LineFacts {
    pub patterns: PatternPair,
    pub views: ByPlayer<View>,
}

pub struct LookupTables {
    /// The facts for each value of [`Neighbours`].
    lines: Vec<LineFacts>,
    /// The inputs that each [`View`] stands for, from which the training builds its own networks.
    #[cfg(feature = "lab")]
    pub inputs: Vec<LineInputs>,
    pub network: Network,
    point_evals: ByPlayer<&'static PointEvals>,
    stars: Vec<PointSet>,
    vicinities: Vec<PointSet>,
}

impl LookupTables {
    /// The tables for a board on which side X has this colour, which matters only in renju.
    pub fn of(rule: Rule, colour_of_x: Player) -> &'static Self {
        static FREESTYLE: OnceLock<LookupTables> = OnceLock::new();
        static STANDARD: OnceLock<LookupTables> = OnceLock::new();
        static RENJU_AS_BLACK: OnceLock<LookupTables> = OnceLock::new();
        static RENJU_AS_WHITE: OnceLock<LookupTables> = OnceLock::new();
        let tables = match rule {
            Rule::Freestyle => &FREESTYLE,
            Rule::Standard => &STANDARD,
            Rule::Renju if rule.has_fouls(colour_of_x) => &RENJU_AS_BLACK,
            Rule::Renju => &RENJU_AS_WHITE,
        };
        let colours = ByPlayer { x: colour_of_x, o: colour_of_x.opponent() };
        tables.get_or_init(|| Self::build(rule, colours))
    }

    fn build(rule: Rule, colours: ByPlayer<Player>) -> Self {
        let patterns = pattern::table(rule, colours);
        let mut numbering = ViewNumbering::default();
        let fouls = ByPlayer::from_fn(|side| Fouls::seen_by(colours[side], rule));
        Self {
            lines: line_table(&patterns, fouls, &mut numbering),
            network: Network::new(network::TRAINED, &numbering.inputs),
            #[cfg(feature = "lab")]
            inputs: numbering.inputs,
            point_evals: ByPlayer::from_fn(|side| point_evals(rule, colours[side])),
            stars: Point::all().map(|point| point.star(REACH as isize)).collect(),
            vicinities: Point::all()
                .map(|point| point.star(VICINITY_REACH) | point.square())
                .collect(),
        }
    }

    pub fn line(&self, neighbours: Neighbours) -> LineFacts {
        self.lines[neighbours.index()]
    }

    pub fn point_eval(&self, side: Player, crossing: Crossing) -> &PointEval {
        &self.point_evals[side][crossing.index()]
    }

    /// What a stone of each side's would make among these patterns.
    pub fn threats(&self, patterns: [PatternPair; 4]) -> ByPlayer<Threat> {
        ByPlayer::from_fn(|side| self.point_eval(side, Crossing::of_side(patterns, side)).threat)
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

fn point_evals(rule: Rule, colour: Player) -> &'static PointEvals {
    if rule.has_fouls(colour) { &POINT_EVALS_WITH_FOULS } else { &POINT_EVALS }
}

/// Adds each side's view to every line that has an entry in `patterns`.
fn line_table(
    patterns: &[ByPlayer<Pattern>],
    fouls: ByPlayer<Fouls>,
    numbering: &mut ViewNumbering,
) -> Vec<LineFacts> {
    let mut table: Vec<LineFacts> = Vec::with_capacity(patterns.len());
    for (index, &made) in patterns.iter().enumerate() {
        let line = Neighbours::from_index(index);
        let nearer = line.without_beyond().index();
        let views = if !line.is_possible() {
            ByPlayer::default()
        } else if nearer < index && patterns[nearer] == made {
            // The stones beyond the neighbours reach the network only through the patterns.
            table[nearer].views
        } else {
            ByPlayer::from_fn(|side| numbering.view_of(inputs::of(line, made, side, fouls[side])))
        };
        table.push(LineFacts { patterns: PatternPair::new(made), views });
    }
    table
}

/// Lines that turn on the same inputs share a view, which keeps the network's table small.
#[derive(Default)]
struct ViewNumbering {
    /// The inputs of each view so far.
    inputs: Vec<LineInputs>,
    views: HashMap<LineInputs, View>,
}

impl ViewNumbering {
    fn view_of(&mut self, inputs: LineInputs) -> View {
        let next = self.inputs.len() as View;
        let view = *self.views.entry(inputs).or_insert(next);
        if view == next {
            self.inputs.push(inputs);
        }
        view
    }
}
