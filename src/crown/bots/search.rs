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
/// The most deals for one choice. More than this make it no stronger.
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

/// A candidate, and its mean chance to win over the deals so far.
#[derive(Clone, Copy)]
pub struct Rating {
    pub answer: Answer,
    pub chance: f32,
}

pub fn advise(view: View, seed: u64) -> Advice {
    let candidates = candidates(view);
    if let [only] = candidates[..] {
        return only.into();
    }
    let planned = candidates[0];
    let ratings = rate(view, &candidates, rng::branch(seed, view.answered().into()));
    let merit = |rating: &Rating| {
        if rating.answer == planned { rating.chance + MARGIN } else { rating.chance }
    };
    let best = best_by(ratings.iter().copied(), merit).expect("there are two or more");
    let others = ratings.into_iter().filter(|rating| rating.answer != best.answer);
    let runner_up = best_by(others, merit).map(|rating| (rating.answer, rating.chance));
    Advice { answer: best.answer, chance: Some(best.chance), runner_up }
}

/// The advice for a person, who is told why. Where the network cannot tell, that is the planner's.
pub fn tip(view: View, seed: u64) -> Advice {
    let advice =
        if can_judge(view) { advise(view, seed) } else { planner::choose(view, &PLANNER).into() };
    // Where the coins make no difference, the planner may sell a card that would give more if played.
    let is_worth_playing = |card: Card| card.coins() > 1 && view.chain().links() > 0;
    if view.question() == Some(Question::Pawn) && advice.answer.card().is_some_and(is_worth_playing)
    {
        return Answer::Done.into();
    }
    advice
}

/// The network does not see the order of a rival's deck, nor the opening hands that others choose.
pub fn can_judge(view: View) -> bool {
    match view.question() {
        Some(Question::Scout(target)) => target == view.seat(),
        Some(Question::Guard { .. } | Question::OpeningHand(_)) | None => false,
        Some(_) => true,
    }
}

/// Rates the candidates on as many deals as the budget allows.
pub fn rate(view: View, candidates: &[Answer], seed: u64) -> Vec<Rating> {
    let mut lookahead = Lookahead::new(&TRAINED, view.seat());
    let mut means: Vec<Rating> =
        candidates.iter().map(|&answer| Rating { answer, chance: 0.0 }).collect();
    for deals in 1..=MOST_DEALS {
        let game = view.imagine(rng::branch(seed, deals));
        for (mean, (_, chance)) in means.iter_mut().zip(lookahead.rate(&game, candidates)) {
            mean.chance += (chance - mean.chance) / deals as f32;
        }
        if !can_afford_another_deal(lookahead.work, deals) {
            break;
        }
    }
    means
}

/// Another deal is expected to take the mean work of the deals so far.
fn can_afford_another_deal(work: u32, deals: u64) -> bool {
    u64::from(work) * (deals + 1) <= u64::from(BUDGET) * deals
}

/// The answers worth a look: the planner's first, then each style's, then the rest.
pub fn candidates(view: View) -> Vec<Answer> {
    let planned = planner::choose(view, &PLANNER);
    let mut candidates = vec![planned];
    let others = match view.question() {
        // A defense that helps costs nothing, and chance must not talk it away.
        Some(Question::Defend { .. }) if matches!(planned, Answer::Pick(_)) => return candidates,
        // The others' choices are secret, and the seats are not settled yet.
        Some(Question::OpeningHand(_)) => return candidates,
        // The planner alone orders the cards that cost nothing to play.
        Some(Question::Turn) if costs_nothing(planned) => choices(view),
        Some(Question::Turn) => [uses_of_cards(view), spendings(view)].concat(),
        _ => view.answers(),
    };
    let styled = [&RUSH, &ENGINE, &ATTACK].map(|style| planner::choose(view, style));
    for answer in styled.into_iter().chain(others) {
        if !candidates.contains(&answer) {
            candidates.push(answer);
        }
    }
    candidates
}

/// Whether the answer is a recall, or a play that neither ends a branch nor leaves a debt.
fn costs_nothing(answer: Answer) -> bool {
    match answer {
        Answer::Recall(_) => true,
        Answer::Play(card) => card.links() != Some(0) && card != Card::Moneylender,
        _ => false,
    }
}

fn uses_of_cards(view: View) -> Vec<Answer> {
    let mut answers = view.answers();
    answers.retain(|answer| matches!(answer, Answer::Play(_) | Answer::Use(_) | Answer::Keep(_)));
    answers
}
