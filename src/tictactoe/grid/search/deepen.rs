//! Iterative deepening: searches the moves of the root ever more deeply while the budget lasts.

use std::cmp::Reverse;

use super::engine::Engine;
use super::score::Score;
use crate::tictactoe::Spot;
use crate::tictactoe::engine::Budget;

/// Deeper than any budget reaches in an open position.
pub const DEEPEST: usize = 60;
/// A selective search can be wrong about a win, so it must stand for this many more rounds.
const ROUNDS_TO_CONFIRM: usize = 3;
/// So many moves are searched to the full depth from the start.
const LIKELY_MOVES: usize = 3;

#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub spot: Spot,
    /// `None` if it is only known not to be among the leaders.
    pub score: Option<Score>,
}

/// How far to go, and for how many of the best moves a score is wanted.
#[derive(Clone, Copy)]
pub struct Goal {
    pub depth: usize,
    pub leaders: usize,
}

/// `spots` again, the best first. Without any budget they stay in their order.
pub fn rank(
    engine: &mut dyn Engine,
    spots: &[Spot],
    goal: Goal,
    budget: &mut Budget,
) -> Vec<Candidate> {
    let mut ranking: Vec<_> = spots.iter().map(|&spot| Candidate { spot, score: None }).collect();
    let mut decisive_rounds = 0;
    for depth in 0..goal.depth {
        if round(engine, &mut ranking, depth, goal.leaders, budget).is_none() {
            break;
        }
        let is_decided = |leader: &Candidate| leader.score.is_some_and(Score::is_decisive);
        let all_decided = ranking.iter().take(goal.leaders).all(is_decided);
        decisive_rounds = if all_decided { decisive_rounds + 1 } else { 0 };
        if decisive_rounds > ROUNDS_TO_CONFIRM {
            break;
        }
    }
    ranking
}

/// Searches every move with `depth` plies after it. If the budget runs out on the way, the moves
/// that were reached are ranked among themselves, and the rest keep their places.
fn round(
    engine: &mut dyn Engine,
    ranking: &mut [Candidate],
    depth: usize,
    leaders: usize,
    budget: &mut Budget,
) -> Option<()> {
    for index in 0..ranking.len() {
        let spot = ranking[index].spot;
        let mut search = |depth, window| engine.score(spot, depth, window, budget);
        let to_beat = ranking[..index].get(leaders - 1).and_then(|last| last.score);
        ranking[index].score = match to_beat {
            None => Some(search(depth, (-Score::INFINITE, Score::INFINITE))?),
            Some(bar) => {
                // Cheap tests first: most moves fail even a shallow search with a null window.
                let lateness = (index / LIKELY_MOVES + 1).ilog2() as usize;
                let shallow = depth - lateness.min(depth * 2 / 5);
                let passes = (shallow == depth || search(shallow, (bar, bar + 1))? > bar)
                    && search(depth, (bar, bar + 1))? > bar;
                let score = if passes { search(depth, (bar, Score::INFINITE))? } else { bar };
                (score > bar).then_some(score)
            }
        };
        if ranking[index].score.is_some() {
            ranking[..=index].sort_by_key(|candidate| Reverse(candidate.score));
        }
    }
    Some(())
}
