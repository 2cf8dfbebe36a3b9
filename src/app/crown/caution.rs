//! Legal acts that the user has probably not meant.

use super::batch::Batch;
use super::entries::Act;
pub use crate::app::message::Caution;
use crate::crown::{Answer, Card, CardSet, Phase, Question, View};

const WANTING_TERRITORIES: [Card; 6] = [
    Card::SlashAndBurnFarming,
    Card::CityDevelopment,
    Card::WishingWell,
    Card::Contribution,
    Card::Adventurer,
    Card::CurseWitch,
];

pub fn against(view: View, act: Act) -> Option<Caution> {
    if view.question() != Some(Question::Turn) {
        return None;
    }
    let hand = CardSet::of(view.hand());
    let is_legal = |answer| view.check(answer).is_ok();
    let plain_gain = || {
        hand.iter()
            .find(|&card| is_plain_gain(card) && card.points() <= 0 && is_legal(Answer::Play(card)))
    };
    let can_buy = view.phase() == Phase::Main && view.chain().coins() >= Card::City.cost();
    match act {
        Act::Answer(Answer::Back(princess)) => view
            .founding_territories(princess)
            .contains(&Card::FarmingVillage)
            .then_some(Caution::MovesVillage),
        Act::Answer(Answer::Set(_)) | Act::Several(Batch::Points) => {
            can_buy.then_some(Caution::ForfeitsBuying)
        }
        Act::Several(Batch::Territories) => {
            let at_hand = hand | CardSet::of(view.kept(view.seat()));
            (at_hand & CardSet::of(&WANTING_TERRITORIES))
                .iter()
                .next()
                .map(Caution::WantsTerritories)
        }
        Act::Answer(Answer::Play(card)) if card.links() == Some(0) && view.chain().links() == 1 => {
            let territories = Batch::Territories.cards(view);
            territories.first().map(|_| Caution::StrandsTerritory(card))
        }
        Act::Answer(Answer::Buy(_) | Answer::Bribe(..)) => plain_gain().map(Caution::CanPlay),
        Act::Answer(Answer::Done) => {
            let settable =
                hand.iter().find(|&card| card.points() > 0 && is_legal(Answer::Set(card)));
            settable
                .map(Caution::CanSet)
                .or(plain_gain().map(Caution::CanPlay))
                .or(can_buy.then_some(Caution::CanBuy))
        }
        _ => None,
    }
}

/// Whether playing a card gives coins or cards at no price.
fn is_plain_gain(card: Card) -> bool {
    let draws_or_earns = matches!(
        card,
        Card::TradingShip | Card::Bank | Card::Alchemist | Card::PostHorse | Card::SupplyUnit
    );
    draws_or_earns || card.coins() > 0 && card != Card::Moneylender
}
