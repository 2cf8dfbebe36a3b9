//! Plays a seat's turn to its end in one imagined deal, and asks the network how that leaves it.
//!
//! The planner plays the cards and answers what they ask. Every way to spend the turn is tried.

use super::inputs::{Inputs, describe};
use super::network::{Network, chance};
use super::planner;
use super::weights::PLANNER;
use crate::crown::table::HAND_SIZE;
use crate::crown::{Answer, Card, Game, Phase, Question, Seat, Type, View};

/// A call of the network takes about as long as this many answers.
const WORK_PER_JUDGEMENT: u32 = 20;
/// The chance that a game with no winner counts for.
const TIE: f32 = 0.5;

pub struct Lookahead<'a> {
    network: &'a Network,
    seat: Seat,
    /// The work done so far, counted in simulated answers.
    pub work: u32,
}

impl<'a> Lookahead<'a> {
    pub fn new(network: &'a Network, seat: Seat) -> Self {
        Self { network, seat, work: 0 }
    }

    /// The chance to win after each of these answers.
    pub fn rate(&mut self, game: &Game, answers: &[Answer]) -> Vec<(Answer, f32)> {
        let mut ratings = Vec::with_capacity(answers.len());
        for &answer in answers {
            ratings.push((answer, self.follow(game, answer, &[])));
        }
        // There are too many ways to combine purchases. Those that are good alone are tried
        // again, each with the change spent on the best of the others.
        let wanted = good_purchases(&ratings);
        let view = game.view(self.seat);
        let cheapest = wanted.iter().map(|&answer| view.price(answer)).min().unwrap_or(0);
        for (answer, chance) in &mut ratings {
            if wanted.contains(answer) && view.price(*answer) + cheapest <= view.chain().coins() {
                let with_change_spent = self.follow(game, *answer, &wanted);
                *chance = chance.max(with_change_spent);
            }
        }
        ratings
    }

    /// Gives the answer, ends the turn, and returns the chance to win. After a purchase, only the
    /// `wanted` ones follow.
    fn follow(&mut self, game: &Game, mut answer: Answer, wanted: &[Answer]) -> f32 {
        let mut game = game.clone();
        let mut progress = Progress::new(self.seat);
        loop {
            self.work += 1;
            progress.give(&mut game, answer);
            let Some(asked) = game.asking() else {
                return self.result(&game);
            };
            if progress.is_over(&game) {
                return self.judge(&game, progress);
            }
            let view = game.view(asked);
            let is_own_move = asked == self.seat && view.question() == Some(Question::Turn);
            if !is_own_move {
                answer = planner::choose(view, &PLANNER);
            } else if view.phase() == Phase::Buying {
                let purchase = wanted.iter().copied().find(|&purchase| view.allows(purchase));
                answer = purchase.unwrap_or(Answer::Done);
            } else {
                let choices = choices(view);
                if choices.len() != 1 {
                    return self.best_chance(&game, &choices);
                }
                answer = choices[0];
            }
        }
    }

    pub fn best_chance(&mut self, game: &Game, answers: &[Answer]) -> f32 {
        let ratings = self.rate(game, answers);
        ratings.into_iter().map(|(_, chance)| chance).fold(0.0, f32::max)
    }

    /// The chance to win a game that is over.
    fn result(&self, game: &Game) -> f32 {
        match game.ending().and_then(|ending| ending.winner) {
            Some(winner) if winner == self.seat => 1.0,
            Some(_) => 0.0,
            None => TIE,
        }
    }

    /// The network's chance to win, once the turn is over.
    fn judge(&mut self, game: &Game, progress: Progress) -> f32 {
        let view = game.view(self.seat);
        if view.is_out(self.seat) {
            return 0.0;
        }
        self.work += WORK_PER_JUDGEMENT * view.rivals().count() as u32;
        let own = progress.describe(game);
        let log_odds_against = |rival| self.network.log_odds([&own, &describe(view, rival, &[])]);
        chance(view.rivals().map(log_odds_against))
    }
}

/// The purchases that are rated higher than ending the turn, the best first.
fn good_purchases(ratings: &[(Answer, f32)]) -> Vec<Answer> {
    let Some(&(_, idle_chance)) = ratings.iter().find(|&&(answer, _)| answer == Answer::Done)
    else {
        return Vec::new();
    };
    let mut good = ratings.to_vec();
    good.retain(|&(answer, chance)| is_purchase(answer) && chance > idle_chance);
    good.sort_by(|(_, a), (_, b)| a.total_cmp(b));
    good.into_iter().rev().map(|(answer, _)| answer).collect()
}

/// Follows a seat's answers until its turn is over.
#[derive(Clone, Copy)]
pub struct Progress {
    seat: Seat,
    /// Whether the seat has ended its turn, though it may still have questions to answer.
    is_ending: bool,
    /// How many cards of the next hand the seat could name before it drew them.
    sure_draws: usize,
}

impl Progress {
    pub fn new(seat: Seat) -> Self {
        Self { seat, is_ending: false, sure_draws: 0 }
    }

    /// Gives an answer for whoever is being asked, and notes what it means for the turn.
    pub fn give(&mut self, game: &mut Game, answer: Answer) {
        let view = game.view(self.seat);
        if ends_turn(view, answer) {
            self.is_ending = true;
        }
        if self.is_ending {
            self.sure_draws = sure_draws(view);
        }
        game.answer_without_events(answer).expect("only legal answers are tried");
    }

    pub fn is_over(self, game: &Game) -> bool {
        if game.view(self.seat).is_out(self.seat) {
            return true;
        }
        self.is_ending && game.question() == Some(Question::Turn)
    }

    /// What the network is told about the seat, once its turn is over.
    pub fn describe(self, game: &Game) -> Inputs {
        let view = game.view(self.seat);
        let hand = view.hand();
        let sure = &hand[..self.sure_draws.min(hand.len())];
        describe(view, self.seat, sure)
    }
}

/// Whether this answer ends the seat's turn, or belongs to its ending.
fn ends_turn(view: View, answer: Answer) -> bool {
    match view.question() {
        Some(Question::Turn) => matches!(answer, Answer::Done | Answer::Back(_)),
        Some(Question::Maids { .. } | Question::Recruit { .. } | Question::Resupply) => true,
        _ => false,
    }
}

/// How many cards the seat is sure to draw: the whole deck if a hand will take it all, and
/// otherwise those that lie face up on top.
fn sure_draws(view: View) -> usize {
    let deck = view.deck(view.seat());
    if deck.len() <= HAND_SIZE.into() {
        return deck.len();
    }
    deck.take_while(Option::is_some).count()
}

/// The answers to [`Question::Turn`] that the network chooses from.
pub fn choices(view: View) -> Vec<Answer> {
    let Some(next) = planner::main_phase(view) else { return spendings(view) };
    let mut choices = vec![next];
    if planner::may_back_early(view, next) {
        choices.extend(view.free_princesses().iter().map(Answer::Back));
    }
    choices
}

/// The ways to go on once the cards are played.
pub fn spendings(view: View) -> Vec<Answer> {
    let settable = view.hand().iter().copied().filter(|card| card.is(Type::Succession));
    let dearest = settable.max_by_key(|card| card.points());
    if view.phase() == Phase::Setting
        && let Some(card) = dearest.filter(|card| card.points() > 0)
    {
        return vec![Answer::Set(card)];
    }
    let mut answers = view.answers();
    answers.retain(|&answer| match answer {
        Answer::Set(card) => Some(card) == dearest,
        Answer::Play(card) => card.is(Type::Succession),
        Answer::Use(card) => card == Card::ImperialEstate,
        Answer::Keep(_) | Answer::Recall(_) => false,
        _ => true,
    });
    answers
}

fn is_purchase(answer: Answer) -> bool {
    matches!(answer, Answer::Buy(_) | Answer::Bribe(..))
}
