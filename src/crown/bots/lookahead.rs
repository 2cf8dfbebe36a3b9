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

pub struct Lookahead<'a> {
    network: &'a Network,
    seat: Seat,
    /// Counted in simulated answers.
    pub work: u32,
}

impl<'a> Lookahead<'a> {
    pub fn new(network: &'a Network, seat: Seat) -> Self {
        Self { network, seat, work: 0 }
    }

    /// The chance to win after each of these answers.
    pub fn rate(&mut self, game: &Game, answers: &[Answer]) -> Vec<(Answer, f32)> {
        let mut rated = Vec::from_iter(answers.iter().map(|&it| (it, self.follow(game, it, &[]))));
        // There are too many ways to combine purchases. Those that are good alone are tried
        // again, each with the change spent on the best of the others.
        let idle = rated.iter().find(|rating| rating.0 == Answer::Done).map_or(1.0, |it| it.1);
        let mut good = rated.clone();
        good.retain(|&(answer, chance)| is_purchase(answer) && chance > idle);
        let best_first = std::iter::from_fn(|| {
            let best = planner::best_by(0..good.len(), |&index| good[index].1)?;
            Some(good.remove(best).0)
        });
        let wanted = Vec::from_iter(best_first);
        let view = game.view(self.seat);
        let cheapest = wanted.iter().map(|&answer| view.price(answer)).min().unwrap_or(0);
        for (answer, chance) in &mut rated {
            if wanted.contains(answer) && view.price(*answer) + cheapest <= view.chain().coins() {
                *chance = chance.max(self.follow(game, *answer, &wanted));
            }
        }
        rated
    }

    /// Gives the answer and ends the turn. After a purchase, only the `wanted` ones follow.
    fn follow(&mut self, game: &Game, mut answer: Answer, wanted: &[Answer]) -> f32 {
        let (mut game, mut progress) = (game.clone(), Progress::new(self.seat));
        loop {
            self.work += 1;
            progress.give(&mut game, answer);
            let Some(asked) = game.asking() else {
                return game
                    .ending()
                    .and_then(|it| it.winner)
                    .map_or(0.5, |winner| (winner == self.seat).into());
            };
            if progress.is_over(&game) {
                return self.judge(&game, progress);
            }
            let view = game.view(asked);
            answer = if asked != self.seat || view.question() != Some(Question::Turn) {
                planner::choose(view, &PLANNER)
            } else if view.phase() == Phase::Buying {
                wanted.iter().copied().find(|&buy| view.allows(buy)).unwrap_or(Answer::Done)
            } else {
                match choices(view)[..] {
                    [only] => only,
                    ref many => return self.rate(&game, many).iter().fold(0.0, |a, b| b.1.max(a)),
                }
            };
        }
    }

    fn judge(&mut self, game: &Game, progress: Progress) -> f32 {
        let view = game.view(self.seat);
        if view.is_out(self.seat) {
            return 0.0;
        }
        let own = progress.describe(game);
        chance(view.rivals().map(|rival| {
            self.work += WORK_PER_JUDGEMENT;
            self.network.log_odds([&own, &describe(view, rival, &[])])
        }))
    }
}

/// Follows a seat's answers until its turn is over.
#[derive(Clone, Copy)]
pub struct Progress {
    seat: Seat,
    is_ending: bool,
    /// How many cards of the next hand the seat could name before it drew them.
    sure_draws: usize,
}

impl Progress {
    pub fn new(seat: Seat) -> Self {
        Self { seat, is_ending: false, sure_draws: 0 }
    }

    pub fn give(&mut self, game: &mut Game, answer: Answer) {
        let view = game.view(self.seat);
        self.is_ending |= match view.question() {
            Some(Question::Turn) => matches!(answer, Answer::Done | Answer::Back(_)),
            Some(Question::Maids { .. } | Question::Recruit { .. } | Question::Resupply) => true,
            _ => false,
        };
        if self.is_ending {
            let deck = view.deck(self.seat);
            let is_all_drawn = deck.len() <= HAND_SIZE.into();
            self.sure_draws = deck.take_while(|card| is_all_drawn || card.is_some()).count();
        }
        game.answer_without_events(answer).expect("only legal answers are tried");
    }

    pub fn is_over(self, game: &Game) -> bool {
        game.view(self.seat).is_out(self.seat)
            || self.is_ending && game.question() == Some(Question::Turn)
    }

    pub fn describe(self, game: &Game) -> Inputs {
        let view = game.view(self.seat);
        describe(view, self.seat, &view.hand()[..self.sure_draws.min(view.hand().len())])
    }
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
