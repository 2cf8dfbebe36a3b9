//! The steps that reach the opponents' cards.
//!
//! The pending steps are a stack, so steps for several seats are pushed in reverse to be run
//! clockwise.

use super::Table;
use crate::crown::field::DeckCard;
use crate::crown::step::{FULL_HAND, OpponentEffect, Step};
use crate::crown::{Card, Event, Question, Seat, Type};

/// The cards that a Royal Guard reveals of a deck with no Rampart before it.
const GUARD_REVEALS: u8 = 3;
/// The most cards that a Glamour Witch reveals of each deck.
const CHARM_REVEALS: usize = 2;

impl Table {
    pub(super) fn offer_defense(&mut self, attack: Card) {
        for seat in self.opponents().rev() {
            self.players[seat.index()].ramparts = 0;
            self.ask(Question::Defend { seat, attack, refuge_shown: false });
        }
    }

    /// Reveals the top of the attacker's deck and of each deck with no Rampart before it, and
    /// then asks about each in turn.
    pub(super) fn scout(&mut self) {
        let is_exposed = |&seat: &Seat| seat == self.turn.seat || self.ramparts_shown(seat) == 0;
        let exposed: Vec<Seat> = self.clockwise().filter(is_exposed).collect();
        for &seat in &exposed {
            self.reveal(seat, 0);
        }
        for &seat in exposed.iter().rev() {
            self.ask(Question::Scout(seat));
        }
    }

    pub(super) fn strike_each_opponent(&mut self, effect: OpponentEffect) {
        for target in self.opponents().rev() {
            self.pending.push(Step::Strike(target, effect));
        }
    }

    pub(super) fn strike(&mut self, target: Seat, effect: OpponentEffect) {
        match effect {
            OpponentEffect::DiscardKept => self.ask(Question::Ram(target)),
            OpponentEffect::Gossip => self.ask(Question::Gossip(target)),
            OpponentEffect::DiscardTerritory => {
                if self.ramparts_shown(target) == 0 {
                    self.force_discard(target, Question::Surrender(target));
                }
            }
            OpponentEffect::DiscardDearCard => self.force_discard(target, Question::Flee(target)),
            OpponentEffect::Charm => self.charm(target),
            OpponentEffect::CurseToDiscard => {
                self.take_curse(target);
            }
            OpponentEffect::CurseUnderDeck => self.curse_under_deck(target),
            OpponentEffect::SiftTop => self.sift_top(target),
        }
    }

    fn ramparts_shown(&self, seat: Seat) -> u8 {
        self.players[seat.index()].ramparts
    }

    /// A seat with a full hand must discard a matching card, or show that it has none.
    fn force_discard(&mut self, target: Seat, question: Question) {
        if self.field(target).hand.len() < FULL_HAND {
            return;
        }
        if self.options(question).count() > 0 {
            self.ask(question);
        } else if self.events.is_some() {
            // The hand is copied only if somebody will see the event.
            self.announce(Event::ShowedHand(target, self.field(target).hand.clone()));
        }
    }

    /// Puts a Curse under a deck, unless one lies face up in it already.
    fn curse_under_deck(&mut self, target: Seat) {
        let deck = &self.field(target).deck;
        let is_warded = deck.iter().any(|entry| entry.face_up && entry.card.is_curse());
        if !is_warded && self.market.curses > 0 {
            self.market.curses -= 1;
            self.put_under_deck(target, Card::Curse);
        }
    }

    /// Carries out the Royal Guard's attack, which spares a deck whose top lies face up. Each
    /// Rampart shown saves one card from being revealed.
    fn sift_top(&mut self, target: Seat) {
        if self.field(target).face_up_top().is_some() {
            return;
        }
        let revealed = GUARD_REVEALS.saturating_sub(self.ramparts_shown(target));
        self.restock(target, revealed.into());
        for depth in 0..revealed.into() {
            self.reveal(target, depth);
        }
        self.ask(Question::Guard { target, revealed });
    }

    /// Carries out the Glamour Witch's attack. The revealing stops at a Curse, and of the revealed
    /// cards only Curses and territories stay on the deck.
    fn charm(&mut self, target: Seat) {
        let mut revealed = 0;
        for depth in 0..CHARM_REVEALS {
            let Some(card) = self.reveal(target, depth) else { break };
            revealed += 1;
            if card.is_curse() {
                break;
            }
        }
        let lifted = self.field_mut(target).lift(revealed);
        for DeckCard { card, .. } in lifted.into_iter().rev() {
            if card.is_curse() || card.is(Type::Territory) {
                self.field_mut(target).deck.push(DeckCard::face_up(card));
            } else {
                self.put_in_discard(target, card);
                self.turn.charmed.insert(card);
            }
        }
    }
}
