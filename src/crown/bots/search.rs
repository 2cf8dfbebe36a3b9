//! Chooses by what a network thinks of the table once the turn is over.
//!
//! It deals the hidden cards at random, tries each candidate on that same deal, and does so again
//! for further deals. The candidate with the best mean chance is the answer.

use super::lookahead::{Lookahead, choices, spendings};
use super::network::TRAINED;
use super::planner::{self, best_by};
use super::weights::{ATTACK, ENGINE, PLANNER, RUSH};
use crate::crown::{Answer, Card, Question, View};
use crate::rng;

/// The most work for one choice, counted in simulated answers so that a seed repeats.
const BUDGET: u32 = 64_000;
/// More deals than this made it no stronger.
const MOST_DEALS: u64 = 12;
/// The network's last digits are noise, so the planner's answer stands unless beaten by this.
const MARGIN: f32 = 0.002;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    pub answer: Answer,
    /// The estimated chance to win after it, if there was a real choice.
    pub chance: Option<f32>,
    /// The best of the other answers, and its chance.
    pub runner_up: Option<(Answer, f32)>,
}

impl From<Answer> for Advice {
    fn from(answer: Answer) -> Self {
        Self { answer, chance: None, runner_up: None }
    }
}

pub fn advise(view: View, seed: u64) -> Advice {
    let (candidates, seed) = (candidates(view), rng::branch(seed, view.answered().into()));
    if let [only] = candidates[..] {
        return only.into();
    }
    let mut lookahead = Lookahead::new(&TRAINED, view.seat());
    let mut ratings = Vec::from_iter(candidates.iter().map(|&answer| (answer, 0.0)));
    for deals in 1..=MOST_DEALS {
        let rated = lookahead.rate(&view.imagine(rng::branch(seed, deals)), &candidates);
        for ((_, mean), (_, chance)) in ratings.iter_mut().zip(rated) {
            *mean += (chance - *mean) / deals as f32;
        }
        // Another deal would take as long as these did.
        if u64::from(lookahead.work) * (deals + 1) > u64::from(BUDGET) * deals {
            break;
        }
    }
    let merit = |&(answer, chance): &(Answer, f32)| {
        chance + if answer == candidates[0] { MARGIN } else { 0.0 }
    };
    let (answer, chance) = best_by(ratings.iter().copied(), merit).expect("there are two or more");
    let runner_up = best_by(ratings.into_iter().filter(|rating| rating.0 != answer), merit);
    Advice { answer, chance: Some(chance), runner_up }
}

/// The answers worth a look: the planner's first, then each style's, then the rest.
fn candidates(view: View) -> Vec<Answer> {
    let planned = planner::choose(view, &PLANNER);
    let others = match (view.question(), planned) {
        // A defense that helps costs nothing, and chance must not talk it away.
        (Some(Question::Defend { .. }), Answer::Pick(_)) => return vec![planned],
        // The others' choices are secret, and the seats are not settled yet.
        (Some(Question::OpeningHand(_)), _) => return vec![planned],
        // The planner alone orders the cards that cost nothing to play.
        (Some(Question::Turn), Answer::Recall(_)) => choices(view),
        (Some(Question::Turn), Answer::Play(card))
            if card.links() != Some(0) && card != Card::Moneylender =>
        {
            choices(view)
        }
        (Some(Question::Turn), _) => {
            let mut uses = view.answers();
            uses.retain(|it| matches!(it, Answer::Play(_) | Answer::Use(_) | Answer::Keep(_)));
            [uses, spendings(view)].concat()
        }
        _ => view.answers(),
    };
    let styled = [&*RUSH, &*ENGINE, &*ATTACK].map(|style| planner::choose(view, style));
    let mut candidates = vec![planned];
    for answer in styled.into_iter().chain(others) {
        if !candidates.contains(&answer) {
            candidates.push(answer);
        }
    }
    candidates
}
