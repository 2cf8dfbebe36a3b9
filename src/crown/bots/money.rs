//! The baseline: territories until the deck is rich, then a princess, then succession cards.

use super::appraisal::{income, missing_points, settable_points, useful_points};
use super::{planner, weights};
use crate::crown::{Answer, Card, CardSet, Phase, Question, Type, View};

/// After a purchase, fewer coins than this buy nothing that the bot wants.
const LEAST_USEFUL_CHANGE: u32 = 2;

/// When the bot moves from one part of its plan to the next.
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

/// The best thresholds that the sweep in the `lab` module found.
pub const TUNED: Thresholds = Thresholds {
    back_at_income: 19,
    early_duke_income: 12,
    grow_below_income: 12,
    coins_per_point: 0,
    spare_points: 0,
    favourite: Card::Lulunasaika,
};

/// The princesses, in the order that the bot prefers them.
pub const PRINCESSES: [Card; 6] = [
    Card::Lulunasaika,
    Card::Laolily,
    Card::Flammaria,
    Card::LainAndShion,
    Card::KlamKlam,
    Card::Bergamotte,
];

pub fn choose(view: View, thresholds: &Thresholds) -> Answer {
    let answer = match view.question() {
        Some(Question::Turn) => take_turn(view, thresholds),
        Some(Question::Recruit { .. }) => {
            first_allowed(view, Answer::Pick, &[Card::Senator, Card::RoyalMaid])
        }
        // Other questions come from opponents' cards, and get the planner's answers.
        _ => Some(planner::choose(view, &weights::PLANNER)),
    };
    answer.unwrap_or(Answer::Done)
}

/// Such an answer about the first of these cards for which it is allowed.
fn first_allowed(
    view: View,
    answer_with: impl Fn(Card) -> Answer,
    cards: &[Card],
) -> Option<Answer> {
    cards.iter().map(|&card| answer_with(card)).find(|&answer| view.allows(answer))
}

fn buy_first(view: View, cards: &[Card]) -> Option<Answer> {
    first_allowed(view, Answer::Buy, cards)
}

/// The next answer of the turn, or `None` to end it.
fn take_turn(view: View, thresholds: &Thresholds) -> Option<Answer> {
    let hand = CardSet::of(view.hand());
    let has_princess = view.princess(view.seat()).is_some();
    // With a princess, the Imperial Capital is for setting although it is a territory.
    let is_for_setting = |card: &Card| has_princess && card.points() > 0;
    match view.phase() {
        Phase::Main => {
            let territories = hand & Type::Territory.cards();
            if let Some(card) = territories.iter().find(|card| !is_for_setting(card)) {
                return first_allowed(view, Answer::Play, &[card]);
            }
            let extra_turn = Answer::Use(Card::LainAndShion);
            if view.twin_counters(view.seat()) > 0 && view.allows(extra_turn) {
                return Some(extra_turn);
            }
        }
        Phase::Buying => {
            if view.chain().coins() < LEAST_USEFUL_CHANGE {
                return None;
            }
        }
        Phase::Setting => return hand.iter().find(is_for_setting).map(Answer::Set),
    }
    if has_princess {
        spend_with_princess(view, thresholds, hand.iter().find(is_for_setting))
    } else {
        spend_without_princess(view, thresholds)
    }
}

fn spend_without_princess(view: View, thresholds: &Thresholds) -> Option<Answer> {
    let income = income(&view.census(view.seat()));
    if income >= thresholds.early_duke_income
        && let Some(purchase) = buy_first(view, &[Card::ImperialCrown, Card::Duke])
    {
        return Some(purchase);
    }
    if income >= thresholds.back_at_income {
        let princesses = [thresholds.favourite].into_iter().chain(PRINCESSES);
        if let Some(backing) = princesses.map(Answer::Back).find(|&answer| view.allows(answer)) {
            return Some(backing);
        }
    }
    buy_first(view, &[Card::ImperialCapital, Card::LargeCity, Card::City])
}

/// `settable` is a card in hand that has points, if there is one.
fn spend_with_princess(
    view: View,
    thresholds: &Thresholds,
    settable: Option<Card>,
) -> Option<Answer> {
    let owned = view.census(view.seat());
    if let Some(card) = settable
        && view.phase() == Phase::Main
        && prefers_setting(view, thresholds, owned.sum(useful_points))
    {
        return Some(Answer::Set(card));
    }
    if let Some(purchase) =
        buy_first(view, &[Card::ImperialCrown, Card::ImperialCapital, Card::Duke])
    {
        return Some(purchase);
    }
    if income(&owned) < thresholds.grow_below_income
        && let Some(purchase) = buy_first(view, &[Card::LargeCity, Card::City])
    {
        return Some(purchase);
    }
    if let Some(purchase) = buy_first(view, &[Card::Senator, Card::RoyalMaid]) {
        return Some(purchase);
    }
    first_allowed(view, Answer::Set, settable.as_slice())
}

/// Whether setting the hand is better than buying.
fn prefers_setting(view: View, thresholds: &Thresholds, points_owned: i32) -> bool {
    let missing = missing_points(view);
    let in_hand = settable_points(view);
    let owns_enough = points_owned >= missing + thresholds.spare_points;
    let outweighs_coins = in_hand * thresholds.coins_per_point >= view.chain().coins() as i32;
    in_hand >= missing || owns_enough || outweighs_coins
}
