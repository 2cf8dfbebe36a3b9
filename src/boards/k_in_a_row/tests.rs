use std::collections::HashMap;

use super::*;
use crate::boards::basics::{Outcome, Player, Value};
use crate::boards::gomoku::Prover;
use crate::boards::grid::Shape;
use crate::boards::grid::testing::{after, budget, shape};
use crate::boards::k_in_a_row::solver::Solver;

const LEVELS: [Level; 5] = [Level::Naive, Level::Easy, Level::Medium, Level::Hard, Level::Master];

/// A cell of the gomoku board, such as `h8`.
fn at(label: &str) -> Spot {
    let (column, row) = (label.as_bytes()[0] - b'a', label[1..].parse::<usize>().unwrap());
    Shape::GOMOKU.spot(column.into(), row - 1).unwrap()
}

fn gomoku(moves: &str) -> Grid {
    let mut grid = Grid::new(Shape::GOMOKU);
    moves.split(' ').for_each(|label| grid.play(at(label)).unwrap());
    grid
}

fn principal(reports: &[MoveReport]) -> &MoveReport {
    reports.iter().find(|report| report.is_principal).unwrap()
}

/// A random position with `free` cells left in which nobody can complete a line yet, if
/// that can be helped.
fn random_position(shape: Shape, free: usize, rng: &mut Rng) -> Grid {
    let mut grid = Grid::new(shape);
    while shape.cells() - grid.ply() > free {
        let mut spots: Vec<_> = grid.legal_moves().collect();
        rng.shuffle(&mut spots);
        let mover = grid.to_move().unwrap();
        let is_calm =
            |next: &Grid| next.legal_moves().all(|spot| !next.completes_line(mover, spot));
        let mut open = spots.into_iter().map(|spot| after(&grid, spot));
        let first = open.clone().find(|next| next.outcome().is_none());
        let calm = open.find(|next| next.outcome().is_none() && is_calm(next));
        grid = calm.or(first).unwrap_or_else(|| Grid::new(shape));
    }
    grid
}

/// Plain minimax: the value for the side that made the last move.
fn minimax(grid: &Grid, known: &mut HashMap<Grid, Value>) -> Value {
    let value = match (grid.outcome(), known.get(grid)) {
        (_, Some(&value)) => value,
        (Some(Outcome::Drawn), _) => Value::Draw,
        (Some(Outcome::Won(winner)), _) if winner == Player::at_ply(grid.ply()) => Value::Loss,
        (Some(Outcome::Won(_)), _) => Value::Win,
        (None, _) => {
            let mut best = Value::Loss;
            for spot in grid.legal_moves() {
                if best != Value::Win {
                    best = best.max(minimax(&after(grid, spot), known));
                }
            }
            best.reversed()
        }
    };
    known.insert(grid.clone(), value);
    value
}

/// Checks every proof in `reports`, and counts those that took a search.
fn check_proofs(grid: &Grid, reports: &[MoveReport]) -> usize {
    assert!(reports.iter().map(|report| report.spot).eq(grid.legal_moves()));
    let (mut known, mut searched) = (HashMap::new(), 0);
    for &MoveReport { spot, proof, .. } in reports {
        if let Some((value, plies)) = proof {
            assert_eq!(value, minimax(&after(grid, spot), &mut known), "{spot:?} in {grid:?}");
            searched += usize::from(plies.is_none());
        }
    }
    searched
}

#[test]
fn general_proofs_agree_with_plain_minimax() {
    let mut rng = Rng::new(1);
    for misere in [false, true] {
        let mut searched = 0;
        for (width, height, line) in [(3, 3, 3), (4, 3, 3), (4, 4, 3), (4, 4, 4), (5, 3, 4)] {
            for work in [50, 500, 5000, 20_000] {
                let grid = random_position(shape(width, height, line, misere), 7, &mut rng);
                searched += check_proofs(&grid, &analyze(&grid, &mut budget(work)).unwrap());
            }
        }
        assert!(searched > 30, "{searched}");
    }
}

/// A board that is full but for three crossing lines, on which one side has a few stones.
/// Random filling would leave no room for threats.
fn crowded_position(rng: &mut Rng) -> Option<Grid> {
    let shape = shape(7, 7, 5, false);
    let lines = [
        (shape.spot(0, 2 + rng.below(3))?, (1, 0)),
        (shape.spot(2 + rng.below(3), 0)?, (0, 1)),
        (shape.spot(rng.below(2), rng.below(2))?, (1, 1)),
    ];
    let patch: Vec<_> =
        lines.into_iter().flat_map(|(start, step)| shape.ray(start, step)).collect();
    let mut sides = [Vec::new(), Vec::new()];
    let attacker = rng.below(2);
    for spot in shape.spots() {
        let (column, row) = shape.place(spot);
        if !patch.contains(&spot) {
            sides[if rng.one_in(4) { 1 - attacker } else { (column / 2 + row) % 2 }].push(spot);
        } else if rng.below(5) < 2 {
            sides[attacker].push(spot);
        }
    }
    sides[0].len().checked_sub(sides[1].len()).filter(|&lead| lead <= 1)?;
    let mut grid = Grid::new(shape);
    while let Some(spot) = sides[grid.ply() % 2].pop() {
        grid.play(spot).ok()?;
    }
    let is_calm = |spot| Player::BOTH.into_iter().all(|player| !grid.completes_line(player, spot));
    let is_fit = grid.outcome().is_none() && grid.legal_moves().all(is_calm);
    (is_fit && grid.legal_moves().count() <= 9).then_some(grid)
}

#[test]
fn proofs_by_threats_agree_with_plain_minimax() {
    let mut rng = Rng::new(2);
    let mut searched = 0;
    for grid in std::iter::repeat_with(|| crowded_position(&mut rng)).flatten().take(40) {
        let (stones, mut table) =
            (Stones::of(&grid).unwrap(), TranspositionTable::with_bytes(1 << 14));
        let mut engine = Five::new(&stones, &mut table);
        let reports = analysis::analyze(&mut engine, &stones, &mut budget(4000));
        searched += check_proofs(&grid, &reports);
        let mut prover = Prover::new(&stones, 1 << 16, &mut budget(4000)).unwrap();
        let proof = prover.advance(4000, &mut budget(8000)).map(|(value, _)| value);
        assert!(
            proof.is_none_or(|value| value.reversed() == minimax(&grid, &mut HashMap::new())),
            "{grid:?}"
        );
    }
    assert!(searched > 30, "{searched}");
}

#[test]
fn a_win_that_starts_with_a_quiet_move_is_proved_and_holds_against_the_master() {
    let mut grid = gomoku("j12 k13 i11 l12 l10 m8");
    while grid.outcome().is_none() {
        let proof =
            Solver::new(grid.shape(), 1 << 24).solve(&grid, &mut budget(Budget::SECOND)).unwrap();
        assert_eq!(proof.value, Value::Win);
        grid.play(proof.best.unwrap()).unwrap();
        choose(&grid, Level::Master, 0, &mut budget(5000))
            .into_iter()
            .for_each(|spot| grid.play(spot).unwrap());
    }
    assert_eq!(grid.outcome(), Some(Outcome::Won(Player::X)));
}

#[test]
fn medium_and_above_complete_a_line_or_else_block_one() {
    let to_block = gomoku("h8 g7 i9 a1 k11 a3 l12");
    let to_complete = gomoku("h8 a1 i9 a2 k11 a3 l12 a4");
    for level in [Level::Medium, Level::Hard, Level::Master] {
        for (seed, grid) in [&to_block, &to_complete].into_iter().enumerate() {
            assert_eq!(choose(grid, level, seed as u64, &mut budget(0)), Some(at("j10")));
        }
    }
}

#[test]
fn an_open_three_is_blocked_and_every_other_move_is_proved_to_lose() {
    let grid = gomoku("h8 h9 i8 a1 j8");
    let reports = analyze(&grid, &mut budget(20_000)).unwrap();
    let blocks = [at("g8"), at("k8")];
    let best = principal(&reports);
    assert!(blocks.contains(&best.spot));
    assert!(best.score.is_some() && best.proof.is_none());
    for report in reports.iter().filter(|report| !blocks.contains(&report.spot)) {
        assert_eq!(report.proof, Some((Value::Loss, None)), "{:?}", report.spot);
    }
}

#[test]
fn a_four_three_is_no_win_if_its_block_makes_a_four() {
    // X's k8 makes a four and a three, but O's block on l8 makes an open four.
    let grid = gomoku("h8 g8 i8 l5 j8 l6 k9 a1 k10 l7");
    let reports = analyze(&grid, &mut budget(20_000)).unwrap();
    let four_three = reports.iter().find(|report| report.spot == at("k8")).unwrap();
    assert!(matches!(four_three.proof, Some((Value::Loss, _))) && !four_three.is_principal);
}

#[test]
fn every_level_moves_legally_on_every_kind_of_board() {
    let sizes = [(3, 3, 3), (3, 20, 5), (20, 3, 20), (5, 5, 5), (7, 6, 4), (20, 20, 5), (9, 9, 6)];
    for ((width, height, line), misere) in sizes.into_iter().flat_map(|s| [(s, false), (s, true)]) {
        let mut grid = Grid::new(shape(width, height, line, misere));
        for &level in LEVELS.iter().rev().cycle().take(61) {
            let work = grid.ply() as u64 % 3 * 100;
            let spot = choose(&grid, level, 5, &mut budget(work));
            assert_eq!(spot.is_none(), grid.outcome().is_some());
            assert_eq!(spot.map_or(Ok(()), |spot| grid.play(spot)), Ok(()));
        }
        assert_eq!(analyze(&grid, &mut budget(100)).is_none(), grid.outcome().is_some());
    }
}

#[test]
fn each_level_beats_the_one_below_at_gomoku() {
    for pair in LEVELS.windows(2) {
        let wins = |&seed: &u64| {
            let (mut grid, stronger) = (Grid::new(Shape::GOMOKU), Player::at_ply(seed as usize));
            while let Some(player) = grid.to_move() {
                let level = pair[usize::from(player == stronger)];
                grid.play(choose(&grid, level, seed, &mut budget(5000)).unwrap()).unwrap();
            }
            grid.outcome() == Some(Outcome::Won(stronger))
        };
        assert!((0..4).filter(wins).count() >= 3, "{pair:?}");
    }
}

#[test]
fn a_seed_repeats_a_move_and_other_seeds_vary_it() {
    let grid = gomoku("h8");
    for level in &LEVELS[1..] {
        let moves =
            || [0, 1, 2, 3, 4, 5].map(|seed| choose(&grid, *level, seed, &mut budget(30_000)));
        let first = moves();
        assert_eq!(first, moves());
        assert!(first.iter().any(|&spot| spot != first[0]), "{level:?}");
    }
}

#[test]
fn a_stop_ends_an_unlimited_search() {
    for grid in [gomoku("h8 i9"), after(&Grid::new(shape(20, 20, 6, true)), Spot::new(0))] {
        let unlimited = || Budget::new(u64::MAX, &|spent| spent > 20_000);
        let (mut for_move, mut for_analysis) = (unlimited(), unlimited());
        assert!(choose(&grid, Level::Master, 0, &mut for_move).is_some());
        let reports = analyze(&grid, &mut for_analysis).unwrap();
        let best = principal(&reports);
        assert!(matches!((best.proof, best.score.map(Score::expectation)), (None, Some(0.1..0.9))));
        assert!(for_move.spent().max(for_analysis.spent()) < 23_000);
    }
}
