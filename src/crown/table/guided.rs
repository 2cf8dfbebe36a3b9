//! The deal of the guided game.

use super::{HAND_SIZE, Table};
use crate::crown::Card::{self, *};
use crate::crown::card_set::take;
use crate::crown::{Field, Setup};

const VILLAGE: Card = FarmingVillage;

/// Each player's cards in the order that they are drawn, a turn to a row. The starting deck is
/// among them, and the rest come out of the market.
const STACKED: [&[&[Card]]; 2] = [
    &[
        &[VILLAGE, VILLAGE, VILLAGE, ApprenticeMaid, ApprenticeMaid],
        &[PostHorse, TradingShip, VILLAGE, VILLAGE, ApprenticeMaid, City],
        &[LargeCity, City, City, Rampart, InfantryBattalion],
        &[Senator, Senator, Alchemist, RoyalMaid, RoyalMaid],
        &[City, City, City, City, City, Duke, RoyalMaid],
        &[Duke, Senator, City, VILLAGE, VILLAGE],
    ],
    &[
        &[VILLAGE, VILLAGE, City, ApprenticeMaid, ApprenticeMaid],
        &[VILLAGE, VILLAGE, City, InfantryBattalion, ApprenticeMaid],
        &[LargeCity, LargeCity, City, VILLAGE, VILLAGE],
        &[Duke, Duke, City, City, VILLAGE],
        &[Duke, Senator, City, City, City],
    ],
];

impl Table {
    pub fn guided() -> Self {
        let set = "beginner".parse().expect("it is a recommended set");
        let mut table = Self::new(Setup::default().with_set(set), 1);
        for (seat, turns) in table.seats().zip(STACKED) {
            let cards = turns.concat();
            for &card in &cards {
                // The starting deck's cards are in neither the supply nor the market.
                let was_in_supply = take(&mut table.market.supply, card);
                if !was_in_supply {
                    table.market.take(card);
                }
            }
            let (hand, deck) = cards.split_at(HAND_SIZE.into());
            *table.field_mut(seat) = Field::new(hand, deck, &[]);
        }
        table
    }
}
