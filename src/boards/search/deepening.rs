//! Iterative deepening at the root, with multi-PV: the best few moves get exact scores.

use std::cmp::Reverse;

use super::engine::Engine;
use super::score::Score;
use crate::boards::basics::{Budget, Spot};

/// A depth that no budget reaches in an open position.
pub const MAX_DEPTH: usize = 60;
/// A selective search can be wrong about a win, so it must hold for this many more iterations.
const ITERATIONS_TO_CONFIRM: usize = 3;
/// This many moves are exempt from late move reduction.
const UNREDUCED_MOVES: usize = 3;
/// From this depth on a score is steady enough to guess the next one by.
const ASPIRATION_DEPTH: usize = 4;
/// How many windows are tried, and how far the first reaches to each side.
const ASPIRATIONS: usize = 3;
const FIRST_MARGIN: i32 = 30;

/// A move of the position that is being searched.
#[derive(Clone, Copy, Debug)]
pub struct RootMove {
    pub spot: Spot,
    /// The score is `None` if the move is only known not to be among the best `multi_pv` moves.
    pub score: Option<Score>,
}

/// How deep to search, and how many of the best moves need an exact score.
#[derive(Clone, Copy)]
pub struct Limits {
    pub depth: usize,
    pub multi_pv: usize,
}

/// A listener that is told after each iteration its depth, the best move and the work done so far.
pub type Report<'a> = &'a mut dyn FnMut(&mut dyn Engine, usize, RootMove, u64);

/// Sorts `spots`, the best first. With no budget they keep their order.
pub fn search(
    engine: &mut dyn Engine,
    spots: &[Spot],
    limits: Limits,
    budget: &mut Budget,
    report: Report,
) -> Vec<RootMove> {
    let mut ranking: Vec<_> = spots.iter().map(|&spot| RootMove { spot, score: None }).collect();
    let mut decisive_iterations = 0;
    for depth in 0..limits.depth {
        if search_root(engine, &mut ranking, depth, limits.multi_pv, budget).is_none() {
            break;
        }
        if let Some(&best) = ranking.first() {
            report(engine, depth + 1, best, budget.spent_by_all());
        }
        let is_decided = |root_move: &RootMove| root_move.score.is_some_and(Score::is_decisive);
        let all_decided = ranking.iter().take(limits.multi_pv).all(is_decided);
        if all_decided {
            decisive_iterations += 1;
        } else {
            decisive_iterations = 0;
        }
        if decisive_iterations > ITERATIONS_TO_CONFIRM {
            break;
        }
    }
    ranking
}

/// Sorts `spots` as [`search`] does, without reporting on the iterations.
pub fn search_silently(
    engine: &mut dyn Engine,
    spots: &[Spot],
    limits: Limits,
    budget: &mut Budget,
) -> Vec<RootMove> {
    search(engine, spots, limits, budget, &mut |_, _, _, _| {})
}

/// Searches every move with `depth` plies after it. If the budget runs out on the way, it returns
/// `None`: the moves that were reached are ranked among themselves, and the rest keep their places.
fn search_root(
    engine: &mut dyn Engine,
    ranking: &mut [RootMove],
    depth: usize,
    multi_pv: usize,
    budget: &mut Budget,
) -> Option<()> {
    for index in 0..ranking.len() {
        let spot = ranking[index].spot;
        let last_of_the_best = ranking[..index].get(multi_pv - 1);
        ranking[index].score = match last_of_the_best.and_then(|last| last.score) {
            None => Some(score_exactly(engine, ranking[index], depth, budget)?),
            Some(alpha) => {
                let score = score_late_move(engine, spot, index, depth, alpha, budget)?;
                (score > alpha).then_some(score)
            }
        };
        if ranking[index].score.is_some() {
            ranking[..=index].sort_by_key(|root_move| Reverse(root_move.score));
        }
    }
    Some(())
}

/// A search within a window is quicker, so the first tries use aspiration windows around the score of
/// the last iteration. Each failure moves one bound further out.
fn score_exactly(
    engine: &mut dyn Engine,
    RootMove { spot, score: guess }: RootMove,
    depth: usize,
    budget: &mut Budget,
) -> Option<Score> {
    if let Some(guess) = guess
        && !guess.is_decisive()
        && depth >= ASPIRATION_DEPTH
    {
        let mut margin = FIRST_MARGIN;
        let mut alpha = guess - margin;
        let mut beta = guess + margin;
        for _ in 0..ASPIRATIONS {
            margin *= 3;
            let score = engine.score(spot, depth, (alpha, beta), budget)?;
            if score.is_decisive() {
                break;
            } else if score <= alpha {
                alpha = score - margin;
            } else if score >= beta {
                beta = score + margin;
            } else {
                return Some(score);
            }
        }
    }
    engine.score(spot, depth, (-Score::INFINITE, Score::INFINITE), budget)
}

/// The score of the move at `index`, which is exact only if it is above `alpha`.
///
/// This is principal variation search with late move reduction: most moves fail low in a shallow
/// null-window search, and only the rest are searched again.
fn score_late_move(
    engine: &mut dyn Engine,
    spot: Spot,
    index: usize,
    depth: usize,
    alpha: Score,
    budget: &mut Budget,
) -> Option<Score> {
    let null_window = (alpha, alpha + 1);
    let reduction = late_move_reduction(index, depth);
    if reduction > 0 && engine.score(spot, depth - reduction, null_window, budget)? <= alpha {
        return Some(alpha);
    }
    if engine.score(spot, depth, null_window, budget)? <= alpha {
        return Some(alpha);
    }
    engine.score(spot, depth, (alpha, Score::INFINITE), budget)
}

/// The reduction grows with the logarithm of a move's place, up to two fifths of the depth.
fn late_move_reduction(index: usize, depth: usize) -> usize {
    let by_place = (index / UNREDUCED_MOVES + 1).ilog2() as usize;
    by_place.min(depth * 2 / 5)
}
