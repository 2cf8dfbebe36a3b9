//! Runs the pending steps until one of them needs an answer.

use super::Table;
use crate::crown::field::DeckCard;
use crate::crown::step::{self, OpponentEffect, Step, TurnEffect};
use crate::crown::{Card, Deed, Event, Flow, Question, Seat, Type};

/// Attacks on the hand spare anyone who holds fewer cards than this.
const FULL_HAND: usize = 5;
const GUARD_REVEALS: u8 = 3;
const CHARM_REVEALS: usize = 2;
const LOAN: u32 = 4;

impl Table {
    /// Puts a card's steps on the stack, last step first.
    pub(super) fn push_effect(&mut self, card: Card) {
        self.pending.extend(step::effect(card).iter().rev());
        if card.coins() > 0 {
            self.pending.push(Step::Coins(card));
        }
        if card.is(Type::Attack) {
            self.pending.push(Step::OfferDefense(card));
        }
    }

    pub(super) fn resolve(&mut self) {
        while let Some(step) = self.pending.pop() {
            if let Step::Ask(question) = step
                && self.options(question).count() > 1
                && self.ending.is_none()
            {
                return self.pending.push(step);
            }
            // If a step cannot be carried out in full, the rest of the card's effect is skipped.
            if self.ending.is_some() || self.run(step) == Flow::End {
                self.pending.clear();
            }
        }
    }

    fn run(&mut self, step: Step) -> Flow {
        let seat = self.turn.seat;
        match step {
            Step::Coins(Card::FarmingVillage) if self.turn.has_rich_villages => self.gain(2),
            Step::Coins(card) => self.gain(card.coins()),
            Step::Draw(count) => return self.draw(seat, count),
            Step::Ask(question) => return self.choose_unasked(question),
            Step::Grant(effect) => self.grant(effect),
            Step::OfferDefense(attack) => {
                for seat in self.opponents().rev() {
                    self.players[seat.index()].ramparts = 0;
                    self.ask(Question::Defend { seat, attack, refuge_shown: false });
                }
            }
            Step::EachOpponent(effect) => {
                self.pending
                    .extend(self.opponents().rev().map(|target| Step::Strike(target, effect)));
            }
            Step::Strike(target, effect) => self.strike(target, effect),
            Step::TakeCurse => return self.take_curse(seat),
            Step::TakeFaceUpRun => {
                while let Some(top) = self.own_mut().deck.pop_if(|top| top.face_up) {
                    self.put_in_hand(top.card);
                }
            }
            Step::RevealEveryTop => self.scout(),
            Step::DigUpTreasure => {
                if let Some(&bottom) = self.market.supply.first() {
                    self.report(seat, Deed::Revealed, bottom);
                    self.ask(Question::Treasure(bottom));
                }
            }
            Step::LookAtTop => {
                let count = 1 + self.count_earlier(|card| card.is(Type::Action));
                self.restock(seat, count);
                self.turn.looking_at = self.own_mut().lift(count);
                self.announce(Event::Looked(seat, self.turn.looking_at.len() as u8));
            }
            Step::CollectInterest => {
                let count = self.count_earlier(Card::earns_interest);
                self.gain(1 + count as u32);
            }
            Step::CleanUp => self.clean_up(),
            Step::TakeSeats => self.take_seats(),
        }
        Flow::Continue
    }

    /// Settles a question that has one answer or none.
    fn choose_unasked(&mut self, question: Question) -> Flow {
        match self.options(question).answers().next() {
            Some(only) => self.choose(question, only),
            None if question == Question::Sacrifice => return Flow::End,
            None => {}
        }
        Flow::Continue
    }

    fn grant(&mut self, effect: TurnEffect) {
        match effect {
            TurnEffect::RichVillages => self.turn.has_rich_villages = true,
            TurnEffect::Bribes => self.turn.may_bribe = true,
            TurnEffect::Delivery => self.turn.has_delivery = true,
            TurnEffect::Resupply => self.turn.resupplies = self.turn.resupplies.saturating_add(1),
            TurnEffect::Loan => self.turn.borrowed += LOAN,
        }
    }

    fn count_earlier(&self, counts: impl Fn(Card) -> bool) -> usize {
        self.turn.chain.earlier().iter().filter(|&&card| counts(card)).count()
    }

    fn scout(&mut self) {
        let active = self.turn.seat;
        let is_exposed = |&seat: &Seat| seat == active || self.players[seat.index()].ramparts == 0;
        let exposed: Vec<Seat> = self.clockwise().filter(is_exposed).collect();
        for &seat in &exposed {
            self.reveal(seat, 0);
        }
        self.pending.extend(exposed.into_iter().rev().map(|seat| Step::Ask(Question::Scout(seat))));
    }

    fn strike(&mut self, target: Seat, effect: OpponentEffect) {
        let ramparts = self.players[target.index()].ramparts;
        match effect {
            OpponentEffect::DiscardKept => self.ask(Question::Ram(target)),
            OpponentEffect::Gossip => self.ask(Question::Gossip(target)),
            OpponentEffect::DiscardTerritory if ramparts > 0 => {}
            OpponentEffect::DiscardTerritory => {
                self.force_discard(target, Question::Surrender(target))
            }
            OpponentEffect::DiscardDearCard => self.force_discard(target, Question::Flee(target)),
            OpponentEffect::Charm => self.charm(target),
            OpponentEffect::CurseToDiscard => {
                self.take_curse(target);
            }
            OpponentEffect::CurseUnderDeck => {
                let is_warded = self
                    .field(target)
                    .deck
                    .iter()
                    .any(|entry| entry.face_up && entry.card.is_curse());
                if !is_warded && self.market.curses > 0 {
                    self.market.curses -= 1;
                    self.put_under_deck(target, Card::Curse);
                }
            }
            OpponentEffect::SiftTop
                if self.field(target).deck.last().is_some_and(|top| top.face_up) => {}
            OpponentEffect::SiftTop => {
                let revealed = GUARD_REVEALS.saturating_sub(ramparts);
                self.restock(target, revealed.into());
                for depth in 0..revealed.into() {
                    self.reveal(target, depth);
                }
                self.ask(Question::Guard { target, revealed });
            }
        }
    }

    /// A seat with a full hand must discard a matching card, or show that it has none.
    fn force_discard(&mut self, target: Seat, question: Question) {
        if self.field(target).hand.len() < FULL_HAND {
            return;
        }
        if self.options(question).count() > 0 {
            self.ask(question);
        } else if self.events.is_some() {
            self.announce(Event::ShowedHand(target, self.field(target).hand.clone()));
        }
    }

    fn charm(&mut self, target: Seat) {
        let mut revealed = 0;
        while revealed < CHARM_REVEALS
            && let Some(card) = self.reveal(target, revealed)
        {
            revealed += 1;
            if card.is_curse() {
                break;
            }
        }
        for DeckCard { card, .. } in self.field_mut(target).lift(revealed).into_iter().rev() {
            if card.is_curse() || card.is(Type::Territory) {
                self.field_mut(target).deck.push(DeckCard::face_up(card));
            } else {
                self.put_in_discard(target, card);
                self.turn.charmed.insert(card);
            }
        }
    }
}
