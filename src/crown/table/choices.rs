//! What each answer to an effect's question does.

use super::Table;
use super::options::Development;
use crate::crown::card_set::take;
use crate::crown::field::DeckCard;
use crate::crown::step::{FEE, Step, TRADE_DRAWS, VENTURE_GAIN};
use crate::crown::{Answer, Card, CardSet, Deed, Question, Seat};

/// The most cards that a Library puts under the deck.
const LIBRARY_SHELVES: u8 = 2;
/// The coins that a Trading Ship gives, if its player chooses coins.
const TRADE_COINS: u32 = 2;

impl Table {
    /// Carries out a legal answer to any question but [`Question::Turn`].
    pub(super) fn choose(&mut self, question: Question, answer: Answer) {
        match answer {
            Answer::Pick(card) => self.pick(question, card),
            Answer::Coins => self.gain(TRADE_COINS),
            Answer::Draw => {
                let count = if question == Question::Trade { TRADE_DRAWS } else { 1 };
                self.pending.push(Step::Draw(count));
            }
            _ => self.decline(question),
        }
        if question == Question::Charm {
            self.turn.charmed = CardSet::EMPTY;
        }
    }

    /// Carries out [`Answer::Done`], which for most questions does nothing.
    fn decline(&mut self, question: Question) {
        match question {
            Question::Wish { discarded } => self.pending.push(Step::Draw(discarded)),
            Question::Treasure(_) => {
                let treasure = self.market.supply.remove(0);
                self.banish(treasure);
            }
            _ => {}
        }
    }

    fn pick(&mut self, question: Question, card: Card) {
        match question {
            Question::Turn | Question::Trade => {}
            Question::Contribute => self.contribute(card),
            Question::Wish { discarded } => self.wish(card, discarded),
            Question::Draft => self.draft(card),
            Question::Pawn => self.pawn(card),
            Question::Shelve { shelved } => self.shelve(card, shelved),
            Question::Develop => self.develop(card),
            Question::Imitate => self.imitate(card),
            Question::Venture => self.venture(card),
            Question::Discover { .. } => self.take_from_market(card, Deed::Acquired),
            Question::GazeDiscard => self.discard_looked_at(card),
            Question::GazeReturn { returned } => self.return_looked_at(card, returned),
            Question::Treasure(_) => self.take_treasure(card),
            Question::Deliver(_) => self.deliver(card),
            Question::Resupply => self.resupply(card),

            Question::Scout(target) => self.discard_top(target, card),
            Question::Ram(target) => self.discard_kept(target, card),
            Question::Charm => self.take_from_market(card, Deed::Acquired),
            Question::Sacrifice => self.banish_from_hand(card),
            Question::Guard { target, revealed } => self.leave_on_top(target, card, revealed),
            Question::Gossip(target) => self.discard_from_domain(target, card),

            Question::Maids { left } => self.take_maid(card, left),
            Question::Recruit { left } => self.recruit(card, left),
            Question::Study => self.study(card),
            Question::Fetch => self.fetch(card),

            Question::Defend { seat, attack, refuge_shown } => {
                let refuge_shown = refuge_shown || card == Card::Refuge;
                self.ask(Question::Defend { seat, attack, refuge_shown });
                self.defend(seat, card);
            }
            Question::Shelter(seat) => {
                self.move_from_hand_to_deck(seat, card);
                self.ask(question);
            }
            Question::Surrender(seat) | Question::Flee(seat) => self.discard_from_hand(seat, card),
            Question::OpeningHand(seat) => {
                self.swap_in_maid(seat);
                self.ask(question);
            }
        }
    }

    fn contribute(&mut self, card: Card) {
        self.pay(FEE);
        self.banish_from_hand(card);
    }

    fn wish(&mut self, card: Card, discarded: u8) {
        self.discard_from_hand(self.turn.seat, card);
        self.ask(Question::Wish { discarded: discarded.saturating_add(1) });
    }

    fn draft(&mut self, card: Card) {
        self.pay(FEE);
        take(&mut self.own_mut().discard, card);
        self.put_on_deck(self.turn.seat, card);
        self.ask(Question::Draft);
    }

    fn pawn(&mut self, card: Card) {
        self.discard_from_hand(self.turn.seat, card);
        self.gain(1);
        self.ask(Question::Pawn);
    }

    fn shelve(&mut self, card: Card, shelved: u8) {
        take(&mut self.own_mut().discard, card);
        self.put_under_deck(self.turn.seat, card);
        if shelved < LIBRARY_SHELVES - 1 {
            self.ask(Question::Shelve { shelved: shelved + 1 });
        }
    }

    fn develop(&mut self, card: Card) {
        let Some(Development { price, becomes }) = Development::of(card) else { return };
        self.pay(price);
        self.banish_from_hand(card);
        if self.market.take(becomes) {
            self.put_in_hand(becomes);
        }
    }

    fn imitate(&mut self, card: Card) {
        self.report(self.turn.seat, Deed::Imitated, card);
        self.push_effect(card);
    }

    fn venture(&mut self, card: Card) {
        self.pay(FEE);
        self.banish_from_hand(card);
        self.ask(Question::Discover { max_cost: card.cost() + VENTURE_GAIN });
    }

    fn discard_looked_at(&mut self, card: Card) {
        self.take_looked_at(card);
        self.put_in_discard(self.turn.seat, card);
        self.ask(Question::GazeDiscard);
    }

    /// Puts a card back in the deck, under those that have been `returned` before it.
    fn return_looked_at(&mut self, card: Card, returned: u8) {
        let entry = self.take_looked_at(card);
        let deck = &mut self.own_mut().deck;
        let index = deck.len().saturating_sub(returned.into());
        deck.insert(index, entry);
        self.ask(Question::GazeReturn { returned: returned.saturating_add(1) });
    }

    fn take_looked_at(&mut self, card: Card) -> DeckCard {
        let cards = &mut self.turn.looking_at;
        let index = cards.iter().position(|entry| entry.card == card);
        cards.remove(index.expect("only cards being looked at are offered"))
    }

    /// Acquires the bottom card of the supply.
    fn take_treasure(&mut self, card: Card) {
        self.market.supply.remove(0);
        self.own_mut().discard.push(card);
        self.report(self.turn.seat, Deed::Acquired, card);
    }

    /// Moves the card just bought from the discard pile to the bottom of the deck.
    fn deliver(&mut self, card: Card) {
        self.own_mut().discard.pop();
        self.put_under_deck(self.turn.seat, card);
    }

    fn resupply(&mut self, card: Card) {
        take(&mut self.turn.chain.played, card);
        self.put_on_deck(self.turn.seat, card);
    }

    fn discard_top(&mut self, target: Seat, card: Card) {
        self.field_mut(target).deck.pop();
        self.put_in_discard(target, card);
    }

    fn discard_kept(&mut self, target: Seat, card: Card) {
        take(&mut self.field_mut(target).domain.kept, card);
        self.put_in_discard(target, card);
    }

    /// Leaves one of the cards that a Royal Guard has revealed on the deck, and discards the rest.
    fn leave_on_top(&mut self, target: Seat, card: Card, revealed: u8) {
        let lifted = self.field_mut(target).lift(revealed.into());
        let mut others: Vec<Card> = lifted.iter().map(|entry| entry.card).collect();
        take(&mut others, card);
        self.field_mut(target).deck.push(DeckCard::face_up(card));
        for other in others {
            self.put_in_discard(target, other);
        }
    }

    fn discard_from_domain(&mut self, target: Seat, card: Card) {
        take(&mut self.field_mut(target).domain.cards, card);
        self.put_in_discard(target, card);
        self.check_points(target);
    }

    fn take_maid(&mut self, maid: Card, left: u8) {
        self.take_from_market(maid, Deed::Acquired);
        if left > 1 {
            self.ask(Question::Maids { left: left - 1 });
        }
    }

    fn recruit(&mut self, card: Card, left: u8) {
        self.take_from_market(card, Deed::Acquired);
        if left > 1 {
            self.ask(Question::Recruit { left: left - 1 });
        }
    }

    fn study(&mut self, card: Card) {
        self.discard_from_hand(self.turn.seat, card);
        self.ask(Question::Fetch);
    }

    fn fetch(&mut self, card: Card) {
        take(&mut self.own_mut().discard, card);
        self.put_in_hand(card);
    }

    /// Shows a defense. A Rampart can be shown against anything, but it only stops Military
    /// attacks.
    fn defend(&mut self, seat: Seat, card: Card) {
        self.report(seat, Deed::Defended, card);
        match card {
            Card::Rampart => self.players[seat.index()].ramparts += 1,
            Card::Refuge => self.ask(Question::Shelter(seat)),
            // The only other defense is the Magic Talisman.
            _ => self.move_from_hand_to_deck(seat, card),
        }
    }

    fn move_from_hand_to_deck(&mut self, seat: Seat, card: Card) {
        take(&mut self.field_mut(seat).hand, card);
        self.put_on_deck(seat, card);
    }
}
