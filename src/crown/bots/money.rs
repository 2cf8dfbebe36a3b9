//! The baseline: territories until the deck is rich, then a princess, then succession cards.

use super::appraisal::{goal, settable_points};
use super::{planner, weights};
use crate::crown::{Answer, Card, CardSet, Phase, Question, Type, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Thresholds {
    /// Back a princess once the deck's territories give this many coins in all.
    pub back_at_income: i32,
    /// Before backing, buy a Duke in place of a Large City from this income on.
    pub early_duke_income: i32,
    /// After backing, buy territories in place of small succession cards below this income.
    pub grow_below_income: i32,
    /// Set when the hand's points times this are at least the coins that could be spent.
    pub coins_per_point: i32,
    /// Set whatever comes once the cards owned are worth the goal and this much more.
    pub spare_points: i32,
    /// Which princess to take if she is free. The others follow in [`PRINCESSES`].
    pub favourite: Card,
}

/// The best of the sweep in `tests/lab`.
pub const TUNED: Thresholds = Thresholds {
    back_at_income: 19,
    early_duke_income: 12,
    grow_below_income: 12,
    coins_per_point: 0,
    spare_points: 0,
    favourite: Card::Lulunasaika,
};

pub const PRINCESSES: [Card; 6] = [
    Card::Lulunasaika,
    Card::Laolily,
    Card::Flammaria,
    Card::LainAndShion,
    Card::KlamKlam,
    Card::Bergamotte,
];

pub fn choose(view: View, thresholds: &Thresholds) -> Answer {
    let first_allowed =
        |answers: &[Answer]| answers.iter().copied().find(|&answer| view.allows(answer));
    match view.question() {
        Some(Question::Turn) => take_turn(view, thresholds).unwrap_or(Answer::Done),
        Some(Question::Recruit { .. }) => {
            first_allowed(&[Card::Senator, Card::RoyalMaid].map(Answer::Pick))
                .unwrap_or(Answer::Done)
        }
        // Other questions come from opponents' cards, and get the planner's answers.
        _ => planner::choose(view, &weights::PLANNER),
    }
}

fn take_turn(view: View, thresholds: &Thresholds) -> Option<Answer> {
    let hand = CardSet::of(view.hand());
    let has_princess = view.princess(view.seat()).is_some();
    let if_allowed = |answer| Some(answer).filter(|&answer| view.allows(answer));
    if view.phase() == Phase::Main {
        // With a princess, the Imperial Capital is for setting.
        let territory = (hand & Type::Territory.cards())
            .iter()
            .find(|card| !has_princess || card.points() <= 0);
        if let Some(card) = territory {
            return if_allowed(Answer::Play(card));
        }
    }
    let set = hand.iter().find(|card| has_princess && card.points() > 0).map(Answer::Set);
    let coins = view.chain().coins() as i32;
    match view.phase() {
        Phase::Setting => return set,
        Phase::Buying if coins < 2 => return None,
        Phase::Buying => {}
        Phase::Main
            if view.twin_counters(view.seat()) > 0
                && view.allows(Answer::Use(Card::LainAndShion)) =>
        {
            return Some(Answer::Use(Card::LainAndShion));
        }
        Phase::Main => {}
    }

    let census = view.census(view.seat());
    let income = census.sum(|card| card.coins() as i32);
    let buy = |cards: &[Card]| cards.iter().find_map(|&card| if_allowed(Answer::Buy(card)));
    if !has_princess {
        let mut princesses = [thresholds.favourite].into_iter().chain(PRINCESSES);
        let back = (income >= thresholds.back_at_income)
            .then(|| princesses.find_map(|card| if_allowed(Answer::Back(card))));
        let early = (income >= thresholds.early_duke_income)
            .then(|| buy(&[Card::ImperialCrown, Card::Duke]));
        return early
            .flatten()
            .or(back.flatten())
            .or_else(|| buy(&[Card::ImperialCapital, Card::LargeCity, Card::City]));
    }

    let missing = goal(view) - view.points(view.seat());
    let in_hand = settable_points(view);
    let owns_enough = census.sum(|card| card.points().max(0)) >= missing + thresholds.spare_points;
    let should_set =
        in_hand >= missing || owns_enough || in_hand * thresholds.coins_per_point >= coins;
    if view.phase() == Phase::Main && set.is_some() && should_set {
        return set;
    }
    let growth =
        (income < thresholds.grow_below_income).then(|| buy(&[Card::LargeCity, Card::City]));
    buy(&[Card::ImperialCrown, Card::ImperialCapital, Card::Duke])
        .or(growth.flatten())
        .or_else(|| buy(&[Card::Senator, Card::RoyalMaid]))
        .or(set.and_then(if_allowed))
}
