//! One player's cards.

use serde::{Deserialize, Serialize};

use super::domain::Domain;
use super::{Card, Seat};
use crate::rng::{self, Rng};

/// The branch of a shuffle's seed that gives the seed of the next shuffle.
const NEXT_SHUFFLE_BRANCH: u64 = 2;
/// The branch of a game's seed that gives seat 0 its shuffles. The other seats' branches follow.
const FIRST_SEAT_BRANCH: u64 = 2;

/// The seed of a seat's first shuffle.
pub(super) fn first_shuffle_seed(game_seed: u64, seat: Seat) -> u64 {
    rng::branch(game_seed, FIRST_SEAT_BRANCH + seat.index() as u64)
}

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

/// A card in a deck, where it may lie face up.
///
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
        if self.deck.len() >= needed || self.discard.is_empty() {
            return false;
        }
        Rng::new(self.shuffle_seed).shuffle(&mut self.discard);
        self.shuffle_seed = rng::branch(self.shuffle_seed, NEXT_SHUFFLE_BRANCH);
        let shuffled = self.discard.drain(..).map(DeckCard::face_down);
        self.deck.splice(..0, shuffled);
        true
    }

    /// The top card of the deck, if it lies face up.
    pub(super) fn face_up_top(&self) -> Option<Card> {
        let top = self.deck.last()?;
        top.face_up.then_some(top.card)
    }

    /// The top cards of the deck, or as many as there are. The very top is the last.
    pub(super) fn top(&self, count: usize) -> &[DeckCard] {
        let start = self.deck.len().saturating_sub(count);
        &self.deck[start..]
    }

    /// Takes the top cards off the deck, top first.
    pub(super) fn lift(&mut self, count: usize) -> Vec<DeckCard> {
        let start = self.deck.len().saturating_sub(count);
        self.deck.drain(start..).rev().collect()
    }

    /// Draws so many cards, or as many as there are, and returns how many that was.
    pub(super) fn draw(&mut self, count: usize) -> usize {
        let drawn = count.min(self.deck.len());
        let start = self.deck.len() - drawn;
        let top_first = self.deck.drain(start..).rev();
        self.hand.extend(top_first.map(|entry| entry.card));
        drawn
    }

    /// Every card outside the domain, and the kept ones.
    pub(super) fn circulating_cards(&self) -> impl Iterator<Item = Card> {
        self.hand.iter().chain(&self.discard).chain(&self.domain.kept).copied().chain(self.deck())
    }
}
