//! Where a game went wrong.

use super::analysis::{Tip, analyze};
use super::effort::Effort;
use crate::tictactoe::engine::{Budget, Value, Worth};
use crate::tictactoe::{Position, Spot};

/// The work for a whole game, and the least and the most for one position of it.
const REVIEW_WORK: u64 = 3 * Budget::SECOND;
const WORK_PER_MOVE: [u64; 2] = [20_000, 300_000];
/// An estimate must fall by this much for a move to count as doubtful.
const DOUBTFUL_DROP: f32 = 0.3;
/// Below this estimate a game counts as lost already.
const LEAST_HOPE: f32 = 0.05;

/// The verdict on one move.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// The move that the coach would have made.
    pub tip: Tip,
    /// What the move that was made is worth.
    pub worth: Worth,
    pub mistake: Option<Mistake>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// Proved: the move gave up this result for a worse one.
    ThrewAway(Value),
    /// Only by the engine's estimate.
    Doubtful,
}

/// A verdict for each of the moves, which must be legal from `start`.
pub fn review(start: &Position, moves: &[Spot], is_cancelled: &dyn Fn() -> bool) -> Vec<Verdict> {
    let [least, most] = WORK_PER_MOVE;
    let effort = Effort::Work((REVIEW_WORK / (moves.len() as u64 + 1)).clamp(least, most));
    let mut position = start.clone();
    let mut latest = analyze(&position, effort, is_cancelled);
    let judge = |&spot: &Spot| {
        let here = latest.take().filter(|_| !is_cancelled())?;
        position.play(spot).ok()?;
        latest = analyze(&position, effort, is_cancelled);
        // Unless it is proved, a move is better judged by the search of the position after it.
        let played = match (here.worth_of(spot), &latest) {
            (proved @ Worth::Proved { .. }, _) | (proved, None) => proved,
            (_, Some(next)) => next.worth().reversed(),
        };
        let mistake = mistake(here.tip.worth, played).filter(|_| spot != here.tip.spot);
        Some(Verdict { tip: here.tip, worth: played, mistake })
    };
    moves.iter().map_while(judge).collect()
}

fn mistake(best: Worth, played: Worth) -> Option<Mistake> {
    match (best.proved(), played.proved()) {
        (Some(best), Some(played)) => (played < best).then_some(Mistake::ThrewAway(best)),
        // Any real hope, given up for a proved loss.
        (None, Some(Value::Loss)) => {
            (best.expectation()? >= LEAST_HOPE).then_some(Mistake::Doubtful)
        }
        _ => (best.expectation()? - played.expectation()? >= DOUBTFUL_DROP)
            .then_some(Mistake::Doubtful),
    }
}
