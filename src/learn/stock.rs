//! Making the tables of puzzles that would take too long to prove while somebody waits.

use std::collections::HashSet;

use rayon::prelude::*;

use super::{Difficulty, Problem, maker, table};
use crate::boards::Rules;
use crate::boards::advisor::Effort;
use crate::boards::grid::Shape;
use crate::rng::{self, Rng};

pub(super) const EFFORT: Effort = Effort::Work(150_000);
/// So many games are played side by side.
const BATCH: u64 = 32;
/// A kind of puzzle that has not turned up in so many batches is taken not to exist.
const MOST_BATCHES: u64 = 2_000;

/// A table of `count` different puzzles of each difficulty.
pub fn stock(rules: Rules, count: usize, seed: u64) -> Vec<String> {
    let wanted: Vec<Difficulty> = (1..=Difficulty::MOST.into()).map(Difficulty::new).collect();
    find(rules, &wanted, count, seed).iter().flatten().map(table::write).collect()
}

/// The table of daily puzzles: each day of the week has its own board.
pub fn daily_stock(weeks: usize, seed: u64) -> Vec<String> {
    let grid =
        |side, line| Shape::new(side, side, Some(line), false).map(Rules::Grid).unwrap_or_default();
    let gomoku = Rules::GOMOKU;
    // From Thursday, as 1 January 1970 was. The week starts gently and ends hard.
    let week = [
        (gomoku, 3),
        (grid(5, 4), 4),
        (Rules::Ultimate, 4),
        (gomoku, 4),
        (Rules::CLASSIC, 2),
        (grid(5, 4), 3),
        (Rules::Ultimate, 3),
    ];
    let day = |(index, (rules, moves))| {
        find(rules, &[Difficulty::new(moves)], weeks, rng::branch(seed, index)).concat()
    };
    let days: Vec<Vec<Problem>> = (0..).zip(week).map(day).collect();
    (0..weeks)
        .flat_map(|week| days.iter().filter_map(move |day| day.get(week)))
        .map(table::write)
        .collect()
}

/// For each difficulty `count` puzzles, no two of them alike or from one game.
fn find(rules: Rules, wanted: &[Difficulty], count: usize, seed: u64) -> Vec<Vec<Problem>> {
    let (mut found, mut keys) = (vec![Vec::new(); wanted.len()], HashSet::new());
    let of_game = |game| {
        let mut rng = Rng::new(rng::branch(seed, game));
        maker::problems_of_a_game(
            rules,
            &mut rng,
            if rules.has_stones() { usize::MAX } else { 14 },
            EFFORT,
        )
        .collect::<Vec<_>>()
    };
    for batch in 0..MOST_BATCHES {
        let games: Vec<_> =
            (batch * BATCH..(batch + 1) * BATCH).into_par_iter().map(of_game).collect();
        for problems in games {
            // The hard ones are the rare ones, and come last.
            let place =
                |problem: &Problem| wanted.iter().position(|&wanted| wanted == problem.difficulty);
            let mut placed =
                problems.into_iter().rev().filter_map(|problem| Some((place(&problem)?, problem)));
            if let Some((place, problem)) = placed
                .find(|(place, problem)| found[*place].len() < count && keys.insert(problem.key()))
            {
                found[place].push(problem);
            }
        }
        if found.iter().all(|problems| problems.len() == count) {
            break;
        }
    }
    found
}
