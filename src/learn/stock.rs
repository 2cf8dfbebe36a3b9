//! Making the tables of puzzles that would take too long to prove while somebody waits.

use std::collections::{BTreeMap, HashSet};

use rayon::prelude::*;

use super::{Difficulty, Problem, maker, table};
use crate::boards::Rules;
use crate::boards::advisor::Effort;
use crate::boards::grid::Shape;
use crate::rng::{self, Rng};

pub(super) const EFFORT: Effort = Effort::work(150_000);
/// So many games are played side by side.
const BATCH: u64 = 32;
/// A kind of puzzle that has not turned up in so many batches is taken not to exist.
const MOST_BATCHES: u64 = 2_000;
/// On a board without stones, only so many of a game's last positions are tried.
const LAST_POSITIONS: usize = 14;

/// A table of `count` different puzzles of each difficulty.
pub fn stock(rules: Rules, count: usize, seed: u64) -> Vec<String> {
    let wanted: Vec<Difficulty> = (1..=Difficulty::MOST.into()).map(Difficulty::new).collect();
    find(rules, &wanted, count, seed).iter().map(table::write).collect()
}

/// The table of daily puzzles: each day of the week has its own board.
pub fn daily_stock(weeks: usize, seed: u64) -> Vec<String> {
    let mut by_weekday = Vec::new();
    for (index, (rules, difficulty)) in week().into_iter().enumerate() {
        let seed = rng::branch(seed, index as u64);
        by_weekday.push(find(rules, &[difficulty], weeks, seed));
    }
    let mut rows = Vec::new();
    for week in 0..weeks {
        let puzzles = by_weekday.iter().filter_map(|puzzles| puzzles.get(week));
        rows.extend(puzzles.map(table::write));
    }
    rows
}

/// The board and the difficulty for each day from Thursday, which 1 January 1970 was. The week
/// starts gently on Monday, and ends hard.
fn week() -> [(Rules, Difficulty); 7] {
    let grid_5x5 = Shape::new(5, 5, Some(4), false).map(Rules::Grid).unwrap_or_default();
    [
        (Rules::GOMOKU, Difficulty::new(3)),
        (grid_5x5, Difficulty::new(4)),
        (Rules::Ultimate, Difficulty::new(4)),
        (Rules::GOMOKU, Difficulty::new(4)),
        (Rules::CLASSIC, Difficulty::new(2)),
        (grid_5x5, Difficulty::new(3)),
        (Rules::Ultimate, Difficulty::new(3)),
    ]
}

/// Finds `count` puzzles of each wanted difficulty, no two of them alike or from one game. The
/// easiest come first.
fn find(rules: Rules, wanted: &[Difficulty], count: usize, seed: u64) -> Vec<Problem> {
    let mut collection = Collection::new(wanted, count);
    for batch in 0..MOST_BATCHES {
        let numbers = batch * BATCH..(batch + 1) * BATCH;
        let games: Vec<Vec<Problem>> = numbers
            .into_par_iter()
            .map(|number| problems_of_game(rules, rng::branch(seed, number)))
            .collect();
        for problems in games {
            collection.take_one_of(problems);
        }
        if collection.is_complete() {
            break;
        }
    }
    collection.found.into_values().flatten().collect()
}

fn problems_of_game(rules: Rules, seed: u64) -> Vec<Problem> {
    let positions = if rules.has_stones() { usize::MAX } else { LAST_POSITIONS };
    maker::problems_of_a_game(rules, &mut Rng::new(seed), positions, EFFORT).collect()
}

/// The puzzles that have been found so far.
struct Collection {
    /// There is a list for each difficulty that is wanted.
    found: BTreeMap<Difficulty, Vec<Problem>>,
    /// How many puzzles each list is to have.
    count: usize,
    keys: HashSet<String>,
}

impl Collection {
    fn new(wanted: &[Difficulty], count: usize) -> Self {
        let found = wanted.iter().map(|&difficulty| (difficulty, Vec::new())).collect();
        Self { found, count, keys: HashSet::new() }
    }

    /// Keeps at most one of a game's problems: one that is new, and for which there is room.
    fn take_one_of(&mut self, problems: Vec<Problem>) {
        // The hard ones are the rare ones, and come last.
        for problem in problems.into_iter().rev() {
            let Some(list) = self.found.get_mut(&problem.difficulty) else { continue };
            if list.len() < self.count && self.keys.insert(problem.key()) {
                list.push(problem);
                return;
            }
        }
    }

    fn is_complete(&self) -> bool {
        self.found.values().all(|list| list.len() == self.count)
    }
}
