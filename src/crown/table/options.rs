//! What can be answered to each question that an effect asks.

use super::Table;
use crate::crown::card_set::count;
use crate::crown::field::DeckCard;
use crate::crown::step::{FEE, FLEE_COST, RECRUIT_COST, SACRIFICE_COST};
use crate::crown::{Answer, Card, CardSet, Question, Seat, Type};

/// The cards that a Gossipy Duchess can drive out of a domain.
const GOSSIP_VICTIMS: [Card; 3] = [Card::RoyalMaid, Card::Senator, Card::Duke];

/// The legal answers to one question.
#[derive(Clone, Copy)]
pub struct Options {
    /// The cards that can be picked.
    pub cards: CardSet,
    /// The answers that pick no card.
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

/// One of these cards has to be picked.
fn must(cards: CardSet) -> Options {
    Options { cards, others: &[] }
}

/// One of these cards may be picked, or none.
fn may(cards: CardSet) -> Options {
    Options { cards, others: &[Answer::Done] }
}

/// What City Development offers for a territory.
pub struct Development {
    pub price: u32,
    pub becomes: Card,
}

impl Development {
    pub fn of(territory: Card) -> Option<Self> {
        match territory {
            Card::FarmingVillage => Some(Self { price: 1, becomes: Card::City }),
            Card::City => Some(Self { price: 2, becomes: Card::LargeCity }),
            _ => None,
        }
    }
}

impl Table {
    pub(super) fn options(&self, question: Question) -> Options {
        let field = self.field(self.addressee(question));
        let hand = CardSet::of(&field.hand);
        let discard = || CardSet::of(&field.discard);
        let actions = Type::Action.cards();
        let curses = Type::Calamity.cards();
        match question {
            Question::Turn => must(CardSet::EMPTY),
            Question::Trade => {
                Options { cards: CardSet::EMPTY, others: &[Answer::Draw, Answer::Coins] }
            }
            Question::Contribute => self.for_a_coin(hand),
            Question::Wish { .. } | Question::Pawn => may(hand),
            Question::Draft => self.for_a_coin(discard() - Type::Territory.cards()),
            Question::Shelve { shelved } => shelving(discard(), shelved),
            Question::Develop => may(hand.keeping(|card| self.can_develop(card))),
            Question::Imitate => must(discard().without(Card::Shinobi) & actions),
            Question::Venture => self.for_a_coin(hand - curses),
            Question::Discover { max_cost } => must(self.on_sale_up_to(max_cost)),
            Question::GazeDiscard => may(kinds(&self.turn.looking_at)),
            Question::GazeReturn { .. } => must(kinds(&self.turn.looking_at)),
            Question::Treasure(card) | Question::Deliver(card) => may(card.into()),
            Question::Resupply => {
                let played = CardSet::of(&self.turn.chain.played);
                may(played.without(Card::SupplyUnit) & actions)
            }

            Question::Scout(target) => may(kinds(self.field(target).top(1))),
            Question::Ram(target) => must(CardSet::of(&self.field(target).domain.kept)),
            Question::Charm => may(self.turn.charmed & self.market.on_sale()),
            Question::Sacrifice => must(hand.keeping(|card| card.cost() >= SACRIFICE_COST)),
            Question::Guard { target, revealed } => {
                must(kinds(self.field(target).top(revealed.into())))
            }
            Question::Gossip(target) => {
                must(CardSet::of(&self.field(target).domain.cards) & CardSet::of(&GOSSIP_VICTIMS))
            }

            Question::Maids { .. } => may(self.market.on_sale() & Card::RoyalMaid.into()),
            Question::Recruit { .. } => may(self.on_sale_up_to(RECRUIT_COST)),
            Question::Study => must(hand - curses),
            Question::Fetch => must(discard() & actions),

            Question::Defend { seat, refuge_shown, .. } => may(self.defenses(seat, refuge_shown)),
            Question::Shelter(_) => may(hand & (actions | Type::Succession.cards())),
            Question::Surrender(_) => must(hand & Type::Territory.cards()),
            Question::Flee(_) => must(hand.keeping(|card| card.cost() >= FLEE_COST)),
            Question::OpeningHand(_) => may(kinds(&field.deck) & Card::ApprenticeMaid.into()),
        }
    }

    /// One of these cards may be picked, if there is a coin to pay for it.
    fn for_a_coin(&self, cards: CardSet) -> Options {
        if self.turn.chain.coins >= FEE { may(cards) } else { may(CardSet::EMPTY) }
    }

    fn can_develop(&self, card: Card) -> bool {
        Development::of(card).is_some_and(|offer| offer.price <= self.turn.chain.coins)
    }

    fn on_sale_up_to(&self, cost: u32) -> CardSet {
        self.market.on_sale().keeping(|card| card.cost() <= cost)
    }

    /// The defenses that a seat can still show. Each Rampart can be shown once. Refuge is offered
    /// once, since a second would add nothing.
    fn defenses(&self, seat: Seat, refuge_shown: bool) -> CardSet {
        let field = self.field(seat);
        let held = CardSet::of(&field.hand) | CardSet::of(&field.domain.kept);
        let defenses = held & Type::Defense.cards();
        defenses.keeping(|card| match card {
            Card::Rampart => self.has_unshown_rampart(seat),
            Card::Refuge => !refuge_shown,
            _ => true,
        })
    }

    fn has_unshown_rampart(&self, seat: Seat) -> bool {
        let player = &self.players[seat.index()];
        let in_hand = count(&player.field.hand, Card::Rampart);
        let kept = count(&player.field.domain.kept, Card::Rampart);
        in_hand + kept > usize::from(player.ramparts)
    }
}

/// The Library's options. It can draw a card only in place of shelving any.
fn shelving(discard: CardSet, shelved: u8) -> Options {
    let cards = discard - Type::Succession.cards();
    if shelved == 0 { Options { cards, others: &[Answer::Draw, Answer::Done] } } else { may(cards) }
}

fn kinds(cards: &[DeckCard]) -> CardSet {
    cards.iter().map(|entry| entry.card).collect()
}
