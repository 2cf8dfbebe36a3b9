//! The small moves that effects are made of. Each one records its own event.

use super::Table;
use crate::crown::card_set::take;
use crate::crown::field::DeckCard;
use crate::crown::step::Step;
use crate::crown::{Card, Deed, Event, Flow, Question, Seat};

impl Table {
    /// Records an event, if the caller of the answer wants events.
    pub(super) fn announce(&mut self, event: Event) {
        if let Some(events) = &mut self.events {
            events.push(event);
        }
    }

    pub(super) fn report(&mut self, seat: Seat, deed: Deed, card: Card) {
        self.announce(Event::Did(seat, deed, card));
    }

    pub(super) fn ask(&mut self, question: Question) {
        self.pending.push(Step::Ask(question));
    }

    /// Gains coins. They pay off any debt first, and the rest go to the chain.
    pub(super) fn gain(&mut self, coins: u32) {
        let debt = &mut self.players[self.turn.seat.index()].debt;
        let repaid = coins.min(*debt);
        *debt -= repaid;
        self.turn.chain.coins += coins - repaid;
        self.announce(Event::Gained(self.turn.seat, coins - repaid));
    }

    pub(super) fn pay(&mut self, coins: u32) {
        self.turn.chain.coins -= coins;
    }

    pub(super) fn restock(&mut self, seat: Seat, needed: usize) {
        if self.field_mut(seat).restock(needed) {
            self.announce(Event::Shuffled(seat));
        }
    }

    /// Draws cards. If there are too few, it draws those and the effect ends.
    pub(super) fn draw(&mut self, seat: Seat, count: u8) -> Flow {
        self.restock(seat, count.into());
        let drawn = self.field_mut(seat).draw(count.into()) as u8;
        if drawn > 0 {
            self.announce(Event::Drew(seat, drawn));
        }
        if drawn == count { Flow::Continue } else { Flow::End }
    }

    /// Turns face up the card that has `depth` cards above it.
    pub(super) fn reveal(&mut self, seat: Seat, depth: usize) -> Option<Card> {
        self.restock(seat, depth + 1);
        let entry = self.field_mut(seat).deck.iter_mut().nth_back(depth)?;
        entry.face_up = true;
        let card = entry.card;
        self.report(seat, Deed::Revealed, card);
        Some(card)
    }

    /// Gives a seat a Curse. If none is left, the effect ends.
    pub(super) fn take_curse(&mut self, seat: Seat) -> Flow {
        if self.market.curses == 0 {
            return Flow::End;
        }
        self.market.curses -= 1;
        self.field_mut(seat).discard.push(Card::Curse);
        self.report(seat, Deed::Acquired, Card::Curse);
        Flow::Continue
    }

    /// Moves a market card to the discard pile, whether it was `Bought` or `Acquired`.
    pub(super) fn take_from_market(&mut self, card: Card, how: Deed) {
        if self.market.take(card) {
            self.own_mut().discard.push(card);
            self.report(self.turn.seat, how, card);
            self.check_judgement();
        }
    }

    pub(super) fn discard_from_hand(&mut self, seat: Seat, card: Card) {
        take(&mut self.field_mut(seat).hand, card);
        self.put_in_discard(seat, card);
    }

    pub(super) fn banish_from_hand(&mut self, card: Card) {
        take(&mut self.own_mut().hand, card);
        self.banish(card);
    }

    // The methods below place a card that the caller has already taken from somewhere.

    pub(super) fn banish(&mut self, card: Card) {
        self.market.outskirts.push(card);
        self.report(self.turn.seat, Deed::Banished, card);
    }

    pub(super) fn put_in_discard(&mut self, seat: Seat, card: Card) {
        self.field_mut(seat).discard.push(card);
        self.report(seat, Deed::Discarded, card);
    }

    pub(super) fn put_in_hand(&mut self, card: Card) {
        self.own_mut().hand.push(card);
        self.report(self.turn.seat, Deed::TookIntoHand, card);
    }

    pub(super) fn put_on_deck(&mut self, seat: Seat, card: Card) {
        self.field_mut(seat).deck.push(DeckCard::face_up(card));
        self.report(seat, Deed::PutOnDeck, card);
    }

    pub(super) fn put_under_deck(&mut self, seat: Seat, card: Card) {
        self.field_mut(seat).deck.insert(0, DeckCard::face_up(card));
        self.report(seat, Deed::PutUnderDeck, card);
    }
}
