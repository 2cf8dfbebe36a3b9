//! Sets of kinds of card, and two helpers for piles.

use std::ops::{BitAnd, BitOr, Sub};

use serde::{Deserialize, Serialize};

use super::Card;

/// A set of kinds of card, with one bit for each kind. Gathering a pile into one merges its
/// identical cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "Vec<Card>", from = "Vec<Card>")]
pub struct CardSet(u64);

impl CardSet {
    pub const EMPTY: Self = Self(0);

    pub fn of(cards: &[Card]) -> Self {
        cards.iter().copied().collect()
    }

    pub fn contains(self, card: Card) -> bool {
        self.0 & Self::from(card).0 != 0
    }

    pub fn insert(&mut self, card: Card) {
        *self = *self | card.into();
    }

    pub fn remove(&mut self, card: Card) {
        *self = self.without(card);
    }

    pub fn without(self, card: Card) -> Self {
        self - card.into()
    }

    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The cards, in the order of [`Card::KINDS`].
    pub fn iter(self) -> impl Iterator<Item = Card> {
        let mut left = self;
        std::iter::from_fn(move || {
            // An empty set has 64 trailing zeros, and no kind has that index.
            let card = *Card::KINDS.get(left.0.trailing_zeros() as usize)?;
            left.remove(card);
            Some(card)
        })
    }

    pub fn keeping(self, wanted: impl Fn(Card) -> bool) -> Self {
        self.iter().filter(|&card| wanted(card)).collect()
    }
}

impl From<Card> for CardSet {
    fn from(card: Card) -> Self {
        Self(1 << card as u8)
    }
}

impl FromIterator<Card> for CardSet {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        cards.into_iter().fold(Self::EMPTY, |set, card| set | card.into())
    }
}

impl From<Vec<Card>> for CardSet {
    fn from(cards: Vec<Card>) -> Self {
        Self::of(&cards)
    }
}

impl From<CardSet> for Vec<Card> {
    fn from(set: CardSet) -> Self {
        set.iter().collect()
    }
}

impl BitOr for CardSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for CardSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for CardSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

/// Takes the first such card out of a pile, and says whether there was one.
pub fn take(pile: &mut Vec<Card>, card: Card) -> bool {
    let Some(index) = pile.iter().position(|&found| found == card) else {
        return false;
    };
    pile.remove(index);
    true
}

/// How many copies of a card a pile holds.
pub fn count(pile: &[Card], card: Card) -> usize {
    pile.iter().filter(|&&found| found == card).count()
}
