//! The planner's main phase: which cards to play, in what order, and what to keep.

use std::ops::RangeInclusive;

use super::worth::usefulness;
use crate::crown::bots::appraisal::settable_points;
use crate::crown::card_set::count;
use crate::crown::{Answer, Card, CardSet, Phase, Type, View};

/// Slash-and-Burn Farming is worth its Curse with this many Farming Villages in hand.
const VILLAGES_WORTH_BURNING: usize = 3;
/// With so many coins, a loan makes a dearer card affordable.
const COINS_WORTH_A_LOAN: RangeInclusive<u32> = 3..=7;
/// A hand with this many points will be set, so that a loan would buy nothing.
const POINTS_WORTH_THE_TURN: i32 = 6;

/// The next thing to do before the second phase, if there is one.
pub fn main_phase(view: View) -> Option<Answer> {
    if view.phase() != Phase::Main {
        return None;
    }
    let hand = CardSet::of(view.hand());
    if view.chain().links() > 0
        && let Some(answer) = extend_chain(view, hand)
    {
        return Some(answer);
    }
    let has_princess = view.princess(view.seat()).is_some();
    if has_princess { use_leftovers(view, hand) } else { None }
}

/// Gathers into the hand what can be played, and then plays the most urgent card.
fn extend_chain(view: View, hand: CardSet) -> Option<Answer> {
    let mut recalls = view.kept(view.seat()).iter().map(|&card| Answer::Recall(card));
    if let Some(recall) = recalls.find(|&recall| view.allows(recall)) {
        return Some(recall);
    }
    let study = Answer::Use(Card::Bergamotte);
    if view.allows(study) && is_worth_studying(view) {
        return Some(study);
    }
    let plays = hand.iter().filter_map(|card| Some((urgency(view, card)?, card)));
    let (_, most_urgent) = plays.max()?;
    Some(Answer::Play(most_urgent))
}

/// Keeps the actions that were not played, and then uses the abilities that need no coins.
fn use_leftovers(view: View, hand: CardSet) -> Option<Answer> {
    let actions = hand & Type::Action.cards();
    let keeps = actions.iter().map(Answer::Keep);
    let abilities = [Card::LainAndShion, Card::CurseWitch].map(Answer::Use);
    keeps.chain(abilities).find(|&answer| view.allows(answer))
}

/// How soon to play a card, or `None` to leave it in hand. The highest number is played first.
fn urgency(view: View, card: Card) -> Option<u32> {
    if !is_worth_playing(view, card) {
        return None;
    }
    let rank = match card {
        // Forks come first.
        Card::Shinobi if has_discarded_action(view) => 98,
        Card::Scout => 97,
        Card::PostHorse | Card::SupplyUnit => 96,
        Card::StargazingWitch => 94,

        // Cards that bring more cards are next, with those that improve the territories in hand.
        Card::Refuge => 92,
        Card::Alchemist
        | Card::Library
        | Card::BatteringRam
        | Card::EvictedMonster
        | Card::GlamourWitch => 90,
        Card::TradingShip if view.chain().links() > 1 => 85,
        Card::WishingWell => 80,
        Card::SlashAndBurnFarming => 75,
        Card::CityDevelopment => 70,

        // Territories follow, the richest first.
        Card::LargeCity | Card::ImperialCapital => 66,
        Card::City | Card::ImperialEstate | Card::Rampart => 65,
        Card::Shinobi => 62,
        Card::FarmingVillage => 60,

        // These cards need the territories' coins.
        Card::Contribution => 50,
        Card::MagicTalisman | Card::Bribery | Card::DraftNotice => 45,
        Card::Moneylender => 40,

        // The cards that end the chain come last.
        Card::Bank => 20 + rich_cards_played(view),
        Card::RoyalGuard | Card::InfantryBattalion => 22,
        Card::TradingShip => 21,
        Card::Adventurer => 19,
        Card::CurseWitch => 18,
        Card::GovernmentContractor => 17,
        Card::BuriedTreasure => 16,
        _ => return None,
    };
    Some(rank)
}

/// Some cards do harm, or nothing, unless the hand or the chain suits them.
fn is_worth_playing(view: View, card: Card) -> bool {
    let hand = view.hand();
    let coins = view.chain().coins();
    match card {
        Card::WishingWell | Card::Contribution => {
            hand.iter().any(|&other| usefulness(view, other) < 0)
        }
        Card::SlashAndBurnFarming => {
            count(hand, Card::FarmingVillage) >= VILLAGES_WORTH_BURNING && !view.has_rich_villages()
        }
        Card::CityDevelopment => {
            let can_develop_village = coins >= 1 && hand.contains(&Card::FarmingVillage);
            let can_develop_city = coins >= 2 && hand.contains(&Card::City);
            can_develop_village || can_develop_city
        }
        Card::ImperialCapital | Card::ImperialEstate => !is_for_setting(view, card),
        Card::Moneylender => {
            COINS_WORTH_A_LOAN.contains(&coins) && settable_points(view) < POINTS_WORTH_THE_TURN
        }
        Card::Adventurer => coins > 0 && hand.len() > 1,
        Card::CurseWitch => hand.contains(&Card::ApprenticeMaid),
        _ => true,
    }
}

/// Whether a card that is both a territory and a succession card should wait to be set.
fn is_for_setting(view: View, card: Card) -> bool {
    view.princess(view.seat()).is_some() && (card.points() > 0 || settable_points(view) > 0)
}

/// The played cards with two coins or more, which is roughly what a Bank would count.
fn rich_cards_played(view: View) -> u32 {
    view.chain().played().iter().filter(|card| card.coins() >= 2).count() as u32
}

fn has_discarded_action(view: View) -> bool {
    view.discard(view.seat()).iter().any(|card| card.is(Type::Action))
}

/// Whether Bergamotte could swap a useless card for an action.
fn is_worth_studying(view: View) -> bool {
    let has_spare = view.hand().iter().any(|&card| !card.is_curse() && usefulness(view, card) <= 0);
    has_spare && has_discarded_action(view)
}
