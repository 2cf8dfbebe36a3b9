//! The variant in which the players choose their opening hands, and with them their seats.

use std::cmp::Reverse;

use super::{HAND_SIZE, Table, turns_at_start};
use crate::crown::card_set::count;
use crate::crown::step::Step;
use crate::crown::{Card, Event, Question, Seat};

impl Table {
    /// Everyone starts from a hand of Farming Villages, and may swap Apprentice Maids into it.
    pub(super) fn offer_opening_hands(&mut self) {
        self.pending.push(Step::TakeSeats);
        for index in (0..self.players.len()).rev() {
            let field = &mut self.players[index].field;
            let mut cards = Vec::from_iter(field.circulating_cards());
            // Farming Villages come first in the order of cards.
            cards.sort_unstable();
            let (hand, deck) = cards.split_at(HAND_SIZE.into());
            field.hand = hand.to_vec();
            for (entry, &card) in field.deck.iter_mut().zip(deck) {
                entry.card = card;
            }
            self.ask(Question::OpeningHand(Seat(index as u8)));
        }
    }

    pub(super) fn swap_in_maid(&mut self, seat: Seat) {
        let field = self.field_mut(seat);
        let village = field.hand.iter_mut().rfind(|card| **card == Card::FarmingVillage);
        let maid = field.deck.iter_mut().find(|entry| entry.card == Card::ApprenticeMaid);
        if let (Some(village), Some(maid)) = (village, maid) {
            std::mem::swap(village, &mut maid.card);
        }
    }

    /// The most Apprentice Maids go first. The players' own random seeds settle a tie.
    pub(super) fn take_seats(&mut self) {
        let mut chairs = Vec::from_iter(self.seats());
        chairs.sort_by_key(|&seat| {
            let field = self.field(seat);
            let maids = count(&field.hand, Card::ApprenticeMaid);
            (Reverse(maids), field.shuffle_seed)
        });
        self.players = chairs.iter().map(|chair| self.players[chair.index()].clone()).collect();
        self.chairs = chairs;
        for seat in self.seats() {
            self.players[seat.index()].turns = turns_at_start(seat);
            self.announce(Event::ShowedHand(seat, self.field(seat).hand.clone()));
        }
        self.announce(Event::TurnBegan(Seat(0)));
    }
}
