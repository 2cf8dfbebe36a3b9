//! Quick rules that have a use for every card.
//!
//! It plays what it can in a fixed order of urgency, keeps what is left, and then takes whichever
//! of buying, backing and setting its weights rate highest.

mod effects;
mod playing;
mod worth;

pub use playing::main_phase;
pub use worth::best_by;

use super::appraisal::{Appraisal, Spending, is_worth_setting};
use super::weights::{Weight, Weights};
use crate::crown::table::FOUNDING_TERRITORIES;
use crate::crown::{Answer, Card, Phase, Question, View};

const DO_NOTHING: Spending = Spending { answer: Answer::Done, worth: 0.0 };
/// Setting is always worth a little more than doing nothing.
const LEAST_SETTING_WORTH: f32 = 0.01;

pub fn choose(view: View, weights: &Weights) -> Answer {
    match view.question() {
        Some(Question::Turn) | None => take_turn(view, weights),
        Some(question) => effects::choose(view, weights, question),
    }
}

fn take_turn(view: View, weights: &Weights) -> Answer {
    if let Some(next) = main_phase(view) {
        return early_backing(view, weights, next).unwrap_or(next);
    }
    let spendings = second_phase(view, weights).into_iter();
    let best = best_by(spendings, |spending| spending.worth).unwrap_or(DO_NOTHING).answer;
    if is_backing(best) {
        return best;
    }
    // Coins that will not be spent may as well go on an Estate.
    let estate = Answer::Use(Card::ImperialEstate);
    let spare_coins = view.chain().coins() - view.price(best);
    if spare_coins >= view.price(estate) && view.allows(estate) { estate } else { best }
}

/// Whether the `next` play is a Farming Village that would move to the domain of a princess who
/// can be backed without it.
pub fn may_back_early(view: View, next: Answer) -> bool {
    // The princesses all cost the same, and this one has no rule about her territories.
    let princess = Card::Lulunasaika;
    next == Answer::Play(Card::FarmingVillage)
        && view.princess(view.seat()).is_none()
        && view.chain().coins() >= princess.cost()
        && view.founding_territories(princess).len() < FOUNDING_TERRITORIES
}

/// A princess to back in place of the `next` play. A plan without the weight for it never does.
fn early_backing(view: View, weights: &Weights, next: Answer) -> Option<Answer> {
    let bonus = weights[Weight::BackEarly];
    if bonus == 0.0 || !may_back_early(view, next) {
        return None;
    }
    let worth_with_bonus = |spending: &Spending| {
        spending.worth + if is_backing(spending.answer) { bonus } else { 0.0 }
    };
    let best = best_by(second_phase(view, weights).into_iter(), worth_with_bonus)?.answer;
    is_backing(best).then_some(best)
}

/// The ways to spend the turn, each with its worth.
fn second_phase(view: View, weights: &Weights) -> Vec<Spending> {
    let phase = view.phase();
    if phase == Phase::Buying && view.chain().coins() == 0 {
        return vec![DO_NOTHING];
    }
    let appraisal = Appraisal::new(view, weights);
    let mut spendings = if phase == Phase::Setting { Vec::new() } else { appraisal.purchases() };
    spendings.push(DO_NOTHING);

    let settable = view.hand().iter().copied().filter(|&card| is_worth_setting(card));
    if let Some(card) = settable.max_by_key(|card| card.points())
        && view.allows(Answer::Set(card))
    {
        let worth = appraisal.setting().max(LEAST_SETTING_WORTH);
        spendings.push(Spending { answer: Answer::Set(card), worth });
    }

    if view.princess(view.seat()).is_none() {
        for princess in view.free_princesses().iter() {
            let answer = Answer::Back(princess);
            if view.allows(answer) {
                spendings.push(Spending { answer, worth: appraisal.backing(princess) });
            }
        }
    }
    spendings
}

fn is_backing(answer: Answer) -> bool {
    matches!(answer, Answer::Back(_))
}
