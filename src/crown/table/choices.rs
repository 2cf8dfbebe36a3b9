//! The questions that effects ask: what can be answered, and what each answer does.

use super::Table;
use crate::crown::card_set::{count, take};
use crate::crown::field::DeckCard;
use crate::crown::step::Step;
use crate::crown::{Answer, Card, CardSet, Deed, Question, Seat, Type};

const LIBRARY_SHELVES: u8 = 2;
const RECRUIT_COST: u32 = 5;
/// How much dearer the Adventurer's find may be than what was given up.
const VENTURE_GAIN: u32 = 2;

/// The legal answers to one question.
#[derive(Clone, Copy)]
pub struct Options {
    pub cards: CardSet,
    pub others: &'static [Answer],
}

impl Options {
    pub fn count(self) -> usize {
        self.cards.len() + self.others.len()
    }

    pub fn answers(self) -> impl Iterator<Item = Answer> {
        self.cards.iter().map(Answer::Pick).chain(self.others.iter().copied())
    }

    pub fn allow(self, answer: Answer) -> bool {
        match answer {
            Answer::Pick(card) => self.cards.contains(card),
            other => self.others.contains(&other),
        }
    }
}

/// City Development's price for trading this territory up, and what it becomes.
fn development(card: Card) -> Option<(u32, Card)> {
    match card {
        Card::FarmingVillage => Some((1, Card::City)),
        Card::City => Some((2, Card::LargeCity)),
        _ => None,
    }
}

fn kinds(cards: &[DeckCard]) -> CardSet {
    cards.iter().map(|entry| entry.card).collect()
}

impl Table {
    pub(super) fn options(&self, question: Question) -> Options {
        let must = |cards| Options { cards, others: &[] };
        let may = |cards| Options { cards, others: &[Answer::Done] };
        let coins = self.turn.chain.coins;
        let for_a_coin = |cards| may(if coins > 0 { cards } else { CardSet::EMPTY });
        let field = self.field(self.addressee(question));
        let hand = CardSet::of(&field.hand);
        let discard = || CardSet::of(&field.discard);
        let market_up_to = |cost| self.market.on_sale().keeping(|card| card.cost() <= cost);
        let (actions, curses) = (Type::Action.cards(), Type::Calamity.cards());
        match question {
            Question::Turn => must(CardSet::EMPTY),
            Question::Trade => {
                Options { cards: CardSet::EMPTY, others: &[Answer::Draw, Answer::Coins] }
            }
            Question::Contribute => for_a_coin(hand),
            Question::Wish { .. } | Question::Pawn => may(hand),
            Question::Draft => for_a_coin(discard() - Type::Territory.cards()),
            Question::Shelve { shelved } => {
                let others: &[_] =
                    if shelved == 0 { &[Answer::Draw, Answer::Done] } else { &[Answer::Done] };
                Options { cards: discard() - Type::Succession.cards(), others }
            }
            Question::Develop => {
                may(hand.keeping(|card| development(card).is_some_and(|(price, _)| price <= coins)))
            }
            Question::Imitate => must((discard() & actions) - Card::Shinobi.into()),
            Question::Venture => for_a_coin(hand - curses),
            Question::Discover { max_cost } => must(market_up_to(max_cost)),
            Question::GazeDiscard => may(kinds(&self.turn.looking_at)),
            Question::GazeReturn { .. } => must(kinds(&self.turn.looking_at)),
            Question::Treasure(card) | Question::Deliver(card) => may(card.into()),
            Question::Resupply => {
                may((CardSet::of(&self.turn.chain.played) & actions) - Card::SupplyUnit.into())
            }

            Question::Scout(target) => may(kinds(self.field(target).top(1))),
            Question::Ram(target) => must(CardSet::of(&self.field(target).domain.kept)),
            Question::Charm => may(self.turn.charmed & self.market.on_sale()),
            Question::Sacrifice => must(hand.keeping(|card| card.cost() >= 2)),
            Question::Guard { target, revealed } => {
                must(kinds(self.field(target).top(revealed.into())))
            }
            Question::Gossip(target) => {
                let exposed = CardSet::of(&[Card::RoyalMaid, Card::Senator, Card::Duke]);
                must(CardSet::of(&self.field(target).domain.cards) & exposed)
            }

            Question::Maids { .. } => may(self.market.on_sale() & Card::RoyalMaid.into()),
            Question::Recruit { .. } => may(market_up_to(RECRUIT_COST)),
            Question::Study => must(hand - curses),
            Question::Fetch => must(discard() & actions),

            Question::Defend { seat, refuge_shown, .. } => may(self.defenses(seat, refuge_shown)),
            Question::Shelter(_) => may(hand & (actions | Type::Succession.cards())),
            Question::Surrender(_) => must(hand & Type::Territory.cards()),
            Question::Flee(_) => must(hand.keeping(|card| card.cost() >= 5)),
            Question::OpeningHand(_) => may(kinds(&field.deck) & Card::ApprenticeMaid.into()),
        }
    }

    /// Each Rampart can be shown once. Refuge is offered once, since a second would add nothing.
    fn defenses(&self, seat: Seat, refuge_shown: bool) -> CardSet {
        let field = self.field(seat);
        let held =
            (CardSet::of(&field.hand) | CardSet::of(&field.domain.kept)) & Type::Defense.cards();
        held.keeping(|card| match card {
            Card::Rampart => {
                count(&field.hand, card) + count(&field.domain.kept, card)
                    > self.players[seat.index()].ramparts.into()
            }
            Card::Refuge => !refuge_shown,
            _ => true,
        })
    }

    /// Carries out a legal answer.
    pub(super) fn choose(&mut self, question: Question, answer: Answer) {
        match (question, answer) {
            (_, Answer::Pick(card)) => self.pick(question, card),
            (_, Answer::Coins) => self.gain(2),
            (Question::Trade, Answer::Draw) => self.pending.push(Step::Draw(2)),
            (_, Answer::Draw) => self.pending.push(Step::Draw(1)),
            (Question::Wish { discarded }, _) => self.pending.push(Step::Draw(discarded)),
            (Question::Treasure(_), _) => {
                let card = self.market.supply.remove(0);
                self.banish(card);
            }
            _ => {}
        }
        if question == Question::Charm {
            self.turn.charmed = CardSet::EMPTY;
        }
    }

    fn pick(&mut self, question: Question, card: Card) {
        let seat = self.addressee(question);
        match question {
            Question::Turn | Question::Trade => {}
            Question::Contribute => {
                self.pay(1);
                self.banish_from_hand(card);
            }
            Question::Wish { discarded } => {
                self.discard_from_hand(seat, card);
                self.ask(Question::Wish { discarded: discarded.saturating_add(1) });
            }
            Question::Draft => {
                self.pay(1);
                take(&mut self.own_mut().discard, card);
                self.put_on_deck(seat, card);
                self.ask(question);
            }
            Question::Pawn => {
                self.discard_from_hand(seat, card);
                self.gain(1);
                self.ask(question);
            }
            Question::Shelve { shelved } => {
                take(&mut self.own_mut().discard, card);
                self.put_under_deck(seat, card);
                if shelved < LIBRARY_SHELVES - 1 {
                    self.ask(Question::Shelve { shelved: shelved + 1 });
                }
            }
            Question::Develop => self.develop(card),
            Question::Imitate => {
                self.report(seat, Deed::Imitated, card);
                self.push_effect(card);
            }
            Question::Venture => {
                self.pay(1);
                self.banish_from_hand(card);
                self.ask(Question::Discover { max_cost: card.cost() + VENTURE_GAIN });
            }
            Question::Discover { .. } | Question::Charm => {
                self.take_from_market(card, Deed::Acquired)
            }
            Question::GazeDiscard => {
                self.take_looked_at(card);
                self.put_in_discard(seat, card);
                self.ask(question);
            }
            Question::GazeReturn { returned } => {
                let entry = self.take_looked_at(card);
                let deck = &mut self.own_mut().deck;
                deck.insert(deck.len().saturating_sub(returned.into()), entry);
                self.ask(Question::GazeReturn { returned: returned.saturating_add(1) });
            }
            Question::Treasure(_) => {
                self.market.supply.remove(0);
                self.own_mut().discard.push(card);
                self.report(seat, Deed::Acquired, card);
            }
            Question::Deliver(_) => {
                self.own_mut().discard.pop();
                self.put_under_deck(seat, card);
            }
            Question::Resupply => {
                take(&mut self.turn.chain.played, card);
                self.put_on_deck(seat, card);
            }

            Question::Scout(target) => {
                self.field_mut(target).deck.pop();
                self.put_in_discard(target, card);
            }
            Question::Ram(target) => {
                take(&mut self.field_mut(target).domain.kept, card);
                self.put_in_discard(target, card);
            }
            Question::Sacrifice => self.banish_from_hand(card),
            Question::Guard { target, revealed } => {
                let lifted = self.field_mut(target).lift(revealed.into());
                let mut others: Vec<Card> = lifted.iter().map(|entry| entry.card).collect();
                take(&mut others, card);
                self.field_mut(target).deck.push(DeckCard::face_up(card));
                others.into_iter().for_each(|other| self.put_in_discard(target, other));
            }
            Question::Gossip(target) => {
                take(&mut self.field_mut(target).domain.cards, card);
                self.put_in_discard(target, card);
                self.check_points(target);
            }

            Question::Maids { left } | Question::Recruit { left } => {
                self.take_from_market(card, Deed::Acquired);
                match (question, left.saturating_sub(1)) {
                    (_, 0) => {}
                    (Question::Maids { .. }, left) => self.ask(Question::Maids { left }),
                    (_, left) => self.ask(Question::Recruit { left }),
                }
            }
            Question::Study => {
                self.discard_from_hand(seat, card);
                self.ask(Question::Fetch);
            }
            Question::Fetch => {
                take(&mut self.own_mut().discard, card);
                self.put_in_hand(card);
            }

            Question::Defend { attack, refuge_shown, .. } => {
                self.ask(Question::Defend {
                    seat,
                    attack,
                    refuge_shown: refuge_shown || card == Card::Refuge,
                });
                self.defend(seat, card);
            }
            Question::Shelter(_) => {
                take(&mut self.field_mut(seat).hand, card);
                self.put_on_deck(seat, card);
                self.ask(question);
            }
            Question::Surrender(_) | Question::Flee(_) => self.discard_from_hand(seat, card),
            Question::OpeningHand(_) => {
                self.swap_in_maid(seat);
                self.ask(question);
            }
        }
    }

    fn develop(&mut self, card: Card) {
        let Some((price, better)) = development(card) else { return };
        self.pay(price);
        self.banish_from_hand(card);
        if self.market.take(better) {
            self.put_in_hand(better);
        }
    }

    /// A Rampart can be shown against anything, but it only stops Military attacks.
    fn defend(&mut self, seat: Seat, card: Card) {
        self.report(seat, Deed::Defended, card);
        match card {
            Card::Rampart => self.players[seat.index()].ramparts += 1,
            Card::Refuge => self.ask(Question::Shelter(seat)),
            _ => {
                take(&mut self.field_mut(seat).hand, card);
                self.put_on_deck(seat, card);
            }
        }
    }

    fn take_looked_at(&mut self, card: Card) -> DeckCard {
        let cards = &mut self.turn.looking_at;
        let index = cards.iter().position(|entry| entry.card == card);
        cards.remove(index.expect("only cards being looked at are offered"))
    }
}
