//! The deal of the guided game.

use super::Table;
use crate::crown::Card::{self, *};
use crate::crown::card_set::take;
use crate::crown::{Field, Seat, Setup};

const VILLAGE: Card = FarmingVillage;

/// The first player's cards in the order that they are drawn, a turn to a row. The starting deck
/// is among them, and the rest come out of the market.
const STACKED: [&[Card]; 5] = [
    &[VILLAGE, VILLAGE, VILLAGE, ApprenticeMaid, ApprenticeMaid],
    &[PostHorse, TradingShip, VILLAGE, VILLAGE, ApprenticeMaid, City],
    &[LargeCity, City, City, VILLAGE, VILLAGE],
    &[Senator, Senator, Alchemist, RoyalMaid, RoyalMaid],
    &[City, City, City, City, City, Duke, RoyalMaid],
];

impl Table {
    pub fn guided() -> Self {
        let mut table = Self::new(Setup::default(), 1);
        let cards = STACKED.concat();
        for &card in &cards {
            // The starting deck's cards are in neither the supply nor the market.
            let _ = take(&mut table.market.supply, card) || table.market.take(card);
        }
        let (hand, deck) = cards.split_at(STACKED[0].len());
        *table.field_mut(Seat(0)) = Field::new(hand, deck, &[]);
        table
    }
}
