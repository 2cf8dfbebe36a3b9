//! Scores and proofs for the moves of a position. The advisor merges and ranks them.

use super::deepening;
use super::deepening::{Limits, MAX_DEPTH, RootMove};
use super::engine::Engine;
use super::score::Score;
use super::stones::Stones;
use super::windows::Windows;
use crate::boards::basics::{Budget, Player, Spot, Value};
use crate::boards::grid::{DIRECTIONS, Rule};

/// How many of the best moves get a score.
const MULTI_PV: usize = 8;
/// The work of the first pass.
const FIRST_PASS_WORK: u64 = 16_000;

/// What the search found for one legal move.
pub struct MoveReport {
    pub spot: Spot,
    /// The selective search's estimate, if this was ever among its best moves.
    pub score: Option<Score>,
    /// The value against every defence, and the plies to the end if they are known.
    pub proof: Option<(Value, Option<usize>)>,
    /// Whether the principal variation starts with this move.
    pub is_principal: bool,
}

/// Works in passes, each with four times the work of the last, so that both scores and
/// proofs have had their share whenever the budget ends.
pub fn analyze(engine: &mut dyn Engine, stones: &Stones, budget: &mut Budget) -> Vec<MoveReport> {
    let mut board = Windows::new(stones);
    let report = |(spot, proof)| MoveReport { spot, score: None, proof, is_principal: false };
    let fives =
        stones.free().filter(|&spot| stones.completes_line(Player::O, spot)).collect::<Vec<_>>();
    let proofs = stones.allowed().map(|spot| match stones.shape().rule() {
        Rule::Freestyle => (spot, static_proof(&mut board, spot)),
        Rule::Standard | Rule::Renju => (spot, static_proof_by_rule(stones, &fives, spot)),
    });
    let mut reports: Vec<MoveReport> = proofs.map(report).collect();
    let mut order = engine.candidates();
    let mut work = FIRST_PASS_WORK;
    loop {
        // If too little would be left for a larger pass, this one takes all of it.
        work = if budget.left() / 4 < work { budget.left() } else { work };
        let before = budget.spent();
        score_moves(engine, &mut reports, &mut order, work, budget);
        budget.part(work / 4, |budget| prove(engine, &mut reports, budget));
        let has_nothing_to_add = budget.spent() - before <= work / 8;
        if budget.left() < work || budget.is_exhausted() || has_nothing_to_add {
            break;
        }
        work = work.saturating_mul(4);
    }
    for report in &mut reports {
        report.is_principal = order.first() == Some(&report.spot);
    }
    reports
}

/// A proof that needs no search. Only these come with a distance.
fn static_proof(board: &mut Windows, spot: Spot) -> Option<(Value, Option<usize>)> {
    let is_misere = board.shape.is_misere();
    if board.completes_line(Player::X, spot) {
        return Some((if is_misere { Value::Loss } else { Value::Win }, Some(1)));
    }
    board.play(spot);
    let proof = if board.is_dead() {
        Some((Value::Draw, Some(1 + board.free().count())))
    } else if is_misere {
        None
    } else if board.has_threat(Player::O) {
        Some((Value::Loss, Some(2)))
    } else {
        let is_fork = board.has_threat(Player::X) && board.threats(Player::X).nth(1).is_some();
        is_fork.then_some((Value::Win, Some(3)))
    };
    board.undo();
    proof
}

/// The same where a full window need not be a five. The opponent could make one on `fives`.
fn static_proof_by_rule(
    stones: &Stones,
    fives: &[Spot],
    spot: Spot,
) -> Option<(Value, Option<usize>)> {
    if stones.completes_line(Player::X, spot) {
        return Some((Value::Win, Some(1)));
    } else if fives.iter().any(|&five| five != spot) {
        return Some((Value::Loss, Some(2)));
    }
    let mut next = stones.clone();
    next.put(spot, Player::X).ok()?;
    let steps =
        DIRECTIONS.into_iter().flat_map(|(across, down)| [(across, down), (-across, -down)]);
    let near = steps.flat_map(|step| stones.shape().ray(spot, step).take(4));
    let threats: Vec<Spot> =
        near.filter(|&gap| next.is_free(gap) && next.completes_line(Player::X, gap)).collect();
    let wins = threats.len() > 1 || threats.iter().any(|&gap| next.is_forbidden(Player::O, gap));
    wins.then_some((Value::Win, Some(3)))
}

/// A multi-PV search scores the best few moves, and then a single-PV search goes deeper.
fn score_moves(
    engine: &mut dyn Engine,
    reports: &mut [MoveReport],
    order: &mut Vec<Spot>,
    work: u64,
    budget: &mut Budget,
) {
    for (multi_pv, share) in [(MULTI_PV, work / 4), (1, work / 2)] {
        let limits = Limits { depth: MAX_DEPTH, multi_pv };
        let ranking = budget.part(share, |budget| {
            deepening::search(engine, order, limits, budget, &mut |_, _, _, _| {})
        });
        // An interrupted pass may be shallower than the last, so the earlier scores are kept.
        if budget.is_exhausted() && reports.iter().any(|report| report.score.is_some()) {
            return;
        }
        let Some(&RootMove { spot: best, score: Some(ceiling) }) = ranking.first() else { return };
        for report in reports.iter_mut() {
            let found = ranking.iter().find(|root_move| root_move.spot == report.spot);
            let score = found.and_then(|root_move| root_move.score).or(report.score);
            // Scores from shallower searches are capped, so that none exceeds the best move's.
            report.score =
                if report.spot == best { Some(ceiling) } else { score.min(Some(ceiling)) };
        }
        *order = ranking.into_iter().map(|root_move| root_move.spot).collect();
    }
}

/// Tries ever deeper proofs of the moves that have none, the best move first.
fn prove(engine: &mut dyn Engine, reports: &mut [MoveReport], budget: &mut Budget) {
    let mut open: Vec<&mut MoveReport> = reports.iter_mut().collect();
    open.sort_by_key(|report| std::cmp::Reverse(report.score));
    // If even the best move seems to lose, so do those that the search has left out.
    let unscored = open.first().and_then(|best| best.score).filter(|best| best.is_loss());
    let mut attempt = |report: &mut MoveReport, depth, budget: &mut Budget| {
        if report.proof.is_none() && !budget.is_exhausted() {
            let estimate = report.score.or(unscored).unwrap_or(Score::EVEN);
            report.proof =
                engine.prove(report.spot, estimate, depth, budget).map(|value| (value, None));
        }
    };
    if let Some(best) = open.first_mut().filter(|best| best.score.is_some_and(Score::is_win)) {
        budget.part(budget.left() / 2, |budget| {
            (0..MAX_DEPTH).for_each(|depth| attempt(best, depth, budget));
        });
    }
    for depth in 0..MAX_DEPTH {
        open.iter_mut().for_each(|report| attempt(report, depth, budget));
    }
}
