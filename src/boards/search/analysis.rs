//! Scores and proofs for the moves of a position. The advisor merges and ranks them.

use std::cmp::Reverse;

use super::deepening::{self, Limits, MAX_DEPTH, RootMove};
use super::engine::Engine;
use super::score::Score;
use super::static_proof::{self, MoveProof};
use super::stones::Stones;
use crate::boards::basics::{Budget, Spot};

/// How many of the best moves get a score.
const MULTI_PV: usize = 8;
const FIRST_PASS_WORK: u64 = 16_000;
/// Each pass has this many times the work of the one before.
const PASS_GROWTH: u64 = 4;

/// What the search found for one legal move.
pub struct MoveReport {
    pub spot: Spot,
    /// The selective search's estimate, if this was ever among its best moves.
    pub score: Option<Score>,
    pub proof: Option<MoveProof>,
    /// Whether the principal variation starts with this move.
    pub is_principal: bool,
}

/// A report on every legal move, in order. It works in ever larger passes, so that both scores
/// and proofs have had their share whenever the budget ends.
pub fn analyze(engine: &mut dyn Engine, stones: &Stones, budget: &mut Budget) -> Vec<MoveReport> {
    let mut reports: Vec<MoveReport> = static_proof::of_every_move(stones)
        .into_iter()
        .map(|(spot, proof)| MoveReport { spot, score: None, proof, is_principal: false })
        .collect();
    let mut order = engine.candidates();
    let mut work = FIRST_PASS_WORK;
    loop {
        // If too little would be left for a larger pass, this one takes all of it.
        if budget.left() / PASS_GROWTH < work {
            work = budget.left();
        }
        let spent_before = budget.spent();
        score_moves(engine, &mut reports, &mut order, work, budget);
        budget.part(work / 4, |budget| prove_moves(engine, &mut reports, budget));
        let has_nothing_to_add = budget.spent() - spent_before <= work / 8;
        if budget.left() < work || budget.is_exhausted() || has_nothing_to_add {
            break;
        }
        work = work.saturating_mul(PASS_GROWTH);
    }
    for report in &mut reports {
        report.is_principal = order.first() == Some(&report.spot);
    }
    reports
}

/// A multi-PV search scores the best few moves, and then a single-PV search goes deeper.
/// Each sorts `order`, the best move first.
fn score_moves(
    engine: &mut dyn Engine,
    reports: &mut [MoveReport],
    order: &mut Vec<Spot>,
    work: u64,
    budget: &mut Budget,
) {
    for (multi_pv, share) in [(MULTI_PV, work / 4), (1, work / 2)] {
        let limits = Limits { depth: MAX_DEPTH, multi_pv };
        let ranking =
            budget.part(share, |budget| deepening::search_silently(engine, order, limits, budget));
        // An interrupted pass may be shallower than the last, so the earlier scores are kept.
        if budget.is_exhausted() && reports.iter().any(|report| report.score.is_some()) {
            return;
        }
        let Some(best_score) = ranking.first().and_then(|best| best.score) else { return };
        for report in reports.iter_mut() {
            let latest = score_in(&ranking, report.spot).or(report.score);
            // Scores from shallower searches are capped, so that none exceeds the best move's.
            report.score = latest.map(|score| score.min(best_score));
        }
        *order = ranking.into_iter().map(|root_move| root_move.spot).collect();
    }
}

fn score_in(ranking: &[RootMove], spot: Spot) -> Option<Score> {
    ranking.iter().find(|root_move| root_move.spot == spot)?.score
}

/// Tries ever deeper proofs of the moves that have none, the best move first.
fn prove_moves(engine: &mut dyn Engine, reports: &mut [MoveReport], budget: &mut Budget) {
    let mut best_first: Vec<&mut MoveReport> = reports.iter_mut().collect();
    best_first.sort_by_key(|report| Reverse(report.score));
    let Some(best) = best_first.first_mut() else { return };
    let best_score = best.score.unwrap_or(Score::EVEN);
    // If even the best move seems to lose, so do those that the search has left out.
    let unscored = if best_score.is_loss() { best_score } else { Score::EVEN };
    if best_score.is_win() {
        budget.part(budget.left() / 2, |budget| {
            for depth in 0..MAX_DEPTH {
                try_proof(engine, best, best_score, depth, budget);
            }
        });
    }
    for depth in 0..MAX_DEPTH {
        for report in &mut best_first {
            let estimate = report.score.unwrap_or(unscored);
            try_proof(engine, report, estimate, depth, budget);
        }
    }
}

fn try_proof(
    engine: &mut dyn Engine,
    report: &mut MoveReport,
    estimate: Score,
    depth: usize,
    budget: &mut Budget,
) {
    if report.proof.is_some() || budget.is_exhausted() {
        return;
    }
    if let Some(value) = engine.prove(report.spot, estimate, depth, budget) {
        report.proof = Some(MoveProof { value, plies: None });
    }
}
