//! Tests of the rules, on tables laid out card by card.

mod cards;
mod random_play;
mod rulings;

use std::ops::Deref;

use super::*;
use crate::crown::Answer::*;
use crate::crown::Card::{FarmingVillage as Village, *};
use crate::crown::card_set::count;
use crate::crown::field::DeckCard;
use crate::crown::{Deed, Place, Victory};

const A: Seat = Seat(0);
const B: Seat = Seat(1);
const C: Seat = Seat(2);
const D: Seat = Seat(3);

/// A table in A's main phase. Hands start empty, and decks are twenty face-down villages.
#[derive(Clone)]
struct Scene {
    table: Table,
    events: Vec<Event>,
}

/// A scene for so many players, in which A holds this hand.
fn scene(players: usize, hand: &[Card]) -> Scene {
    let mut table = Table::new(Setup::new(players).unwrap(), 1);
    for player in &mut table.players {
        player.field = Field::new(&[], &[Village; 20], &[]);
    }
    Scene { table, events: Vec::new() }.hand(A, hand)
}

fn duel(hand: &[Card]) -> Scene {
    scene(2, hand)
}

impl Scene {
    fn with(mut self, change: impl FnOnce(&mut Table)) -> Self {
        change(&mut self.table);
        self
    }

    fn hand(self, seat: Seat, cards: &[Card]) -> Self {
        self.with(|table| table.field_mut(seat).hand = cards.to_vec())
    }

    fn deck(self, seat: Seat, top_first: &[Card]) -> Self {
        self.with(|table| table.field_mut(seat).deck = Field::new(&[], top_first, &[]).deck)
    }

    fn face_up_on_deck(self, seat: Seat, card: Card) -> Self {
        self.with(|table| table.field_mut(seat).deck.push(DeckCard::face_up(card)))
    }

    fn discard(self, seat: Seat, cards: &[Card]) -> Self {
        self.with(|table| table.field_mut(seat).discard = cards.to_vec())
    }

    fn domain(mut self, seat: Seat, princess: Card, cards: &[Card]) -> Self {
        self.table.market.princesses.remove(princess);
        let domain = &mut self.table.field_mut(seat).domain;
        domain.princess = Some(princess);
        domain.cards = cards.to_vec();
        self
    }

    fn kept(self, seat: Seat, cards: &[Card]) -> Self {
        self.with(|table| table.field_mut(seat).domain.kept = cards.to_vec())
    }

    fn coins(self, coins: u32) -> Self {
        self.with(|table| table.turn.chain.coins = coins)
    }

    fn stock(mut self, card: Card, count: u8) -> Self {
        let piles = &mut self.table.market.piles;
        let (_, stock) = piles.iter_mut().find(|(kind, _)| *kind == card).unwrap();
        *stock = count;
        self
    }

    /// Gives these answers, which must be legal.
    #[track_caller]
    fn then(mut self, answers: &[Answer]) -> Self {
        for &answer in answers {
            match self.table.answer_with_events(answer) {
                Ok(events) => self.events.extend(events),
                Err(illegal) => panic!("{answer:?} to {:?}: {illegal}", self.question()),
            }
        }
        self
    }

    #[track_caller]
    fn play(self, cards: &[Card]) -> Self {
        let plays: Vec<Answer> = cards.iter().copied().map(Play).collect();
        self.then(&plays)
    }

    /// The coins and the plays left.
    fn coins_left(&self) -> u32 {
        self.chain().coins()
    }

    fn coins_and_links(&self) -> (u32, u32) {
        (self.chain().coins(), self.chain().links())
    }

    /// The face-up cards of a deck, top first, with `None` for the others.
    fn showing(&self, seat: Seat) -> Vec<Option<Card>> {
        View::new(self, A).deck(seat).collect()
    }

    fn asking(&self) -> Seat {
        self.addressee(self.question().unwrap())
    }

    fn winner(&self) -> Option<(Option<Seat>, Victory)> {
        self.ending.map(|ending| (ending.winner, ending.by))
    }
}

impl Deref for Scene {
    type Target = Table;

    fn deref(&self) -> &Table {
        &self.table
    }
}
