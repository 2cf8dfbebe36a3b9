//! Where a game went wrong.

use super::analysis::{Tip, analyze};
use super::effort::Effort;
use super::maxim::Maxim;
use super::slip::{Slip, slip};
use crate::boards::Position;
use crate::boards::basics::{Budget, Spot, Value, Worth};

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
    pub slip: Option<Slip>,
    /// The rule that would have found the better move, if there is anything to blame.
    pub maxim: Option<Maxim>,
}

impl Verdict {
    pub fn is_fault(&self) -> bool {
        self.mistake.is_some() || self.slip.is_some()
    }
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
        let before = position.clone();
        position.play(spot).ok()?;
        latest = analyze(&position, effort, is_cancelled);
        // Unless it is proved, a move is better judged by the search of the position after it.
        let played = match (here.worth_of(spot), &latest) {
            (proved @ Worth::Proved { .. }, _) | (proved, None) => proved,
            (_, Some(next)) => next.worth().one_move_earlier(),
        };
        let mistake = mistake(here.tip.worth, played).filter(|_| spot != here.tip.spot);
        let (slip, overlooked) = slip(&before, spot).unzip();
        // Where every move loses as soon, the search may prefer the very move that slipped.
        let tip = match overlooked.filter(|_| super::slip(&before, here.tip.spot).is_some()) {
            Some(right) => Tip::new(&before, right, here.worth_of(right)),
            None => here.tip,
        };
        let maxim = (mistake.is_some() || slip.is_some()).then(|| Maxim::of(&before, tip.spot));
        Some(Verdict { tip, worth: played, mistake, slip, maxim })
    };
    moves.iter().map_while(judge).collect()
}

/// The verdicts as far as they need no search: the slips, and what they overlooked.
pub fn review_slips(start: &Position, moves: &[Spot]) -> Vec<Verdict> {
    let mut position = start.clone();
    let judge = |&spot: &Spot| {
        let (slip, overlooked) = slip(&position, spot).unzip();
        let tip = Tip::new(&position, overlooked.unwrap_or(spot), Worth::Unknown);
        let maxim = overlooked.map(|right| Maxim::of(&position, right));
        position.play(spot).ok()?;
        Some(Verdict { tip, worth: Worth::Unknown, mistake: None, slip, maxim })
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
