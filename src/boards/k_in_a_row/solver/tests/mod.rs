//! The solver against minimax and published values, and at the limits of its work and memory.

mod five_in_a_row;

use std::collections::HashMap;

use super::*;
use crate::boards::basics::Threads;
use crate::boards::grid::testing::{after, budget, shape};
use crate::rng::Rng;

const MIB: usize = 1 << 20;

/// The value for the side to move, and the number of moves left with best play.
#[derive(Clone, Copy)]
struct Exact {
    value: Value,
    plies: usize,
}

/// Finds the value and the distance by trying every move.
fn minimax(grid: &Grid, known: &mut HashMap<Grid, Exact>) -> Exact {
    if let Some(outcome) = grid.outcome() {
        return Exact { value: outcome.value_for(Player::at_ply(grid.ply())), plies: 0 };
    }
    if let Some(&exact) = known.get(grid) {
        return exact;
    }
    let mut moves = Vec::new();
    for spot in grid.legal_moves() {
        let reply = minimax(&after(grid, spot), known);
        moves.push(Exact { value: reply.value.reversed(), plies: reply.plies + 1 });
    }
    let value = moves.iter().map(|exact| exact.value).max().unwrap();
    let distances = moves.iter().filter(|exact| exact.value == value).map(|exact| exact.plies);
    let plies = if value == Value::Win { distances.min() } else { distances.max() };
    let best = Exact { value, plies: plies.unwrap() };
    known.insert(grid.clone(), best);
    best
}

/// Random play down to `free` cells, which puts off the end of the game while it can. A `quiet`
/// game also avoids threats, since positions full of them are settled without any search.
fn random_position(shape: Shape, free: usize, quiet: bool, rng: &mut Rng) -> Grid {
    let mut grid = Grid::new(shape);
    while grid.free_count() > free {
        let Some(player) = grid.to_move() else { break };
        let mut moves: Vec<Spot> = grid.legal_moves().collect();
        rng.shuffle(&mut moves);
        let mut safe = moves.iter().filter(|&&spot| !grid.completes_line(player, spot));
        let first_safe = safe.clone().next();
        let block = safe.find(|&&spot| quiet && grid.completes_line(player.opponent(), spot));
        let spot = *block.or(first_safe).unwrap_or(&moves[0]);
        grid.play(spot).unwrap();
    }
    grid
}

fn check(solver: &Solver, grid: &Grid, known: &mut HashMap<Grid, Exact>) {
    let Exact { value, plies } = minimax(grid, known);
    let proof = solver.solve(grid, &mut budget(u64::MAX)).unwrap();
    assert_eq!(proof.value, value, "{grid:?}");
    assert_eq!(proof.best.is_some(), grid.to_move().is_some(), "{proof:?} in {grid:?}");
    if let Some(best) = proof.best {
        let reply = minimax(&after(grid, best), known);
        assert_eq!(reply.value.reversed(), value, "{proof:?} in {grid:?}");
    }
    assert_eq!(solver.distance(grid, value, &mut budget(u64::MAX)), Some(plies), "{grid:?}");
}

/// Checks random positions, and a random game on from each, with ample and with no memory.
fn check_shape(shape: Shape, free: usize, games: usize, rng: &mut Rng) {
    let solvers = [Solver::new(shape, MIB, 1), Solver::new(shape, 0, 1)];
    for game in 0..games {
        let mut known = HashMap::new();
        let mut grid = random_position(shape, free, game % 3 != 0, rng);
        loop {
            for solver in &solvers {
                check(solver, &grid, &mut known);
            }
            let moves: Vec<Spot> = grid.legal_moves().collect();
            let Some(spot) = rng.pick(&moves) else { break };
            grid.play(spot).unwrap();
        }
    }
}

fn check_small_shapes(misere: bool) {
    let mut rng = Rng::new(1);
    let sizes = [(3, 3), (4, 3), (3, 5), (4, 4), (5, 4), (3, 7), (5, 5), (6, 5), (6, 6)];
    for (width, height) in sizes {
        for line in 3..=width.max(height).min(5) {
            check_shape(shape(width, height, line, misere), 8, 3, &mut rng);
        }
    }
}

#[test]
fn normal_play_agrees_with_minimax() {
    check_small_shapes(false);
}

#[test]
fn misere_agrees_with_minimax() {
    check_small_shapes(true);
}

/// Pairings seldom end a search with as few cells left as the other tests have.
#[test]
fn misere_with_many_free_cells_agrees_with_minimax() {
    let mut rng = Rng::new(4);
    for (width, height, line) in [(4, 3, 3), (4, 4, 3), (4, 4, 4), (5, 4, 4), (5, 5, 4)] {
        for free in [10, 11] {
            check_shape(shape(width, height, line, true), free, 1, &mut rng);
        }
    }
}

#[test]
fn mirrored_games_of_misere_agree_with_minimax() {
    let mut rng = Rng::new(5);
    for (width, height, line) in [(3, 3, 3), (4, 4, 3), (4, 4, 4), (5, 3, 3), (5, 4, 3), (5, 5, 4)]
    {
        let shape = shape(width, height, line, true);
        let solver = Solver::new(shape, MIB, 1);
        for _ in 0..4 {
            let mut grid = Grid::new(shape);
            while grid.free_count() > 9 && grid.outcome().is_none() {
                let spot = Spot::new(rng.below(shape.cells()));
                let image = Spot::new(shape.cells() - 1 - spot.index());
                // A cell may be taken already, and the centre is its own image.
                let _ = grid.play(spot).and_then(|()| grid.play(image));
            }
            check(&solver, &grid, &mut HashMap::new());
        }
    }
}

#[test]
fn several_threads_prove_what_one_does() {
    for shape in [shape(5, 5, 4, false), shape(6, 5, 4, false), shape(5, 5, 4, true)] {
        let grid = Grid::new(shape);
        let solver = Solver::new(shape, 64 * MIB, 1);
        let alone = solver.solve(&grid, &mut budget(u64::MAX)).unwrap();

        let mut shared_budget = budget(u64::MAX).on_threads(Threads::new(3));
        let together = Solver::new(shape, 64 * MIB, 1).solve(&grid, &mut shared_budget).unwrap();
        assert_eq!(together.value, alone.value, "{shape:?}");
        let reply = solver.solve(&after(&grid, together.best.unwrap()), &mut budget(u64::MAX));
        assert_eq!(reply.unwrap().value.reversed(), alone.value, "{shape:?}");
    }
}

#[test]
fn boards_of_several_words_agree_with_minimax() {
    let mut rng = Rng::new(2);
    for (width, height, line) in [(8, 8, 5), (13, 5, 5), (3, 20, 4), (15, 15, 7), (20, 20, 8)] {
        for misere in [false, true] {
            check_shape(shape(width, height, line, misere), 5, 2, &mut rng);
        }
    }
}

#[test]
fn empty_boards_have_their_published_values() {
    for (shape, value) in [
        (shape(4, 3, 3, false), Value::Win),
        (shape(4, 4, 3, false), Value::Win),
        (shape(4, 4, 4, false), Value::Draw),
        (shape(5, 5, 4, false), Value::Draw),
        (shape(6, 5, 4, false), Value::Win),
        (shape(6, 6, 5, false), Value::Draw),
        (shape(7, 6, 5, false), Value::Draw),
        (shape(4, 4, 4, true), Value::Draw),
    ] {
        let proof = Solver::new(shape, 16 * MIB, 1).solve(&Grid::new(shape), &mut budget(u64::MAX));
        assert_eq!(proof.map(|proof| proof.value), Some(value), "{shape:?}");
    }
}

#[test]
fn only_the_centre_holds_the_classic_misere_game() {
    let shape = shape(3, 3, 3, true);
    let proof = Solver::new(shape, MIB, 1).solve(&Grid::new(shape), &mut budget(u64::MAX));
    assert_eq!(proof, Some(Proof { value: Value::Draw, best: Some(Spot::new(4)) }));
}

#[test]
fn a_double_three_is_proved_on_a_gomoku_board() {
    let shape = Shape::GOMOKU;
    let mut grid = Grid::new(shape);
    for (column, row) in [(5, 7), (0, 0), (6, 7), (14, 0), (7, 5), (0, 14), (7, 6), (14, 14)] {
        grid.play(shape.spot(column, row).unwrap()).unwrap();
    }
    let solver = Solver::new(shape, MIB, 1);
    let proof = solver.solve(&grid, &mut budget(Budget::SECOND / 10)).unwrap();
    assert_eq!(proof.value, Value::Win);
    assert_eq!(solver.distance(&grid, Value::Win, &mut budget(Budget::SECOND / 10)), Some(5));
}

#[test]
fn the_largest_boards_run_out_of_budget() {
    for misere in [false, true] {
        let shape = shape(20, 20, 6, misere);
        let mut budget = budget(100_000);
        assert_eq!(Solver::new(shape, MIB, 1).solve(&Grid::new(shape), &mut budget), None);
        assert!((100_000..101_000).contains(&budget.spent()), "{}", budget.spent());
    }
}

#[test]
fn a_path_too_long_for_the_memory_is_given_up() {
    let shape = shape(5, 5, 4, false);
    let solver = Solver::new(shape, MIB, 1);
    let claims = Claims::for_threads(1);
    let root = solver.root::<1>(&Grid::new(shape), &mut budget(u64::MAX)).unwrap();
    let answer = |plies: usize| {
        let room = plies * state::node_bytes(shape.cells(), 2 * solver.windows.len());
        let mut search = SearchState { path_memory: room, ..solver.state(&claims) };
        search.winner(root.clone(), &mut budget(u64::MAX)).ok()
    };
    assert_eq!(answer(1), None);
    assert_eq!(answer(25), Some(Role::Defender));
}

#[test]
fn a_stop_from_outside_ends_the_search() {
    let mut budget = Budget::new(u64::MAX, &|spent| spent > 5000);
    let proof = Solver::new(Shape::GOMOKU, MIB, 1).solve(&Grid::new(Shape::GOMOKU), &mut budget);
    assert_eq!(proof, None);
    assert!(budget.spent() < 7000);
}

#[test]
fn interrupted_searches_add_up_to_the_right_answer() {
    let shape = shape(5, 5, 4, false);
    let solver = Solver::new(shape, 16 * MIB, 1);
    let grid = Grid::new(shape);
    assert_eq!(solver.solve(&grid, &mut budget(100)), None);
    let proof = (0..1000).find_map(|_| solver.solve(&grid, &mut budget(2000)));
    assert_eq!(proof.map(|proof| proof.value), Some(Value::Draw));
}
