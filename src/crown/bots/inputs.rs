//! What the network is told about one player between two turns.
//!
//! A hand that was just drawn is left out, but for the cards that were sure to come. So the
//! network judges a choice and not the luck that followed it, and needs no hidden card.

use super::appraisal::goal_of;
use crate::crown::table::HAND_SIZE;
use crate::crown::{Card, Seat, Type, View, count};

pub const INPUTS: usize = 316;

/// The inputs that are not 0: each one's number, and its amount.
pub type Inputs = Vec<(u16, f32)>;

/// `sure` are the cards of this player's hand that were known before they were drawn.
pub fn describe(view: View, seat: Seat, sure: &[Card]) -> Inputs {
    let (owned, coming) = (view.census(seat), view.coming(seat));
    let (size, to_come) = (owned.sum(|_| 1) as f32, coming.sum(|_| 1) as f32);
    let unsure =
        (f32::from(HAND_SIZE) - sure.len() as f32) / (to_come - sure.len() as f32).max(1.0);
    let expected = |card: Card| {
        let sure = count(sure, card) as f32;
        sure + count(view.kept(seat), card) as f32
            + (coming.count(card) as f32 - sure) * unsure.min(1.0)
    };
    let next_hand = Vec::from_iter(owned.kinds().iter().map(|card| (card, expected(card))));
    let in_next_hand = |measure: fn(Card) -> i32| -> f32 {
        next_hand.iter().map(|&(card, amount)| measure(card) as f32 * amount).sum()
    };
    let points: fn(Card) -> i32 = |card| card.points().max(0);
    let coins: fn(Card) -> i32 = |card| card.coins() as i32;
    let missing = (goal_of(view, seat) - view.points(seat)) as f32;
    let territories = view.domain_cards(seat).iter().filter(|card| card.is(Type::Territory));

    let mut list = List { inputs: Vec::with_capacity(72), next: 0 };
    list.cards(owned.kinds().iter().map(|card| (card, owned.count(card) as f32 / 2.0)));
    list.cards(next_hand.iter().copied());
    list.cards(view.market().iter().map(|&(card, stock)| (card, f32::from(stock).sqrt() / 4.0)));
    list.cards(territories.copied().chain(view.princess(seat)).map(|card| (card, 1.0)));
    list.scale(missing, -4.0, 2.0, 18);
    list.scale(missing - owned.sum(points) as f32, -14.0, 2.0, 20);
    list.scale(missing - coming.sum(points) as f32, -8.0, 2.0, 16);
    list.scale(missing - in_next_hand(points), -4.0, 2.0, 14);
    list.scale(size, 6.0, 3.0, 10);
    list.scale(to_come, 5.0, 1.0, 17);
    list.scale(5.0 * owned.sum(coins) as f32 / size.max(1.0), 2.0, 0.75, 10);
    list.scale(in_next_hand(coins), 1.0, 1.0, 12);
    list.scale(in_next_hand(points), 0.0, 2.0, 6);
    list.amount(view.twin_counters(seat).into());
    list.amount(view.debt(seat) as f32 / 2.0);
    list.amount(view.has_declared(seat).into());
    list.amount(view.is_overtime().into());
    list.amount((view.active() == seat).into());
    debug_assert_eq!(list.next, INPUTS);
    list.inputs
}

/// Gives each measure the next few inputs.
struct List {
    inputs: Inputs,
    next: usize,
}

impl List {
    fn put(&mut self, index: usize, amount: f32) {
        if amount != 0.0 {
            self.inputs.push(((self.next + index) as u16, amount));
        }
    }

    fn amount(&mut self, amount: f32) {
        self.put(0, amount);
        self.next += 1;
    }

    fn cards(&mut self, amounts: impl Iterator<Item = (Card, f32)>) {
        amounts.for_each(|(card, amount)| self.put(card as usize, amount));
        self.next += Card::KINDS.len();
    }

    /// A ruler with an input at each mark. A value is shared between the two marks beside it, so
    /// that its worth can be any curve.
    fn scale(&mut self, value: f32, first: f32, step: f32, marks: usize) {
        let place = ((value - first) / step).clamp(0.0, (marks - 1) as f32);
        let below = place as usize;
        self.put(below, 1.0 - (place - below as f32));
        self.put(below + 1, place - below as f32);
        self.next += marks;
    }
}
