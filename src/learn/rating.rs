//! Ratings by Glicko-2, on this game's own scale.

use serde::Serialize;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::Difficulty;
use crate::boards::{Ladder, Rules, Skill, Value};

/// Nothing is known of a new player, so the first games move the rating far.
const NEWCOMER: Glicko2Rating =
    Glicko2Rating { rating: 800.0, deviation: 450.0, volatility: VOLATILITY };
/// This is twice the usual figure, since somebody who is learning changes fast.
const VOLATILITY: f64 = 0.12;
const LOWEST: f64 = 100.0;
/// How unsure the rating of a level or of a puzzle is.
const OPPONENTS_DEVIATION: f64 = 50.0;

const FIRST_LEVEL: f64 = 400.0;
/// A lead of this much means 73% of the points, which is what a level wins against the one below.
const PER_LEVEL: f64 = 170.0;

// Unlike the levels, the puzzles have not been measured against anybody. These figures are a choice.
const EASIEST_PUZZLE: f64 = 500.0;
const PER_DIFFICULTY: f64 = 250.0;
const FOR_LARGER_BOARD: f64 = 300.0;

/// A rating, and the way that it has come.
#[derive(Clone, Debug, PartialEq)]
pub struct Rating {
    glicko: Glicko2Rating,
    /// The points after each result.
    course: Vec<i16>,
}

/// A rating as `stats --json` has it.
#[derive(Serialize)]
struct Report {
    rating: Option<i16>,
    deviation: Option<i16>,
    change: Option<i16>,
    games: usize,
}

impl Default for Rating {
    fn default() -> Self {
        Self { glicko: NEWCOMER, course: Vec::new() }
    }
}

impl Rating {
    /// The points, once there has been a result.
    pub fn points(&self) -> Option<i16> {
        self.course.last().copied()
    }

    /// What the last result has added, unless it was the first.
    pub fn change(&self) -> Option<i16> {
        self.course.last_chunk().map(|[before, after]| after - before)
    }

    pub fn course(&self) -> &[i16] {
        &self.course
    }

    pub(super) fn add_game(&mut self, ladder: Ladder, opponent: Skill, result: Value) {
        let levels_below = ladder.number_of(opponent) - 1;
        self.add(FIRST_LEVEL + PER_LEVEL * levels_below as f64, result);
    }

    pub(super) fn add_puzzle(&mut self, rules: Rules, difficulty: Difficulty, result: Value) {
        let mut points = EASIEST_PUZZLE + PER_DIFFICULTY * f64::from(difficulty.get() - 1);
        if !rules.is_three_by_three() {
            points += FOR_LARGER_BOARD;
        }
        self.add(points, result);
    }

    fn add(&mut self, opponents_points: f64, result: Value) {
        let opponent =
            Glicko2Rating { rating: opponents_points, deviation: OPPONENTS_DEVIATION, ..NEWCOMER };
        let outcome = match result {
            Value::Win => Outcomes::WIN,
            Value::Draw => Outcomes::DRAW,
            Value::Loss => Outcomes::LOSS,
        };
        let (next, _) = glicko2(&self.glicko, &opponent, &outcome, &Glicko2Config::new());
        // Thousands of games with a certain result would otherwise let the deviation grow for ever.
        self.glicko = Glicko2Rating {
            rating: next.rating.max(LOWEST),
            deviation: next.deviation.min(NEWCOMER.deviation),
            volatility: next.volatility.min(2.0 * VOLATILITY),
        };
        self.course.push(self.glicko.rating.round() as i16);
    }
}

impl Serialize for Rating {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let report = Report {
            rating: self.points(),
            deviation: self.points().map(|_| self.glicko.deviation.round() as i16),
            change: self.change(),
            games: self.course.len(),
        };
        report.serialize(serializer)
    }
}
