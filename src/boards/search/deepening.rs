//! Iterative deepening at the root, with multi-PV: the best few moves get exact scores.

use std::cmp::Reverse;

use super::engine::Engine;
use super::score::Score;
use crate::boards::basics::{Budget, Spot};

/// Deeper than any budget reaches in an open position.
pub const MAX_DEPTH: usize = 60;
/// A selective search can be wrong about a win, so it must hold for this many more iterations.
const ITERATIONS_TO_CONFIRM: usize = 3;
/// This many moves are exempt from late move reduction.
const UNREDUCED_MOVES: usize = 3;

#[derive(Clone, Copy, Debug)]
pub struct RootMove {
    pub spot: Spot,
    /// `None` if it is only known not to be among the best `multi_pv` moves.
    pub score: Option<Score>,
}

/// How deep to search, and how many of the best moves need an exact score.
#[derive(Clone, Copy)]
pub struct Limits {
    pub depth: usize,
    pub multi_pv: usize,
}

/// Told after each iteration its depth, the best move and the work done so far.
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
            report(engine, depth + 1, best, budget.spent());
        }
        let is_decided = |root_move: &RootMove| root_move.score.is_some_and(Score::is_decisive);
        let all_decided = ranking.iter().take(limits.multi_pv).all(is_decided);
        decisive_iterations = if all_decided { decisive_iterations + 1 } else { 0 };
        if decisive_iterations > ITERATIONS_TO_CONFIRM {
            break;
        }
    }
    ranking
}

/// Searches every move with `depth` plies after it. If the budget runs out on the way, the moves
/// that were reached are ranked among themselves, and the rest keep their places.
fn search_root(
    engine: &mut dyn Engine,
    ranking: &mut [RootMove],
    depth: usize,
    multi_pv: usize,
    budget: &mut Budget,
) -> Option<()> {
    for index in 0..ranking.len() {
        let spot = ranking[index].spot;
        let mut search = |depth, window| engine.score(spot, depth, window, budget);
        let to_beat = ranking[..index].get(multi_pv - 1).and_then(|last| last.score);
        ranking[index].score = match to_beat {
            None => Some(search(depth, (-Score::INFINITE, Score::INFINITE))?),
            Some(alpha) => {
                // Principal variation search with late move reduction: most moves fail low in a
                // shallow null-window search, and only the rest are searched again.
                let reduction = (index / UNREDUCED_MOVES + 1).ilog2() as usize;
                let shallow = depth - reduction.min(depth * 2 / 5);
                let fails_high = (shallow == depth || search(shallow, (alpha, alpha + 1))? > alpha)
                    && search(depth, (alpha, alpha + 1))? > alpha;
                let score =
                    if fails_high { search(depth, (alpha, Score::INFINITE))? } else { alpha };
                (score > alpha).then_some(score)
            }
        };
        if ranking[index].score.is_some() {
            ranking[..=index].sort_by_key(|root_move| Reverse(root_move.score));
        }
    }
    Some(())
}
