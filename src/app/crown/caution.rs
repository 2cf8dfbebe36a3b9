//! Legal acts that the user has probably not meant.

use super::batch::Batch;
use super::entries::Act;
pub use crate::app::message::Caution;
use crate::crown::bots::reason::wanting_territories;
use crate::crown::{Answer, Card, CardSet, Development, FEE, Phase, Question, View, count};

/// The reason to think twice before an act, if there is one.
pub fn against(view: View, act: Act) -> Option<Caution> {
    if view.question() != Some(Question::Turn) {
        return None;
    }
    match act {
        Act::Answer(Answer::Back(princess)) => {
            let villages = count(&view.founding_territories(princess), Card::FarmingVillage);
            (villages > 0).then_some(Caution::MovesVillages(villages))
        }
        Act::Answer(Answer::Set(_)) | Act::Several(Batch::Points) if can_buy(view) => {
            Some(Caution::ForfeitsBuying)
        }
        Act::Several(Batch::Territories) => against_all_territories(view),
        Act::Answer(Answer::Play(card)) if strands_territory(view, card) => {
            Some(Caution::StrandsTerritory(card))
        }
        Act::Answer(Answer::Buy(_) | Answer::Bribe(..)) => card_to_play(view).map(Caution::CanPlay),
        Act::Answer(Answer::Done) => against_finishing(view),
        _ => None,
    }
}

fn against_finishing(view: View) -> Option<Caution> {
    if let Some(card) = card_to_set(view) {
        Some(Caution::CanSet(card))
    } else if let Some(card) = card_to_play(view) {
        Some(Caution::CanPlay(card))
    } else if can_buy(view) {
        Some(Caution::CanBuy)
    } else {
        None
    }
}

/// Whether the user can still buy, and has the coins for a City.
fn can_buy(view: View) -> bool {
    view.phase() == Phase::Main && view.chain().coins() >= Card::City.cost()
}

/// Whether playing a card would close the last link while a territory is still in hand.
fn strands_territory(view: View, card: Card) -> bool {
    let closes_chain = card.links() == Some(0) && view.chain().links() == 1;
    closes_chain && !Batch::Territories.cards(view).is_empty()
}

fn against_all_territories(view: View) -> Option<Caution> {
    let card = wanting_territories(view)?;
    let developments = view.hand().iter().filter_map(|&own| Development::of(own));
    let price = match card {
        Card::CityDevelopment => developments.map(|offer| offer.price).min()?,
        Card::Contribution | Card::Adventurer => FEE,
        _ => 0,
    };
    Some(if view.chain().coins() < price {
        Caution::NeedsCoins(card)
    } else {
        Caution::WantsTerritories(card)
    })
}

/// A card in hand that can be set for points.
fn card_to_set(view: View) -> Option<Card> {
    let can_set = |card| view.check(Answer::Set(card)).is_ok();
    CardSet::of(view.hand()).iter().find(|&card| card.points() > 0 && can_set(card))
}

/// A card in hand that can be played for a plain gain, and that has no points to be set for.
fn card_to_play(view: View) -> Option<Card> {
    let can_play = |card| view.check(Answer::Play(card)).is_ok();
    let hand = CardSet::of(view.hand());
    hand.iter().find(|&card| is_plain_gain(card) && card.points() <= 0 && can_play(card))
}

/// Whether playing a card gives coins or cards at no price.
fn is_plain_gain(card: Card) -> bool {
    match card {
        Card::TradingShip | Card::Bank | Card::Alchemist | Card::PostHorse | Card::SupplyUnit => {
            true
        }
        Card::Moneylender => false,
        _ => card.coins() > 0,
    }
}
