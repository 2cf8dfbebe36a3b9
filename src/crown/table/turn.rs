//! A turn: what each act in it does, and how it ends.

use super::{HAND_SIZE, Phase, Table, Turn};
use crate::crown::card_set::take;
use crate::crown::step::{OpponentEffect, Step};
use crate::crown::{Answer, Card, Chain, Deed, Event, Place, Question, Type};

const FOUNDING_TERRITORIES: usize = 3;

impl Table {
    /// Carries out a legal answer to [`Question::Turn`].
    pub(super) fn act(&mut self, answer: Answer) {
        let seat = self.turn.seat;
        self.pay(self.price(seat, answer));
        match answer {
            Answer::Play(card) => {
                take(&mut self.own_mut().hand, card);
                self.turn.chain.attach(card);
                self.report(seat, Deed::Played, card);
                self.push_effect(card);
            }
            Answer::Keep(card) => {
                take(&mut self.own_mut().hand, card);
                self.own_mut().domain.kept.push(card);
                self.turn.just_kept.insert(card);
                self.report(seat, Deed::Kept, card);
            }
            Answer::Recall(card) => {
                take(&mut self.own_mut().domain.kept, card);
                self.own_mut().hand.push(card);
                self.report(seat, Deed::Recalled, card);
            }
            Answer::Use(card) => self.use_ability(card),
            Answer::Buy(card) => {
                self.take_from_market(card, Deed::Bought);
                self.after_purchase(card);
            }
            Answer::Bribe(owner, place, card) => {
                let field = self.field_mut(owner);
                match place {
                    Place::Discard => take(&mut field.discard, card),
                    Place::DeckTop => field.deck.pop().is_some(),
                    Place::Kept => take(&mut field.domain.kept, card),
                };
                self.own_mut().discard.push(card);
                self.report(owner, Deed::LostToBribe, card);
                self.report(seat, Deed::Bought, card);
                self.after_purchase(card);
            }
            Answer::Back(princess) => self.back(princess),
            Answer::Set(card) => {
                self.turn.phase = Phase::Setting;
                take(&mut self.own_mut().hand, card);
                self.own_mut().domain.cards.push(card);
                self.report(seat, Deed::Set, card);
                self.check_points(seat);
                if card == Card::GossipyDuchess {
                    self.pending.push(Step::EachOpponent(OpponentEffect::Gossip));
                }
            }
            _ => self.end_turn(),
        }
    }

    fn use_ability(&mut self, card: Card) {
        self.report(self.turn.seat, Deed::Used, card);
        match card {
            Card::CurseWitch => {
                self.banish_from_hand(card);
                self.pending.push(Step::EachOpponent(OpponentEffect::CurseToDiscard));
            }
            Card::ImperialEstate => {
                self.turn.estates_used += 1;
                let counters = &mut self.own_mut().domain.estate_counters;
                *counters = counters.saturating_add(1);
                self.check_points(self.turn.seat);
            }
            Card::Bergamotte => {
                self.turn.has_studied = true;
                self.ask(Question::Study);
            }
            _ => {
                self.own_mut().domain.twin_counters -= 1;
                self.turn.has_extra_coming = true;
            }
        }
    }

    fn after_purchase(&mut self, card: Card) {
        self.turn.phase = Phase::Buying;
        if self.turn.has_delivery {
            self.ask(Question::Deliver(card));
        }
    }

    /// The territories that would move to the domain with this princess.
    pub(super) fn founding_territories(&self, princess: Card) -> Vec<Card> {
        let moves = |card: &Card| {
            card.is(Type::Territory) && (princess, *card) != (Card::Flammaria, Card::FarmingVillage)
        };
        let mut territories: Vec<Card> =
            self.turn.chain.played.iter().copied().filter(moves).collect();
        territories.sort_by_key(|card| std::cmp::Reverse(card.cost()));
        territories.truncate(FOUNDING_TERRITORIES);
        territories
    }

    /// Nothing can follow a backing, so it ends the turn.
    fn back(&mut self, princess: Card) {
        let backed_by_others =
            self.players.iter().filter_map(|player| player.field.domain.princess).count();
        let territories = self.founding_territories(princess);
        for &territory in &territories {
            take(&mut self.turn.chain.played, territory);
        }
        self.market.princesses = self.market.princesses - princess.into();
        let domain = &mut self.own_mut().domain;
        (domain.princess, domain.cards) = (Some(princess), territories);
        self.report(self.turn.seat, Deed::Backed, princess);
        self.end_turn();
        match princess {
            Card::Laolily => self.ask(Question::Maids { left: 5 }),
            Card::Flammaria => self.ask(Question::Recruit { left: 2 }),
            Card::LainAndShion => self.own_mut().domain.twin_counters = backed_by_others as u8 + 1,
            _ => {}
        }
    }

    fn end_turn(&mut self) {
        self.pending.push(Step::CleanUp);
        (0..self.turn.resupplies).for_each(|_| self.ask(Question::Resupply));
    }

    pub(super) fn clean_up(&mut self) {
        let seat = self.turn.seat;
        let player = &mut self.players[seat.index()];
        player.field.discard.append(&mut self.turn.chain.played);
        player.field.discard.append(&mut player.field.hand);
        player.debt += self.turn.borrowed;
        self.draw(seat, HAND_SIZE);
        while let Some(card) = self.market.turn_up() {
            self.announce(Event::Stocked(card));
        }
        let is_extra = self.turn.has_extra_coming;
        let next = if is_extra { seat } else { self.opponents().next().unwrap_or(seat) };
        // The emptied list is passed on, which saves the simulator an allocation each turn.
        let chain = Chain { played: std::mem::take(&mut self.turn.chain.played), ..Chain::new() };
        self.turn = Turn { is_extra, chain, ..Turn::new(next) };
        if is_extra {
            return self.announce(Event::ExtraTurnBegan(next));
        }
        self.check_coronation(next);
        if self.ending.is_none() {
            self.players[next.index()].turns += 1;
            self.announce(Event::TurnBegan(next));
        }
    }
}
