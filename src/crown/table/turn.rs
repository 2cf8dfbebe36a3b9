//! A turn: what each act in it does, and how it ends.

use std::cmp::Reverse;

use super::{HAND_SIZE, Phase, Table, Turn};
use crate::crown::card_set::take;
use crate::crown::step::{OpponentEffect, Step};
use crate::crown::{Answer, Card, Chain, Deed, Event, Place, Question, Seat, Type};

/// The most territories that move to the domain with a princess.
pub const FOUNDING_TERRITORIES: usize = 3;
/// The most Royal Maids that Laolily acquires.
const LAOLILY_MAIDS: u8 = 5;
/// The most cards that Flammaria acquires.
const FLAMMARIA_RECRUITS: u8 = 2;

/// The territories that move to the domain with a princess: the dearest three that were played.
pub fn founding_territories(played: &[Card], princess: Card) -> Vec<Card> {
    let mut territories: Vec<Card> =
        played.iter().copied().filter(|card| card.is(Type::Territory)).collect();
    if princess == Card::Flammaria {
        territories.retain(|&card| card != Card::FarmingVillage);
    }
    territories.sort_by_key(|card| Reverse(card.cost()));
    territories.truncate(FOUNDING_TERRITORIES);
    territories
}

impl Table {
    /// Carries out a legal answer to [`Question::Turn`].
    pub(super) fn act(&mut self, answer: Answer) {
        self.pay(self.price(self.turn.seat, answer));
        match answer {
            Answer::Play(card) => self.play(card),
            Answer::Keep(card) => self.keep(card),
            Answer::Recall(card) => self.recall(card),
            Answer::Use(card) => self.use_ability(card),
            Answer::Buy(card) => self.buy(card),
            Answer::Bribe(owner, place, card) => self.bribe(owner, place, card),
            Answer::Back(princess) => self.back(princess),
            Answer::Set(card) => self.set_in_domain(card),
            // The only other legal answer is `Done`.
            _ => self.end_turn(),
        }
    }

    fn play(&mut self, card: Card) {
        take(&mut self.own_mut().hand, card);
        self.turn.chain.attach(card);
        self.report(self.turn.seat, Deed::Played, card);
        self.push_effect(card);
    }

    fn keep(&mut self, card: Card) {
        take(&mut self.own_mut().hand, card);
        self.own_mut().domain.kept.push(card);
        self.turn.just_kept.insert(card);
        self.report(self.turn.seat, Deed::Kept, card);
    }

    fn recall(&mut self, card: Card) {
        take(&mut self.own_mut().domain.kept, card);
        self.own_mut().hand.push(card);
        self.report(self.turn.seat, Deed::Recalled, card);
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
            // The only other ability is that of the Twins.
            _ => {
                self.own_mut().domain.twin_counters -= 1;
                self.turn.has_extra_coming = true;
            }
        }
    }

    fn buy(&mut self, card: Card) {
        self.take_from_market(card, Deed::Bought);
        self.after_purchase(card);
    }

    fn bribe(&mut self, owner: Seat, place: Place, card: Card) {
        let field = self.field_mut(owner);
        match place {
            Place::Discard => {
                take(&mut field.discard, card);
            }
            Place::DeckTop => {
                field.deck.pop();
            }
            Place::Kept => {
                take(&mut field.domain.kept, card);
            }
        }
        self.own_mut().discard.push(card);
        self.report(owner, Deed::LostToBribe, card);
        self.report(self.turn.seat, Deed::Bought, card);
        self.after_purchase(card);
    }

    fn after_purchase(&mut self, card: Card) {
        self.turn.phase = Phase::Buying;
        if self.turn.has_delivery {
            self.ask(Question::Deliver(card));
        }
    }

    fn set_in_domain(&mut self, card: Card) {
        self.turn.phase = Phase::Setting;
        take(&mut self.own_mut().hand, card);
        self.own_mut().domain.cards.push(card);
        self.report(self.turn.seat, Deed::Set, card);
        self.check_points(self.turn.seat);
        if card == Card::GossipyDuchess {
            self.pending.push(Step::EachOpponent(OpponentEffect::Gossip));
        }
    }

    /// Backs a princess. Nothing can follow a backing, so it ends the turn.
    fn back(&mut self, princess: Card) {
        let backed_by_others =
            self.players.iter().filter_map(|player| player.field.domain.princess).count();
        let territories = founding_territories(&self.turn.chain.played, princess);
        for &territory in &territories {
            take(&mut self.turn.chain.played, territory);
        }
        self.market.princesses.remove(princess);
        let domain = &mut self.own_mut().domain;
        domain.princess = Some(princess);
        domain.cards = territories;
        self.report(self.turn.seat, Deed::Backed, princess);

        // Her question goes on the stack after the end of the turn, so that it is asked first.
        self.end_turn();
        match princess {
            Card::Laolily => self.ask(Question::Maids { left: LAOLILY_MAIDS }),
            Card::Flammaria => self.ask(Question::Recruit { left: FLAMMARIA_RECRUITS }),
            Card::LainAndShion => self.own_mut().domain.twin_counters = backed_by_others as u8 + 1,
            _ => {}
        }
    }

    fn end_turn(&mut self) {
        // The last step to be pushed is the first to be taken, so the cleaning up comes last.
        self.pending.push(Step::CleanUp);
        for _ in 0..self.turn.resupplies {
            self.ask(Question::Resupply);
        }
    }

    pub(super) fn clean_up(&mut self) {
        let seat = self.turn.seat;
        let player = &mut self.players[seat.index()];
        player.field.discard.append(&mut self.turn.chain.played);
        player.field.discard.append(&mut player.field.hand);
        player.debt += self.turn.borrowed;
        self.draw(seat, HAND_SIZE);
        while self.market.needs_card() {
            let card = self.market.turn_up();
            self.announce(Event::Stocked(card));
        }
        if self.turn.has_extra_coming {
            self.begin_extra_turn();
        } else {
            self.pass_turn_on();
        }
    }

    fn begin_extra_turn(&mut self) {
        let seat = self.turn.seat;
        self.reset_turn(seat);
        self.turn.is_extra = true;
        self.announce(Event::ExtraTurnBegan(seat));
    }

    fn pass_turn_on(&mut self) {
        let next = self.opponents().next().unwrap_or(self.turn.seat);
        self.reset_turn(next);
        self.check_coronation(next);
        if self.ending.is_none() {
            self.players[next.index()].turns += 1;
            self.announce(Event::TurnBegan(next));
        }
    }

    fn reset_turn(&mut self, seat: Seat) {
        // The emptied list is passed on, which saves the simulator an allocation each turn.
        let played = std::mem::take(&mut self.turn.chain.played);
        let chain = Chain { played, ..Chain::new() };
        self.turn = Turn { chain, ..Turn::new(seat) };
    }
}
