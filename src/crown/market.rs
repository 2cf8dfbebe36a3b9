//! The cards that nobody owns.

use super::{Card, CardSet, Group, Setup, Type};
use crate::rng::Rng;

/// The piles of every game, which keep their places when they run out. The random piles come
/// after them.
pub const BASIC_PILES: [Card; 5] =
    [Card::City, Card::LargeCity, Card::RoyalMaid, Card::Senator, Card::Duke];
const RANDOM_PILES: usize = 8;
pub const CURSES_PER_PLAYER: u8 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Market {
    /// The card of each pile, and how many copies are left in it.
    pub piles: Vec<(Card, u8)>,
    /// The face-down cards that refill the random piles, with the top card last.
    pub supply: Vec<Card>,
    pub curses: u8,
    /// The princesses whom nobody has backed.
    pub princesses: CardSet,
    /// The cards that have been banished.
    pub outskirts: Vec<Card>,
}

impl Market {
    pub fn new(setup: Setup, rng: &mut Rng) -> Self {
        let mut market = Self {
            piles: BASIC_PILES.map(|card| (card, card.copies())).into(),
            supply: shuffled_supply(setup, rng),
            curses: CURSES_PER_PLAYER * setup.players as u8,
            princesses: Type::Princess.cards(),
            outskirts: Vec::new(),
        };
        while market.needs_card() {
            market.turn_up();
        }
        market
    }

    /// How many copies of a card are on sale.
    pub fn stock(&self, card: Card) -> u8 {
        let pile = self.piles.iter().find(|&&(kind, _)| kind == card);
        pile.map_or(0, |&(_, stock)| stock)
    }

    pub fn on_sale(&self) -> CardSet {
        self.piles.iter().filter(|&&(_, stock)| stock > 0).map(|&(card, _)| card).collect()
    }

    /// Takes a card from its pile, and says whether there was one.
    pub fn take(&mut self, card: Card) -> bool {
        for (kind, stock) in &mut self.piles {
            if *kind == card && *stock > 0 {
                *stock -= 1;
                return true;
            }
        }
        false
    }

    /// Whether there are fewer than eight random piles, and the supply has a card to turn up.
    pub fn needs_card(&self) -> bool {
        let random_piles = &self.piles[BASIC_PILES.len()..];
        let stocked = random_piles.iter().filter(|&&(_, stock)| stock > 0).count();
        stocked < RANDOM_PILES && !self.supply.is_empty()
    }

    /// Moves the top card of the supply to its pile. Call it only if [`Self::needs_card`].
    ///
    /// A new pile takes the place of an empty one, so that the others do not move about.
    pub fn turn_up(&mut self) -> Card {
        let card = self.supply.pop().expect("the supply has a card");
        let random_piles = &mut self.piles[BASIC_PILES.len()..];
        if let Some((_, stock)) = random_piles.iter_mut().find(|(kind, _)| *kind == card) {
            *stock += 1;
        } else if let Some(empty) = random_piles.iter_mut().find(|(_, stock)| *stock == 0) {
            *empty = (card, 1);
        } else {
            self.piles.push((card, 1));
        }
        card
    }
}

/// Every copy of the set's cards and, unless the variant leaves them out, the rare cards.
fn shuffled_supply(setup: Setup, rng: &mut Rng) -> Vec<Card> {
    let mut kinds = setup.set.cards(rng);
    if !setup.no_rares {
        kinds.extend(Group::Rare.cards().iter());
    }
    let mut supply = Vec::new();
    for card in kinds {
        supply.extend(std::iter::repeat_n(card, card.copies().into()));
    }
    rng.shuffle(&mut supply);
    supply
}
