//! The cards that nobody owns.

use super::{Card, CardSet, Group, Setup, Type};
use crate::rng::Rng;

/// These keep their places when they run out. The random piles come after them.
pub const BASIC_PILES: [Card; 5] =
    [Card::City, Card::LargeCity, Card::RoyalMaid, Card::Senator, Card::Duke];
const RANDOM_PILES: usize = 8;
pub const CURSES_PER_PLAYER: u8 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Market {
    pub piles: Vec<(Card, u8)>,
    /// Face down, with the top card last.
    pub supply: Vec<Card>,
    pub curses: u8,
    pub princesses: CardSet,
    /// Banished cards.
    pub outskirts: Vec<Card>,
}

impl Market {
    pub fn new(setup: Setup, rng: &mut Rng) -> Self {
        let rares = Group::Rare.cards().iter().filter(|_| !setup.no_rares);
        let kinds = setup.set.cards(rng).into_iter().chain(rares);
        let mut supply: Vec<Card> =
            kinds.flat_map(|card| std::iter::repeat_n(card, card.copies().into())).collect();
        rng.shuffle(&mut supply);
        let mut market = Self {
            piles: BASIC_PILES.map(|card| (card, card.copies())).into(),
            supply,
            curses: CURSES_PER_PLAYER * setup.players as u8,
            princesses: Type::Princess.cards(),
            outskirts: Vec::new(),
        };
        while market.turn_up().is_some() {}
        market
    }

    pub fn stock(&self, card: Card) -> u8 {
        self.piles.iter().find(|pile| pile.0 == card).map_or(0, |pile| pile.1)
    }

    pub fn on_sale(&self) -> CardSet {
        self.piles.iter().filter(|pile| pile.1 > 0).map(|pile| pile.0).collect()
    }

    /// Takes a card from its pile, and says whether there was one.
    pub fn take(&mut self, card: Card) -> bool {
        let pile = self.piles.iter_mut().find(|pile| pile.0 == card && pile.1 > 0);
        pile.map(|pile| pile.1 -= 1).is_some()
    }

    /// Turns up one supply card, if there are fewer than eight random piles. A new pile takes the
    /// place of an empty one, so that the others do not move about.
    pub fn turn_up(&mut self) -> Option<Card> {
        let random = &mut self.piles[BASIC_PILES.len()..];
        if random.iter().filter(|pile| pile.1 > 0).count() >= RANDOM_PILES {
            return None;
        }
        let card = self.supply.pop()?;
        let own_place = random.iter().position(|pile| pile.0 == card);
        match own_place.or_else(|| random.iter().position(|pile| pile.1 == 0)) {
            Some(index) => random[index] = (card, random[index].1 + 1),
            None => self.piles.push((card, 1)),
        }
        Some(card)
    }
}
