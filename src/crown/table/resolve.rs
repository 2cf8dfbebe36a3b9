//! Runs the pending steps until one of them needs an answer.

use super::Table;
use crate::crown::step::{self, Step, TurnEffect};
use crate::crown::{Card, Deed, Event, Flow, Question, Type};

/// The debt that each Moneylender leaves.
const LOAN: u32 = 4;
/// The coins that a Farming Village gives after Slash-and-Burn Farming.
const RICH_VILLAGE_COINS: u32 = 2;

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

    /// Runs steps until the stack is empty, or has a question with several answers on top.
    pub(super) fn resolve(&mut self) {
        while let Some(&step) = self.pending.last() {
            if self.ending.is_some() {
                self.pending.clear();
                return;
            }
            if self.needs_answer(step) {
                return;
            }
            self.pending.pop();
            // If a step cannot be carried out in full, the rest of the card's effect is skipped.
            if self.run(step) == Flow::End {
                self.pending.clear();
            }
        }
    }

    fn needs_answer(&self, step: Step) -> bool {
        matches!(step, Step::Ask(question) if self.options(question).count() > 1)
    }

    fn run(&mut self, step: Step) -> Flow {
        match step {
            // These three steps can fail.
            Step::Draw(count) => return self.draw(self.turn.seat, count),
            Step::Ask(question) => return self.choose_unasked(question),
            Step::TakeCurse => return self.take_curse(self.turn.seat),

            Step::Coins(card) => self.gain_printed_coins(card),
            Step::Grant(effect) => self.grant(effect),
            Step::OfferDefense(attack) => self.offer_defense(attack),
            Step::EachOpponent(effect) => self.strike_each_opponent(effect),
            Step::Strike(target, effect) => self.strike(target, effect),
            Step::TakeFaceUpRun => self.take_face_up_run(),
            Step::RevealEveryTop => self.scout(),
            Step::DigUpTreasure => self.dig_up_treasure(),
            Step::LookAtTop => self.look_at_top(),
            Step::CollectInterest => self.collect_interest(),
            Step::CleanUp => self.clean_up(),
            Step::TakeSeats => self.take_seats(),
        }
        Flow::Continue
    }

    /// Settles a question that has one answer or none.
    fn choose_unasked(&mut self, question: Question) -> Flow {
        if let Some(only) = self.options(question).answers().next() {
            self.choose(question, only);
        } else if question == Question::Sacrifice {
            // A Curse Witch with nothing to banish curses nobody.
            return Flow::End;
        }
        Flow::Continue
    }

    fn gain_printed_coins(&mut self, card: Card) {
        if card == Card::FarmingVillage && self.turn.has_rich_villages {
            self.gain(RICH_VILLAGE_COINS);
        } else {
            self.gain(card.coins());
        }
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

    fn take_face_up_run(&mut self) {
        while let Some(top) = self.own_mut().deck.pop_if(|top| top.face_up) {
            self.put_in_hand(top.card);
        }
    }

    fn dig_up_treasure(&mut self) {
        if let Some(&bottom) = self.market.supply.first() {
            self.report(self.turn.seat, Deed::Revealed, bottom);
            self.ask(Question::Treasure(bottom));
        }
    }

    fn look_at_top(&mut self) {
        let seat = self.turn.seat;
        let count = 1 + self.count_earlier(|card| card.is(Type::Action));
        self.restock(seat, count);
        self.turn.looking_at = self.own_mut().lift(count);
        self.announce(Event::Looked(seat, self.turn.looking_at.len() as u8));
    }

    fn collect_interest(&mut self) {
        let coins = 1 + self.count_earlier(Card::earns_interest);
        self.gain(coins as u32);
    }

    /// How many such cards were played before the one that is being resolved.
    fn count_earlier(&self, counts: impl Fn(Card) -> bool) -> usize {
        self.turn.chain.earlier().iter().filter(|&&card| counts(card)).count()
    }
}
