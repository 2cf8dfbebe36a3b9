//! A worth for every move, with proofs kept apart from opinions.

use super::deepen::{self, Candidate, DEEPEST, Goal};
use super::general::windows::Windows;
use super::score::Score;
use super::{Engine, Stones};
use crate::tictactoe::engine::{Budget, Rating, Value, Worth};
use crate::tictactoe::{Player, Spot};

/// So many of the best moves get an estimate.
const LEADERS: usize = 8;
/// The work of the first pass.
const FIRST_PASS: u64 = 16_000;

struct Entry {
    spot: Spot,
    score: Option<Score>,
    proof: Option<(Value, Option<usize>)>,
}

impl Entry {
    fn worth(&self) -> Worth {
        match (self.proof, self.score) {
            (Some((value, plies)), _) => Worth::Proved { value, plies },
            (None, Some(score)) => Worth::Estimated(score.expectation()),
            (None, None) => Worth::Unknown,
        }
    }

    /// Greater is better. A proof outranks an opinion, and among equals the search decides.
    fn merit(&self) -> (Score, Option<Score>) {
        // A distance is known only when it is three plies at most.
        let haste = |plies: Option<usize>| plies.map_or(1, |plies| 5 - plies as i32);
        let merit = match self.proof {
            Some((Value::Win, plies)) => Score::INFINITE + haste(plies),
            Some((Value::Draw, _)) => Score::EVEN,
            Some((Value::Loss, plies)) => -Score::INFINITE - haste(plies),
            None => self.score.unwrap_or(-Score::INFINITE),
        };
        (merit, self.score)
    }
}

/// Works in passes, each with four times the work of the last, so that there is a balanced
/// answer whenever the budget ends.
pub fn rate(engine: &mut dyn Engine, stones: &Stones, budget: &mut Budget) -> Option<Rating> {
    let mut board = Windows::new(stones);
    let entry = |spot| Entry { spot, score: None, proof: obvious(&mut board, spot) };
    let mut entries: Vec<Entry> = stones.free().map(entry).collect();
    let mut order = engine.candidates();
    let mut work = FIRST_PASS;
    loop {
        // A remainder too small to improve on this pass is better spent in it.
        work = if budget.left() / 4 < work { budget.left() } else { work };
        let before = budget.spent();
        estimate(engine, &mut entries, &mut order, work, budget);
        budget.part(work / 4, |budget| prove(engine, &mut entries, budget));
        let has_nothing_to_add = budget.spent() - before <= work / 8;
        if budget.left() < work || budget.is_exhausted() || has_nothing_to_add {
            break;
        }
        work = work.saturating_mul(4);
    }
    let is_favourite = |entry: &Entry| order.first() == Some(&entry.spot);
    // A move that was never searched is not better for not having been refuted yet.
    let contenders = entries.iter().filter(|entry| {
        is_favourite(entry) || entry.score.is_some() || entry.merit().0 >= Score::EVEN
    });
    let best = contenders.max_by_key(|entry| (entry.merit(), is_favourite(entry)))?.spot;
    Some(Rating { best, moves: entries.iter().map(|entry| (entry.spot, entry.worth())).collect() })
}

/// The proofs that need no search, which are the ones whose distance is known.
fn obvious(board: &mut Windows, spot: Spot) -> Option<(Value, Option<usize>)> {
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

/// Scores the leading moves, and then searches for the best one more deeply.
fn estimate(
    engine: &mut dyn Engine,
    entries: &mut [Entry],
    order: &mut Vec<Spot>,
    work: u64,
    budget: &mut Budget,
) {
    for (leaders, share) in [(LEADERS, work / 4), (1, work / 2)] {
        let goal = Goal { depth: DEEPEST, leaders };
        let ranking = budget.part(share, |budget| deepen::rank(engine, order, goal, budget));
        // A pass that was stopped early knows less than the one before it.
        if budget.is_exhausted() && entries.iter().any(|entry| entry.score.is_some()) {
            return;
        }
        let Some(&Candidate { spot: best, score: Some(ceiling) }) = ranking.first() else { return };
        for entry in entries.iter_mut() {
            let found = ranking.iter().find(|candidate| candidate.spot == entry.spot);
            let score = found.and_then(|candidate| candidate.score).or(entry.score);
            // The latest search has found no move better than its best, whatever earlier ones said.
            entry.score = if entry.spot == best { Some(ceiling) } else { score.min(Some(ceiling)) };
        }
        *order = ranking.into_iter().map(|candidate| candidate.spot).collect();
    }
}

/// Tries ever deeper proofs of the moves that have none, the best move first.
fn prove(engine: &mut dyn Engine, entries: &mut [Entry], budget: &mut Budget) {
    let mut open: Vec<&mut Entry> = entries.iter_mut().collect();
    open.sort_by_key(|entry| std::cmp::Reverse(entry.score));
    // If even the best move seems to lose, so do those that the search has left out.
    let unscored = open.first().and_then(|best| best.score).filter(|best| best.is_loss());
    let mut attempt = |entry: &mut Entry, depth, budget: &mut Budget| {
        if entry.proof.is_none() && !budget.is_exhausted() {
            let hint = entry.score.or(unscored).unwrap_or(Score::EVEN);
            entry.proof = engine.prove(entry.spot, hint, depth, budget).map(|value| (value, None));
        }
    };
    if let Some(best) = open.first_mut().filter(|best| best.score.is_some_and(Score::is_win)) {
        budget.part(budget.left() / 2, |budget| {
            (0..DEEPEST).for_each(|depth| attempt(best, depth, budget));
        });
    }
    for depth in 0..DEEPEST {
        open.iter_mut().for_each(|entry| attempt(entry, depth, budget));
    }
}
