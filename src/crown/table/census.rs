//! Cards counted by kind.

use crate::crown::{Card, CardSet};

/// How many there are of each kind of card.
pub struct Census {
    /// The counts, indexed by [`Card`].
    counts: [u8; Card::KINDS.len()],
    /// The kinds whose count is not 0.
    kinds: CardSet,
}

impl Census {
    pub(super) fn of(cards: impl Iterator<Item = Card>) -> Self {
        let mut census = Self { counts: [0; _], kinds: CardSet::EMPTY };
        census.add(cards);
        census
    }

    pub(super) fn add(&mut self, cards: impl Iterator<Item = Card>) {
        // Callers chain several piles, and `for_each` runs a plain loop over each of them.
        cards.for_each(|card| {
            self.counts[card as usize] += 1;
            self.kinds.insert(card);
        });
    }

    pub fn count(&self, card: Card) -> i32 {
        self.counts[card as usize].into()
    }

    pub fn kinds(&self) -> CardSet {
        self.kinds
    }

    /// Every card, with those of a kind together.
    pub fn cards(&self) -> impl Iterator<Item = Card> {
        self.kinds.iter().flat_map(|card| std::iter::repeat_n(card, self.count(card) as usize))
    }

    /// The sum of some measure over all the cards.
    pub fn sum(&self, measure: impl Fn(Card) -> i32) -> i32 {
        self.kinds.iter().map(|card| measure(card) * self.count(card)).sum()
    }
}
