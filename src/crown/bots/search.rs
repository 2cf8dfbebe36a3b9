//! Looks ahead by playing games out.
//!
//! It deals the hidden cards at random, tries each candidate on that same deal, and finishes the
//! game by quick rules. What each style would do is a candidate too, and is followed up in that
//! style. The worse half of the candidates is dropped after each round. Luck is large beside the
//! differences between sensible moves, so the planner's choice stands unless another beats it by
//! more than the noise.

use super::planner;
use super::weights::{ATTACK, ENGINE, PLANNER, RUSH, Weights};
use crate::crown::{Answer, Card, Game, Question, Seat, View};
use crate::rng;

/// The work for one choice, counted in simulated answers so that a seed repeats.
pub const BUDGET: u32 = 64_000;
/// How many other answers are followed up by the planner.
const MOST_ALTERNATIVES: usize = 7;
/// By how many standard errors a candidate must beat the planner's choice.
const CONFIDENCE: f32 = 0.5;
/// What each point of the final lead adds to a play-out's score, where a win adds 1.
const POINT_WORTH: f32 = 0.04;
/// A play-out that has gone on for this many answers is scored as it stands.
const LONGEST_PLAY_OUT: u32 = 3000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    pub answer: Answer,
    /// The share of play-outs won after it, if there was a real choice.
    pub chance: Option<f32>,
    /// The best of the other answers, and its share.
    pub runner_up: Option<(Answer, f32)>,
}

impl From<Answer> for Advice {
    fn from(answer: Answer) -> Self {
        Self { answer, chance: None, runner_up: None }
    }
}

struct Candidate {
    answer: Answer,
    plan: &'static Weights,
    /// One for each deal, in order.
    scores: Vec<f32>,
    wins: u32,
}

/// `is_cancelled` is asked between deals. Once it says yes, the advice is of no use.
pub fn advise(view: View, seed: u64, budget: u32, is_cancelled: &dyn Fn() -> bool) -> Advice {
    let planned = planner::choose(view, &PLANNER);
    let mut rivals = rivals(view, planned);
    if rivals.is_empty() {
        return planned.into();
    }
    let mut planned = Candidate::new(planned, &PLANNER);
    let rounds = rivals.len().next_power_of_two().ilog2() + 1;
    for _ in 0..rounds {
        let mut work = 0;
        while work < budget / rounds && !is_cancelled() {
            let deal = view.imagine(rng::branch(seed, planned.scores.len() as u64));
            work += rivals
                .iter_mut()
                .chain([&mut planned])
                .map(|candidate| candidate.play_out(&deal, view.seat()))
                .sum::<u32>();
        }
        rivals.sort_by(|a, b| b.total().total_cmp(&a.total()));
        rivals.truncate(rivals.len().div_ceil(2));
    }
    let rival = &rivals[0];
    let [best, other] =
        if rival.clearly_beats(&planned) { [rival, &planned] } else { [&planned, rival] };
    let runner_up = Some((other.answer, other.chance()));
    Advice { answer: best.answer, chance: Some(best.chance()), runner_up }
}

fn rivals(view: View, planned: Answer) -> Vec<Candidate> {
    let mut rivals = Vec::from_iter(
        alternatives(view, planned).into_iter().map(|answer| Candidate::new(answer, &PLANNER)),
    );
    if rivals.is_empty() {
        return rivals;
    }
    for style in [&*RUSH, &*ENGINE, &*ATTACK] {
        let answer = planner::choose(view, style);
        if answer != planned && rivals.iter().all(|rival| rival.answer != answer) {
            rivals.push(Candidate::new(answer, style));
        }
    }
    rivals
}

/// The other answers worth a look. The planner alone orders cards that keep the chain open.
fn alternatives(view: View, planned: Answer) -> Vec<Answer> {
    let is_turn = view.question() == Some(Question::Turn);
    let mut answers = match planned {
        // A defense that helps costs nothing, and chance must not talk it away.
        Answer::Pick(_) if matches!(view.question(), Some(Question::Defend { .. })) => {
            return Vec::new();
        }
        // The others' choices are secret, and the seats are not settled yet.
        _ if matches!(view.question(), Some(Question::OpeningHand(_))) => return Vec::new(),
        Answer::Play(card) if card.links() == Some(0) || card == Card::Moneylender => {
            view.answers().into_iter().filter(|answer| matches!(answer, Answer::Play(_))).collect()
        }
        Answer::Play(_) | Answer::Recall(_) | Answer::Keep(_) | Answer::Use(Card::Bergamotte) => {
            return Vec::new();
        }
        _ if is_turn => view
            .answers()
            .into_iter()
            .filter(|answer| matches!(answer, Answer::Play(_) | Answer::Use(_)))
            .collect(),
        _ => view.answers(),
    };
    if is_turn && !matches!(planned, Answer::Play(card) if card != Card::Moneylender) {
        let mut options = planner::second_phase(view, &PLANNER);
        options.sort_by(|a, b| b.1.total_cmp(&a.1));
        answers.extend(options.into_iter().map(|(answer, _)| answer));
    }
    answers.retain(|&answer| answer != planned);
    answers.truncate(MOST_ALTERNATIVES);
    answers
}

impl Candidate {
    fn new(answer: Answer, plan: &'static Weights) -> Self {
        Self { answer, plan, scores: Vec::new(), wins: 0 }
    }

    fn chance(&self) -> f32 {
        self.wins as f32 / self.scores.len().max(1) as f32
    }

    /// Plays one deal out, and returns the work that it took.
    fn play_out(&mut self, deal: &Game, seat: Seat) -> u32 {
        let mut game = deal.clone();
        let (mut answer, mut work) = (self.answer, 1);
        while game.answer_without_events(answer).is_ok()
            && work < LONGEST_PLAY_OUT
            && let Some(asked) = game.asking()
        {
            answer =
                planner::choose(game.view(asked), if asked == seat { self.plan } else { &PLANNER });
            work += 1;
        }
        let view = game.view(seat);
        let best_rival =
            view.seats().filter(|&other| other != seat).map(|other| view.points(other)).max();
        let lead = view.points(seat) - best_rival.unwrap_or(0);
        let has_won = game.ending().is_some_and(|ending| ending.winner == Some(seat));
        self.wins += u32::from(has_won);
        self.scores.push(f32::from(has_won) + POINT_WORTH * lead as f32);
        work
    }

    fn total(&self) -> f32 {
        self.scores.iter().sum()
    }

    /// A paired test: both were tried on the same deals.
    fn clearly_beats(&self, other: &Self) -> bool {
        let gains = || self.scores.iter().zip(&other.scores).map(|(own, theirs)| own - theirs);
        gains().sum::<f32>() > CONFIDENCE * gains().map(|gain| gain * gain).sum::<f32>().sqrt()
    }
}
