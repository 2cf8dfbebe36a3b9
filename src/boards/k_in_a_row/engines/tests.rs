//! What the engines report and prove, checked against plain minimax where that is possible.

use super::*;
use crate::boards::basics::{ByPlayer, Level, Player, Value};
use crate::boards::gomoku::{Prover, ProverTables};
use crate::boards::grid::Direction;
use crate::boards::grid::testing::{after, at, budget, gomoku, shape};
use crate::boards::k_in_a_row::choose;
use crate::boards::position::Position;
use crate::boards::search::MoveProof;
use crate::boards::testing::Minimax;

fn principal(reports: &[MoveReport]) -> &MoveReport {
    reports.iter().find(|report| report.is_principal).unwrap()
}

fn can_complete_line(grid: &Grid, player: Player) -> bool {
    grid.legal_moves().any(|spot| grid.completes_line(player, spot))
}

/// A random position with `free` cells left in which nobody can complete a line yet, if
/// that can be helped.
fn random_position(shape: Shape, free: usize, rng: &mut Rng) -> Grid {
    let mut grid = Grid::new(shape);
    while grid.free_count() > free {
        let mover = grid.to_move().unwrap();
        let mut spots: Vec<Spot> = grid.legal_moves().collect();
        rng.shuffle(&mut spots);
        let successors = spots.into_iter().map(|spot| after(&grid, spot));
        let unfinished: Vec<Grid> = successors.filter(|next| next.outcome().is_none()).collect();
        let calm = unfinished.iter().find(|next| !can_complete_line(next, mover));
        grid = match calm.or(unfinished.first()) {
            Some(next) => next.clone(),
            None => Grid::new(shape),
        };
    }
    grid
}

/// Checks every proof in `reports`, and counts those that took a search.
fn check_proofs(grid: &Grid, reports: &[MoveReport]) -> usize {
    assert!(reports.iter().map(|report| report.spot).eq(grid.legal_moves()));
    let mut minimax = Minimax::default();
    let mut searched = 0;
    for &MoveReport { spot, proof, .. } in reports {
        let Some(proof) = proof else { continue };
        assert_eq!(
            proof.value,
            minimax.value_of_move(&Position::Grid(grid.clone()), spot),
            "{spot:?} in {grid:?}"
        );
        if proof.plies.is_none() {
            searched += 1;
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
                let reports = analyze(&grid, &mut budget(work)).unwrap();
                searched += check_proofs(&grid, &reports);
            }
        }
        assert!(searched > 30, "{searched}");
    }
}

/// The spots of a row, a column and a diagonal near the middle of 7×7, each without its first.
fn crossing_lines(shape: Shape, rng: &mut Rng) -> Vec<Spot> {
    let row_start = shape.spot(0, 2 + rng.below(3)).unwrap();
    let column_start = shape.spot(2 + rng.below(3), 0).unwrap();
    let diagonal_start = shape.spot(rng.below(2), rng.below(2)).unwrap();
    let row = shape.ray(row_start, Direction::ROW);
    let column = shape.ray(column_start, Direction::COLUMN);
    let diagonal = shape.ray(diagonal_start, Direction::FALLING_DIAGONAL);
    row.chain(column).chain(diagonal).collect()
}

/// A board that is full but for three crossing lines, on which one side has a few stones.
/// Random filling would leave no room for threats.
fn crowded_position(rng: &mut Rng) -> Option<Grid> {
    let shape = shape(7, 7, 5, false);
    let lines = crossing_lines(shape, rng);
    let attacker = Player::BOTH[rng.below(2)];
    let mut stones: ByPlayer<Vec<Spot>> = ByPlayer::default();
    for spot in shape.spots() {
        if !lines.contains(&spot) {
            let (column, row) = shape.place(spot);
            let by_pattern = Player::BOTH[(column / 2 + row) % 2];
            let owner = if rng.one_in(4) { attacker.opponent() } else { by_pattern };
            stones[owner].push(spot);
        } else if rng.below(5) < 2 {
            stones[attacker].push(spot);
        }
    }
    if stones.x.len() != stones.o.len() && stones.x.len() != stones.o.len() + 1 {
        return None;
    }
    let mut grid = Grid::new(shape);
    while let Some(spot) = stones[Player::at_ply(grid.ply())].pop() {
        grid.play(spot).ok()?;
    }
    let is_calm = !can_complete_line(&grid, Player::X) && !can_complete_line(&grid, Player::O);
    let is_fit = grid.outcome().is_none() && is_calm && grid.free_count() <= 9;
    is_fit.then_some(grid)
}

#[test]
fn proofs_by_threats_agree_with_plain_minimax() {
    let mut rng = Rng::new(2);
    let mut searched = 0;
    for grid in std::iter::repeat_with(|| crowded_position(&mut rng)).flatten().take(40) {
        let stones = Stones::of(&grid).unwrap();
        let table = TranspositionTable::with_bytes(1 << 14);
        let mut engine = GomokuEngine::new(&stones, &table);
        let reports = analysis::analyze(&mut engine, &stones, &mut budget(4000));
        searched += check_proofs(&grid, &reports);
        let tables = ProverTables::new(1 << 16, 1 << 14, 1);
        let mut prover = Prover::new(&stones, &tables);
        if let Some((value, _)) = prover.advance(4000, &mut budget(8000)) {
            assert_eq!(value, Minimax::default().value(&Position::Grid(grid.clone())), "{grid:?}");
        }
    }
    assert!(searched > 30, "{searched}");
}

#[test]
fn an_open_three_is_blocked_and_every_other_move_is_proved_to_lose() {
    let grid = gomoku(Rule::Freestyle, "h8 h9 i8 a1 j8");
    let reports = analyze(&grid, &mut budget(20_000)).unwrap();
    let blocks = [at("g8"), at("k8")];
    let best = principal(&reports);
    assert!(blocks.contains(&best.spot));
    assert!(best.score.is_some() && best.proof.is_none());
    let lost = MoveProof { value: Value::Loss, plies: None };
    for report in reports.iter().filter(|report| !blocks.contains(&report.spot)) {
        assert_eq!(report.proof, Some(lost), "{:?}", report.spot);
    }
}

#[test]
fn a_four_three_is_no_win_if_its_block_makes_a_four() {
    // X's k8 makes a four and a three, but O's block on l8 makes an open four.
    let grid = gomoku(Rule::Freestyle, "h8 g8 i8 l5 j8 l6 k9 a1 k10 l7");
    let reports = analyze(&grid, &mut budget(20_000)).unwrap();
    let four_three = reports.iter().find(|report| report.spot == at("k8")).unwrap();
    assert_eq!(four_three.proof.map(|proof| proof.value), Some(Value::Loss));
    assert!(!four_three.is_principal);
}

#[test]
fn a_stop_ends_an_unlimited_search() {
    let large_misere = after(&Grid::new(shape(20, 20, 6, true)), Spot::new(0));
    for grid in [gomoku(Rule::Freestyle, "h8 i9"), large_misere] {
        let unlimited = || Budget::new(u64::MAX, &|spent| spent > 20_000);
        let mut for_move = unlimited();
        assert!(choose(&grid, Level::Master, 0, &mut for_move).is_some());
        assert!(for_move.spent() < 23_000);

        let mut for_analysis = unlimited();
        let reports = analyze(&grid, &mut for_analysis).unwrap();
        let best = principal(&reports);
        assert_eq!(best.proof, None);
        assert!(matches!(best.score.map(Score::expectation), Some(0.1..0.9)));
        assert!(for_analysis.spent() < 23_000);
    }
}
