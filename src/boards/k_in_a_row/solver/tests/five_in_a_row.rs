//! The proofs that the gomoku prover has a part in, under all three rules.

use super::MIB;
use crate::boards::basics::{Budget, Level, Outcome, Player, Spot, Threads, Value};
use crate::boards::grid::testing::{after, budget, gomoku, renju_samples, shape};
use crate::boards::grid::{Grid, Rule};
use crate::boards::k_in_a_row::solver::Solver;
use crate::boards::k_in_a_row::{analyze, choose};
use crate::boards::position::Position;
use crate::boards::testing::Minimax;
use crate::rng::Rng;

#[test]
fn a_win_that_starts_with_a_quiet_move_is_proved_and_holds_against_the_master() {
    let mut grid = gomoku(Rule::Freestyle, "j12 k13 i11 l12 l10 m8");
    while grid.outcome().is_none() {
        let solver = Solver::new(grid.shape(), 16 * MIB, 1);
        let proof = solver.solve(&grid, &mut budget(Budget::SECOND)).unwrap();
        assert_eq!(proof.value, Value::Win);
        grid.play(proof.best.unwrap()).unwrap();
        if let Some(reply) = choose(&grid, Level::Master, 0, &mut budget(5000)) {
            grid.play(reply).unwrap();
        }
    }
    assert_eq!(grid.outcome(), Some(Outcome::Won(Player::X)));
}

/// Whether a move neither ends the game nor threatens to.
fn is_calm(grid: &Grid, mover: Player, spot: Spot) -> bool {
    let next = after(grid, spot);
    next.outcome().is_none() && next.free().all(|gap| !next.completes_line(mover, gap))
}

/// An open game on 7×7 with a few free points and no five to be had. Black keeps to the middle
/// rows, so that long runs and fouls are common.
fn endgame(rule: Rule, rng: &mut Rng) -> Option<Grid> {
    let mut grid = Grid::new(shape(7, 7, 5, false).under(rule).unwrap());
    for _ in 0..41 + rng.below(2) {
        let mover = grid.to_move()?;
        let mut spots: Vec<Spot> = grid.legal_moves().collect();
        rng.shuffle(&mut spots);
        let suits_mover = |&spot: &Spot| {
            let (_, row) = grid.shape().place(spot);
            (2..5).contains(&row) == (mover == Player::X)
        };
        let calm = spots.into_iter().filter(|&spot| is_calm(&grid, mover, spot));
        let spot = calm.take(3).max_by_key(suits_mover)?;
        grid.play(spot).unwrap();
    }
    Some(grid)
}

#[test]
fn every_proof_under_the_strict_rules_agrees_with_plain_minimax() {
    let mut rng = Rng::new(1);
    let mut values = Vec::new();
    let mut with_fouls = 0;
    let rules = [Rule::Standard, Rule::Renju, Rule::Renju].into_iter().cycle();
    for grid in rules.filter_map(|rule| endgame(rule, &mut rng)).take(150) {
        let mut minimax = Minimax::default();
        let value = minimax.value(&Position::Grid(grid.clone()));
        let proof = Solver::new(grid.shape(), 0, 1).solve(&grid, &mut budget(u64::MAX)).unwrap();
        assert_eq!(proof.value, value, "{grid:?}");
        assert_eq!(
            minimax.value_of_move(&Position::Grid(grid.clone()), proof.best.unwrap()),
            value,
            "{grid:?}"
        );
        for report in analyze(&grid, &mut budget(2_000)).unwrap() {
            if let Some(proof) = report.proof {
                assert_eq!(
                    proof.value,
                    minimax.value_of_move(&Position::Grid(grid.clone()), report.spot),
                    "{grid:?}"
                );
            }
        }
        values.push(value);
        if grid.free().any(|spot| grid.foul(Player::X, spot).is_some()) {
            with_fouls += 1;
        }
    }
    assert!(values.contains(&Value::Win) && values.contains(&Value::Draw), "{values:?}");
    assert!(with_fouls > 10, "{with_fouls}");
}

/// Follows a claimed win to its end, against the defence that the engine likes best.
#[test]
fn a_proved_win_on_the_full_board_can_be_played_out_by_the_rules() {
    let prove =
        |grid: &Grid, work| Solver::new(grid.shape(), MIB, 1).solve(grid, &mut budget(work));
    let mut wins = 0;
    for sample in renju_samples() {
        let mut grid = sample.grid;
        let Some(claim) = prove(&grid, 2_000) else { continue };
        while let Some(mover) = grid.to_move() {
            let proof = prove(&grid, 200_000).unwrap();
            assert_eq!(proof.value == claim.value, mover == Player::X, "{}", sample.moves);
            grid.play(proof.best.unwrap()).unwrap();
        }
        let winner = if claim.value == Value::Win { Player::X } else { Player::O };
        assert_eq!(grid.outcome(), Some(Outcome::Won(winner)));
        wins += 1;
    }
    assert!(wins > 20);
}

#[test]
fn several_threads_prove_a_win_that_one_confirms() {
    let grid = gomoku(Rule::Freestyle, "j12 k13 i11 l12 l10 m8");
    let solver = Solver::new(grid.shape(), 16 * MIB, 1);
    let proof = solver.solve(&grid, &mut budget(u64::MAX).on_threads(Threads::new(3))).unwrap();
    assert_eq!(proof.value, Value::Win);
    let reply = solver.solve(&after(&grid, proof.best.unwrap()), &mut budget(u64::MAX));
    assert_eq!(reply.unwrap().value, Value::Loss);
}
