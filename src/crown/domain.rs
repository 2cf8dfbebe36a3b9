//! What a player has put out of their deck and on the table.

use serde::{Deserialize, Serialize};

use super::{Card, Type};

/// A player's princess and the cards that lie with her.
///
/// Its serde form is public API, as part of [`super::Field`]'s.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Domain {
    pub princess: Option<Card>,
    /// The territories and succession cards.
    pub cards: Vec<Card>,
    /// The actions that are kept on the territories.
    pub kept: Vec<Card>,
    /// The points that have been bought with Imperial Estates.
    pub estate_counters: u8,
    /// The extra turns that the Twins have left.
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
        let actions = || self.kept.iter().chain([&card]);
        actions().all(|action| {
            let cost = action.cost();
            let actions_as_dear = actions().filter(|other| other.cost() >= cost).count();
            actions_as_dear <= self.territories_costing_at_least(cost)
        })
    }

    fn territories_costing_at_least(&self, cost: u32) -> usize {
        self.cards.iter().filter(|card| card.is(Type::Territory) && card.cost() >= cost).count()
    }
}
