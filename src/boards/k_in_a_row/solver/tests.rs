use std::collections::HashMap;

use super::lines::Lines;
use super::maker_breaker::MakerBreaker;
use super::symmetry::SymmetrySet;
use super::*;
use crate::boards::grid::testing::{after, budget, shape};
use crate::rng::Rng;

const MIB: usize = 1 << 20;

/// The value and the distance, from trying every move.
fn minimax(grid: &Grid, known: &mut HashMap<Grid, (Value, usize)>) -> (Value, usize) {
    match grid.outcome() {
        Some(Outcome::Drawn) => return (Value::Draw, 0),
        Some(Outcome::Won(_)) if grid.shape().is_misere() => return (Value::Win, 0),
        Some(Outcome::Won(_)) => return (Value::Loss, 0),
        None => {}
    }
    if let Some(&result) = known.get(grid) {
        return result;
    }
    let best = grid
        .legal_moves()
        .map(|spot| minimax(&after(grid, spot), known))
        .map(|(value, plies)| (value.reversed(), plies + 1))
        .max_by_key(|&(value, plies)| {
            (value, if value == Value::Win { usize::MAX - plies } else { plies })
        })
        .unwrap();
    known.insert(grid.clone(), best);
    best
}

/// Random play down to `free` cells, which puts off the end of the game while it can. A `quiet`
/// game also avoids threats, since positions full of them are settled without any search.
fn random_position(shape: Shape, free: usize, quiet: bool, rng: &mut Rng) -> Grid {
    let mut grid = Grid::new(shape);
    while let Some(player) = grid.to_move().filter(|_| shape.cells() - grid.ply() > free) {
        let mut moves: Vec<Spot> = grid.legal_moves().collect();
        rng.shuffle(&mut moves);
        let mut safe = moves.iter().filter(|&&spot| !grid.completes_line(player, spot));
        let first_safe = safe.clone().next();
        let block = safe.find(|&&spot| quiet && grid.completes_line(player.opponent(), spot));
        grid.play(*block.or(first_safe).unwrap_or(&moves[0])).unwrap();
    }
    grid
}

fn check(solver: &mut Solver, grid: &Grid, known: &mut HashMap<Grid, (Value, usize)>) {
    let (value, plies) = minimax(grid, known);
    let proof = solver.solve(grid, &mut budget(u64::MAX)).unwrap();
    assert_eq!(proof.value, value, "{grid:?}");
    let kept = proof.best.map(|best| minimax(&after(grid, best), known).0.reversed());
    assert_eq!(kept, grid.to_move().map(|_| value), "{proof:?} in {grid:?}");
    assert_eq!(solver.distance(grid, value, &mut budget(u64::MAX)), Some(plies), "{grid:?}");
}

/// Checks random positions, and a random game on from each, with ample and with no memory.
fn check_shape(shape: Shape, free: usize, games: usize, rng: &mut Rng) {
    let mut solvers = [Solver::new(shape, MIB), Solver::new(shape, 0)];
    for game in 0..games {
        let mut known = HashMap::new();
        let mut grid = random_position(shape, free, game % 3 != 0, rng);
        loop {
            for solver in &mut solvers {
                check(solver, &grid, &mut known);
            }
            let Some(spot) = rng.pick(&grid.legal_moves().collect::<Vec<_>>()) else { break };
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
        let proof = Solver::new(shape, 16 * MIB).solve(&Grid::new(shape), &mut budget(u64::MAX));
        assert_eq!(proof.map(|proof| proof.value), Some(value), "{shape:?}");
    }
}

#[test]
fn only_the_centre_holds_the_classic_misere_game() {
    let shape = shape(3, 3, 3, true);
    let proof = Solver::new(shape, MIB).solve(&Grid::new(shape), &mut budget(u64::MAX));
    assert_eq!(proof, Some(Proof { value: Value::Draw, best: Some(Spot::new(4)) }));
}

#[test]
fn a_double_three_is_proved_on_a_gomoku_board() {
    let shape = Shape::GOMOKU;
    let mut grid = Grid::new(shape);
    for (column, row) in [(5, 7), (0, 0), (6, 7), (14, 0), (7, 5), (0, 14), (7, 6), (14, 14)] {
        grid.play(shape.spot(column, row).unwrap()).unwrap();
    }
    let mut solver = Solver::new(shape, MIB);
    let proof = solver.solve(&grid, &mut budget(Budget::SECOND / 10)).unwrap();
    assert_eq!(proof.value, Value::Win);
    assert_eq!(solver.distance(&grid, Value::Win, &mut budget(Budget::SECOND / 10)), Some(5));
}

#[test]
fn the_largest_boards_run_out_of_budget() {
    for misere in [false, true] {
        let shape = shape(20, 20, 6, misere);
        let mut budget = budget(100_000);
        assert_eq!(Solver::new(shape, MIB).solve(&Grid::new(shape), &mut budget), None);
        assert!((100_000..101_000).contains(&budget.spent()), "{}", budget.spent());
    }
}

#[test]
fn a_path_too_long_for_the_memory_is_given_up() {
    let shape = shape(4, 4, 4, true);
    let solver = Solver::new(shape, MIB);
    let root = solver.root::<1>(&Grid::new(shape), &mut budget(u64::MAX)).unwrap();
    let answer = |plies: usize| {
        let room = plies * state::node_bytes(shape.cells(), 2 * solver.windows.len());
        Search::new(shape, TranspositionTable::new(MIB), room)
            .winner(root.clone(), &mut budget(u64::MAX))
            .ok()
    };
    assert_eq!([answer(3), answer(16)], [None, Some(Role::Defender)]);
}

#[test]
fn a_stop_from_outside_ends_the_search() {
    let mut budget = Budget::new(u64::MAX, &|spent| spent > 5000);
    let proof = Solver::new(Shape::GOMOKU, MIB).solve(&Grid::new(Shape::GOMOKU), &mut budget);
    assert_eq!(proof, None);
    assert!(budget.spent() < 7000);
}

#[test]
fn interrupted_searches_add_up_to_the_right_answer() {
    let shape = shape(5, 5, 4, false);
    let (mut solver, grid) = (Solver::new(shape, 16 * MIB), Grid::new(shape));
    assert_eq!(solver.solve(&grid, &mut budget(100)), None);
    let proof = (0..1000).find_map(|_| solver.solve(&grid, &mut budget(2000)));
    assert_eq!(proof.map(|proof| proof.value), Some(Value::Draw));
}

/// Whether the attacker fills one of the `lines` when the defender only blocks, by trying every
/// move. Each line is a set of bits.
fn attacker_fills(
    lines: &[u64],
    to_move: Role,
    known: &mut HashMap<(Vec<u64>, Role), bool>,
) -> bool {
    if lines.is_empty() || lines.contains(&0) {
        return !lines.is_empty();
    }
    let key = (lines.to_vec(), to_move);
    if let Some(&fills) = known.get(&key) {
        return fills;
    }
    let live = lines.iter().fold(0, |all, line| all | line);
    let mut results = (0..64).map(|bit| 1 << bit).filter(|cell| live & cell != 0).map(|cell| {
        let left: Vec<u64> = match to_move {
            Role::Attacker => lines.iter().map(|line| line & !cell).collect(),
            Role::Defender => lines.iter().copied().filter(|line| line & cell == 0).collect(),
        };
        attacker_fills(&left, to_move.other(), known)
    });
    let fills = match to_move {
        Role::Attacker => results.any(|fills| fills),
        Role::Defender => results.all(|fills| fills),
    };
    known.insert(key, fills);
    fills
}

/// Checks who wins the Maker–Breaker game, and that the zone alone is enough for it.
fn check_maker_breaker(shape: Shape, free: usize, games: usize, rng: &mut Rng) {
    let mut solver = Solver::new(shape, MIB);
    for game in 0..games {
        let mut spots: Vec<Spot> = shape.spots().collect();
        // A threat on the board would settle the game without any search.
        let lines = loop {
            rng.shuffle(&mut spots);
            let (open, taken) = spots.split_at(free);
            let own = taken.iter().copied().filter(|_| !rng.one_in(3)).collect();
            let lines = Lines::<1>::new(&solver.windows, own, open.iter().copied().collect());
            if lines.len() > 4 && lines.iter().all(|gap| gap.size > 1) {
                break lines;
            }
        };
        let gaps: Vec<u64> = lines.words().collect();
        let to_move = [Role::Attacker, Role::Defender][game % 2];
        let position = MakerBreaker { lines, to_move, unbroken: SymmetrySet::NONE };
        let result = position.solve(&mut solver.search, &mut budget(u64::MAX)).unwrap();
        let [zone] = result.zone.words();
        let in_zone: Vec<u64> = match result.winner {
            Role::Attacker => gaps.iter().copied().filter(|gap| gap & !zone == 0).collect(),
            Role::Defender => gaps.iter().map(|gap| gap & zone).collect(),
        };
        let fills = attacker_fills(&in_zone, to_move, &mut HashMap::new());
        assert_eq!(fills, result.winner == Role::Attacker, "{gaps:x?}, zone {zone:x}");
    }
}

#[test]
fn a_relevance_zone_is_all_that_the_winner_needs() {
    let mut rng = Rng::new(3);
    for (width, height, line) in [(4, 4, 3), (4, 4, 4), (5, 4, 4), (5, 5, 4)] {
        check_maker_breaker(shape(width, height, line, false), 11, 30, &mut rng);
    }
}
