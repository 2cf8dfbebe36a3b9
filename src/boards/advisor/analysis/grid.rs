//! The analysis of a position on a rectangular board.

use super::ranking::{Findings, ProvedRank, thousandths};
use super::rounds::{MoveProver, prove_in_rounds};
use crate::boards::advisor::effort::{SOLVER_MEMORY, is_solvable};
use crate::boards::basics::{Budget, Spot, Value, Worth};
use crate::boards::grid::Grid;
use crate::boards::k_in_a_row;
use crate::boards::k_in_a_row::solver::Solver;
use crate::boards::search::{MoveProof, MoveReport, Score};

/// The solver proves what it can before the search, and again with what the search leaves.
/// `work` is what the budget can be expected to allow.
pub fn analyze(grid: &Grid, budget: &mut Budget, work: u64) -> Option<Findings> {
    let solver = Solver::new(grid.shape(), SOLVER_MEMORY, budget.threads());
    let mut prover = GridProver { grid, solver };
    let mut moves: Vec<_> = grid.legal_moves().map(|spot| (spot, Worth::Unknown)).collect();
    let solver_work = if is_solvable(grid) { work / 2 } else { work / 8 };
    budget.part(solver_work, |budget| prove_in_rounds(&mut prover, &mut moves, budget));

    let are_all_proved = moves.iter().all(|(_, worth)| worth.proved().is_some());
    let search_work = if are_all_proved {
        work.min(Budget::SECOND) / 50
    } else if is_solvable(grid) {
        work / 5
    } else {
        work * 3 / 4
    };
    let reports = budget.part(search_work, |budget| k_in_a_row::analyze(grid, budget))?;
    for ((_, worth), report) in moves.iter_mut().zip(&reports) {
        let has_distance = report.proof.is_some_and(|proof| proof.plies.is_some());
        if worth.proved().is_none() || has_distance {
            *worth = reported_worth(report);
        }
    }

    prove_in_rounds(&mut prover, &mut moves, budget);
    let best = best_move(&moves, preferred_by_search(&reports)?)?;
    Some(Findings { best, moves })
}

fn reported_worth(report: &MoveReport) -> Worth {
    if let Some(MoveProof { value, plies }) = report.proof {
        Worth::Proved { value, plies }
    } else if let Some(score) = report.score {
        Worth::Estimated(score.expectation())
    } else {
        Worth::Unknown
    }
}

/// The best move by the search's reports alone.
fn preferred_by_search(reports: &[MoveReport]) -> Option<Spot> {
    // Unsearched moves are left out, since they would outrank every proved loss.
    let searched = reports.iter().filter(|report| {
        let holds = report.proof.is_some_and(|proof| proof.value != Value::Loss);
        holds || report.is_principal || report.score.is_some()
    });
    let preferred = searched.max_by_key(|report| {
        let rank = ProvedRank::of(reported_worth(report));
        // A proved draw shares its rank with the estimates, among which it counts as even.
        let score_within_rank =
            if report.proof.is_some() { Some(Score::EVEN) } else { report.score };
        (rank, score_within_rank, report.score, report.is_principal)
    });
    preferred.map(|report| report.spot)
}

/// One of the moves that rank highest by their proofs. It is the search's `preferred` move if that
/// is among them, since the solver cannot tell which draw is hard to hold.
fn best_move(moves: &[(Spot, Worth)], preferred: Spot) -> Option<Spot> {
    // Unknown moves are left out, since they would outrank every proved loss.
    let known = moves.iter().filter(|&&(spot, worth)| worth != Worth::Unknown || spot == preferred);
    let &(best, _) = known.max_by_key(|&&(spot, worth)| {
        (ProvedRank::of(worth), spot == preferred, thousandths(worth))
    })?;
    Some(best)
}

struct GridProver<'a> {
    grid: &'a Grid,
    solver: Solver,
}

impl MoveProver for GridProver<'_> {
    fn is_settled(&self, worth: Worth) -> bool {
        let Worth::Proved { plies, .. } = worth else { return false };
        plies.is_some() || !Solver::finds_distances(self.grid.shape())
    }

    fn prove(
        &mut self,
        spot: Spot,
        known: Worth,
        allowance: u64,
        budget: &mut Budget,
    ) -> Option<Worth> {
        let next = self.grid.after(spot).ok()?;
        // The value and the distance are those of the next position, as the opponent sees it.
        let value = match known.proved() {
            Some(value) => value.reversed(),
            None => budget.part(allowance, |budget| self.solver.solve(&next, budget))?.value,
        };
        let plies = budget.part(allowance, |budget| self.solver.distance(&next, value, budget));
        Some(Worth::Proved { value, plies }.one_move_earlier())
    }
}
