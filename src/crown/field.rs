//! One player's cards.

use serde::{Deserialize, Serialize};

use super::Card;
use super::domain::Domain;
use crate::rng::{self, Rng};

/// A player's succession rights, hand, deck and discard pile.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Field {
    pub(crate) domain: Domain,
    pub(crate) hand: Vec<Card>,
    /// The top card is the last, so that drawing is a pop.
    pub(crate) deck: Vec<DeckCard>,
    pub(crate) discard: Vec<Card>,
    /// The seed of the next shuffle. Each player has their own sequence of seeds, so that one
    /// player's choices cannot change another's shuffles.
    #[serde(with = "crate::rng::hexadecimal")]
    pub(crate) shuffle_seed: u64,
}

/// Its serde form is public API, as part of [`Field`]'s.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct DeckCard {
    pub card: Card,
    pub face_up: bool,
}

impl DeckCard {
    pub fn face_down(card: Card) -> Self {
        Self { card, face_up: false }
    }

    pub fn face_up(card: Card) -> Self {
        Self { card, face_up: true }
    }
}

impl Field {
    /// A field with no princess yet. The deck is given top first.
    pub fn new(hand: &[Card], deck: &[Card], discard: &[Card]) -> Self {
        let deck = deck.iter().rev().copied().map(DeckCard::face_down).collect();
        Self { hand: hand.to_vec(), deck, discard: discard.to_vec(), ..Self::default() }
    }

    /// The succession points in the domain.
    pub fn succession(&self) -> i32 {
        self.domain.points()
    }

    /// The hand, in the order that it was drawn.
    pub fn hand(&self) -> &[Card] {
        &self.hand
    }

    /// The deck, top first.
    pub fn deck(&self) -> impl Iterator<Item = Card> {
        self.deck.iter().rev().map(|entry| entry.card)
    }

    /// The discard pile, oldest first.
    pub fn discard(&self) -> &[Card] {
        &self.discard
    }

    /// If the deck has fewer cards than are needed, shuffles the discard pile in under it.
    /// Returns whether it did.
    pub(super) fn restock(&mut self, needed: usize) -> bool {
        let shuffles = self.deck.len() < needed && !self.discard.is_empty();
        if shuffles {
            Rng::new(self.shuffle_seed).shuffle(&mut self.discard);
            self.shuffle_seed = rng::branch(self.shuffle_seed, 2);
            self.deck.splice(..0, self.discard.drain(..).map(DeckCard::face_down));
        }
        shuffles
    }

    /// The top cards of the deck, or as many as there are. The very top is the last.
    pub(super) fn top(&self, count: usize) -> &[DeckCard] {
        &self.deck[self.deck.len().saturating_sub(count)..]
    }

    /// Takes the top cards off the deck, top first.
    pub(super) fn lift(&mut self, count: usize) -> Vec<DeckCard> {
        self.deck.drain(self.deck.len().saturating_sub(count)..).rev().collect()
    }

    /// Draws what there is, and returns how many cards that was.
    pub(super) fn draw(&mut self, count: usize) -> usize {
        let drawn = count.min(self.deck.len());
        self.hand.extend(self.deck.drain(self.deck.len() - drawn..).rev().map(|entry| entry.card));
        drawn
    }

    /// Every card outside the domain, and the kept ones.
    pub(super) fn circulating_cards(&self) -> impl Iterator<Item = Card> {
        self.hand.iter().chain(&self.discard).chain(&self.domain.kept).copied().chain(self.deck())
    }
}
