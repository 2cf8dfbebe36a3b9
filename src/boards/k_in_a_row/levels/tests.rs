//! The levels' moves are legal, sensible and repeatable.

use super::*;
use crate::boards::basics::{Outcome, Player};
use crate::boards::grid::testing::{at, budget, gomoku, renju_samples, shape};
use crate::boards::grid::{Rule, Shape};
use crate::boards::k_in_a_row::analyze;

const LEVELS: [Level; 5] = [Level::Naive, Level::Easy, Level::Medium, Level::Hard, Level::Master];

#[test]
fn medium_and_above_complete_a_line_or_else_block_one() {
    let to_block = gomoku(Rule::Freestyle, "h8 g7 i9 a1 k11 a3 l12");
    let to_complete = gomoku(Rule::Freestyle, "h8 a1 i9 a2 k11 a3 l12 a4");
    for level in [Level::Medium, Level::Hard, Level::Master] {
        assert_eq!(choose(&to_block, level, 0, &mut budget(0)), Some(at("j10")));
        assert_eq!(choose(&to_complete, level, 1, &mut budget(0)), Some(at("j10")));
    }
}

/// Lets the levels take turns, with little work or none.
fn check_moves_are_legal(shape: Shape) {
    let mut grid = Grid::new(shape);
    for &level in LEVELS.iter().rev().cycle().take(61) {
        let work = grid.ply() as u64 % 3 * 100;
        let spot = choose(&grid, level, 5, &mut budget(work));
        assert_eq!(spot.is_none(), grid.outcome().is_some());
        if let Some(spot) = spot {
            assert_eq!(grid.play(spot), Ok(()));
        }
    }
    assert_eq!(analyze(&grid, &mut budget(100)).is_none(), grid.outcome().is_some());
}

#[test]
fn every_level_moves_legally_on_every_kind_of_board() {
    let sizes = [(3, 3, 3), (3, 20, 5), (20, 3, 20), (5, 5, 5), (7, 6, 4), (20, 20, 5), (9, 9, 6)];
    for (width, height, line) in sizes {
        for misere in [false, true] {
            check_moves_are_legal(shape(width, height, line, misere));
        }
    }
}

#[test]
fn no_level_plays_a_forbidden_move() {
    for (seed, sample) in (0..).zip(renju_samples()) {
        for level in LEVELS {
            let spot = choose(&sample.grid, level, seed, &mut budget(300)).unwrap();
            assert!(!sample.forbidden.contains(&spot));
        }
    }
}

/// Whether `higher` wins a game of gomoku. It opens when the seed is even.
fn beats(higher: Level, lower: Level, seed: u64) -> bool {
    let side = Player::at_ply(seed as usize);
    let mut grid = Grid::new(Shape::GOMOKU);
    while let Some(player) = grid.to_move() {
        let level = if player == side { higher } else { lower };
        let spot = choose(&grid, level, seed, &mut budget(5000)).unwrap();
        grid.play(spot).unwrap();
    }
    grid.outcome() == Some(Outcome::Won(side))
}

#[test]
fn each_level_beats_the_one_below_at_gomoku() {
    for pair in LEVELS.windows(2) {
        let wins = (0..4).filter(|&seed| beats(pair[1], pair[0], seed)).count();
        assert!(wins >= 3, "{pair:?}");
    }
}

#[test]
fn a_seed_repeats_a_move_and_other_seeds_vary_it() {
    let grid = gomoku(Rule::Freestyle, "h8");
    for level in &LEVELS[1..] {
        let moves =
            || [0, 1, 2, 3, 4, 5].map(|seed| choose(&grid, *level, seed, &mut budget(30_000)));
        let first = moves();
        assert_eq!(first, moves());
        assert!(first.iter().any(|&spot| spot != first[0]), "{level:?}");
    }
}
