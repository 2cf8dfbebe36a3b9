//! What a player has put out of their deck and on the table.

use serde::{Deserialize, Serialize};

use super::{Card, Type};

/// Its serde form is public API, as part of [`super::Field`]'s.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Domain {
    pub princess: Option<Card>,
    /// Territories and succession cards.
    pub cards: Vec<Card>,
    /// Actions kept on the territories.
    pub kept: Vec<Card>,
    /// Points bought for Imperial Estates.
    pub estate_counters: u8,
    /// Extra turns that the Twins have left.
    pub twin_counters: u8,
}

impl Domain {
    pub fn points(&self) -> i32 {
        let printed: i32 = self.princess.iter().chain(&self.cards).map(|card| card.points()).sum();
        printed + i32::from(self.estate_counters)
    }

    /// Whether the kept cards and this one can each have a territory that costs as much.
    ///
    /// Keeping and recalling are free, so it never matters which territory holds which card.
    pub fn has_room_for(&self, card: Card) -> bool {
        let costs = || self.kept.iter().chain([&card]).map(|action| action.cost());
        costs().all(|cost| {
            let slots =
                self.cards.iter().filter(|slot| slot.is(Type::Territory) && slot.cost() >= cost);
            costs().filter(|&other| other >= cost).count() <= slots.count()
        })
    }
}
