//! Where a game went wrong.

use super::analysis::{Analysis, analyze};
use super::effort::Effort;
use super::maxim::Maxim;
use super::slip::{Slip, slip};
use super::tip::Tip;
use crate::boards::basics::{Budget, Spot, Value, Worth};
use crate::boards::position::Position;

/// The work for a whole game.
const REVIEW_WORK: u64 = 3 * Budget::SECOND;
const LEAST_WORK_PER_POSITION: u64 = 20_000;
const MOST_WORK_PER_POSITION: u64 = 300_000;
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
    /// The move is proved to have given up this result for a worse one.
    ThrewAway(Value),
    /// The move is a mistake only by the engine's estimate.
    Doubtful,
}

/// A verdict for each of the moves, which must be legal from `start`.
pub fn review(start: &Position, moves: &[Spot], is_cancelled: &dyn Fn() -> bool) -> Vec<Verdict> {
    let positions = moves.len() as u64 + 1;
    let work = (REVIEW_WORK / positions).clamp(LEAST_WORK_PER_POSITION, MOST_WORK_PER_POSITION);
    let effort = Effort::Work(work);
    let mut verdicts = Vec::new();
    let mut position = start.clone();
    let mut latest = analyze(&position, effort, is_cancelled);
    for &spot in moves {
        let Some(analysis) = latest else { break };
        if is_cancelled() {
            break;
        }
        let Ok(next) = position.after(spot) else { break };
        latest = analyze(&next, effort, is_cancelled);
        let worth = worth_of_move(&analysis, spot, latest.as_ref());
        verdicts.push(judge(&position, &analysis, spot, worth));
        position = next;
    }
    verdicts
}

/// Unless it is proved, a move is better judged by the analysis of the position after it.
fn worth_of_move(before: &Analysis, spot: Spot, after: Option<&Analysis>) -> Worth {
    let worth = before.worth_of(spot);
    match after {
        Some(after) if worth.proved().is_none() => after.worth().one_move_earlier(),
        _ => worth,
    }
}

/// The verdict on a move of this `worth`, in a position with this analysis.
fn judge(position: &Position, analysis: &Analysis, played: Spot, worth: Worth) -> Verdict {
    let mut verdict =
        Verdict { tip: analysis.tip.clone(), worth, mistake: None, slip: None, maxim: None };
    if played != analysis.tip.spot {
        verdict.mistake = mistake(analysis.tip.worth, worth);
    }
    if let Some((kind, overlooked)) = slip(position, played) {
        verdict.slip = Some(kind);
        // Where every move loses as soon, the search may prefer the very move that slipped.
        if slip(position, analysis.tip.spot).is_some() {
            verdict.tip = Tip::new(position, overlooked, analysis.worth_of(overlooked));
        }
    }
    if verdict.is_fault() {
        verdict.maxim = Some(Maxim::of(position, verdict.tip.spot));
    }
    verdict
}

fn mistake(best: Worth, played: Worth) -> Option<Mistake> {
    if let Some(best_value) = best.proved()
        && let Some(played_value) = played.proved()
    {
        return (played_value < best_value).then_some(Mistake::ThrewAway(best_value));
    }
    let hope = best.expectation()?;
    let is_doubtful = if played.proved() == Some(Value::Loss) {
        // It is a mistake to give up any real hope for a proved loss.
        hope >= LEAST_HOPE
    } else {
        hope - played.expectation()? >= DOUBTFUL_DROP
    };
    is_doubtful.then_some(Mistake::Doubtful)
}

/// The verdicts as far as they need no search: the slips, and what they overlooked.
pub fn review_slips(start: &Position, moves: &[Spot]) -> Vec<Verdict> {
    let mut verdicts = Vec::new();
    let mut position = start.clone();
    for &spot in moves {
        let verdict = judge_without_search(&position, spot);
        if position.play(spot).is_err() {
            break;
        }
        verdicts.push(verdict);
    }
    verdicts
}

fn judge_without_search(position: &Position, played: Spot) -> Verdict {
    let (slip, overlooked) = slip(position, played).unzip();
    let tip = Tip::new(position, overlooked.unwrap_or(played), Worth::Unknown);
    let maxim = overlooked.map(|right| Maxim::of(position, right));
    Verdict { tip, worth: Worth::Unknown, mistake: None, slip, maxim }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::boards::advisor::testing::{game, random_game};
    use crate::boards::rules::Rules;
    use crate::record::{Accuracy, GameId, Record, Sides};
    use crate::rng::Rng;

    #[test]
    fn a_review_finds_the_move_that_lost() {
        for (board, moves, ply) in [("3x3", "0 4 8 2 6 3 7", 3), ("4x4", "a1 a2 b1 b2 c1 d4 d1", 5)]
        {
            let game = game(board, moves);
            let verdicts = review(&game.position_at(0), game.moves(), &|| false);
            let mistakes: Vec<_> = verdicts
                .iter()
                .enumerate()
                .filter_map(|(ply, verdict)| Some((ply, verdict.mistake?)))
                .collect();
            assert_eq!(mistakes, [(ply, Mistake::ThrewAway(Value::Draw))]);
        }
    }

    #[test]
    fn a_review_doubts_the_move_that_let_an_open_three_stand() {
        let game = game("gomoku", "h8 h9 i8 i9 j8 j9 k8");
        let verdicts = review(&game.position_at(5), &game.moves()[5..6], &|| false);
        assert!(verdicts[0].mistake.is_some(), "{verdicts:?}");
    }

    #[test]
    fn the_screens_measure_blames_the_moves_that_the_review_blames() {
        let mut rng = Rng::new(1);
        let mut all = Vec::new();
        for _ in 0..500 {
            let game = random_game(Rules::CLASSIC, &mut rng);
            let verdicts = review(&game.position_at(0), game.moves(), &|| false);
            let record =
                Record { game, ..Record::new(GameId(0), Rules::CLASSIC, Sides::TWO_PEOPLE, 0) };
            let decisions = record.decisions();
            let blamed =
                decisions.iter().filter_map(|decision| Some((decision.ply, decision.broken?)));
            let reviewed = verdicts
                .iter()
                .enumerate()
                .filter_map(|(ply, verdict)| Some((ply, verdict.maxim?)));
            assert!(blamed.eq(reviewed), "{}", record.game);
            all.extend(decisions);
        }
        assert!(Accuracy::of(&all).share().unwrap() < 0.4);
    }
}
