//! What the network is told about one player between two turns.
//!
//! A hand that was just drawn is left out, but for the cards that were sure to come. So the
//! network judges a choice and not the luck that followed it, and needs no hidden card.

use super::appraisal::goal_of;
use crate::crown::table::{Census, HAND_SIZE};
use crate::crown::{Card, CardSet, Seat, Type, View, count};
/// The number of inputs that one player has.
pub const INPUTS: usize = 316;
/// A list starts with room for this many inputs, so that it seldom has to grow.
const USUAL_INPUTS: usize = 72;

const POINTS_MISSING: Ruler = Ruler { first: -4.0, step: 2.0, marks: 18 };
const MISSING_AFTER_ALL_OWNED: Ruler = Ruler { first: -14.0, step: 2.0, marks: 20 };
const MISSING_AFTER_CARDS_TO_COME: Ruler = Ruler { first: -8.0, step: 2.0, marks: 16 };
const MISSING_AFTER_NEXT_HAND: Ruler = Ruler { first: -4.0, step: 2.0, marks: 14 };
const CARDS_OWNED: Ruler = Ruler { first: 6.0, step: 3.0, marks: 10 };
const CARDS_TO_COME: Ruler = Ruler { first: 5.0, step: 1.0, marks: 17 };
const COINS_IN_AVERAGE_HAND: Ruler = Ruler { first: 2.0, step: 0.75, marks: 10 };
const COINS_IN_NEXT_HAND: Ruler = Ruler { first: 1.0, step: 1.0, marks: 12 };
const POINTS_IN_NEXT_HAND: Ruler = Ruler { first: 0.0, step: 2.0, marks: 6 };

#[derive(Clone, Copy)]
pub struct Input {
    /// The input's number, which is that of its row of weights.
    pub row: u16,
    pub amount: f32,
}

/// The inputs that are not 0.
pub type Inputs = Vec<Input>;

/// `sure` are the cards of this player's hand that were known before they were drawn.
///
/// The order of the measures, and the size of each, are those that the network was trained with.
pub fn describe(view: View, seat: Seat, sure: &[Card]) -> Inputs {
    let owned = view.census(seat);
    let coming = view.coming(seat);
    let next_hand = NextHand::expected(view, seat, sure, owned.kinds(), &coming);
    let mut list = List { inputs: Vec::with_capacity(USUAL_INPUTS), next: 0 };

    // Counts are scaled down, to be of the same order as the other inputs.
    list.cards(owned.kinds().iter().map(|card| (card, owned.count(card) as f32 / 2.0)));
    list.cards(next_hand.copies.iter().copied());
    list.cards(view.market().iter().map(|&(card, stock)| (card, f32::from(stock).sqrt() / 4.0)));
    let territories = view.domain_cards(seat).iter().filter(|card| card.is(Type::Territory));
    list.cards(territories.copied().chain(view.princess(seat)).map(|card| (card, 1.0)));

    let missing = (goal_of(view, seat) - view.points(seat)) as f32;
    list.measure(POINTS_MISSING, missing);
    list.measure(MISSING_AFTER_ALL_OWNED, missing - owned.sum(points) as f32);
    list.measure(MISSING_AFTER_CARDS_TO_COME, missing - coming.sum(points) as f32);
    list.measure(MISSING_AFTER_NEXT_HAND, missing - next_hand.sum(points));

    let cards_owned = owned.sum(|_| 1) as f32;
    let average_coins = f32::from(HAND_SIZE) * owned.sum(coins) as f32 / cards_owned.max(1.0);
    list.measure(CARDS_OWNED, cards_owned);
    list.measure(CARDS_TO_COME, coming.sum(|_| 1) as f32);
    list.measure(COINS_IN_AVERAGE_HAND, average_coins);
    list.measure(COINS_IN_NEXT_HAND, next_hand.sum(coins));
    list.measure(POINTS_IN_NEXT_HAND, next_hand.sum(points));

    list.amount(view.twin_counters(seat).into());
    list.amount(view.debt(seat) as f32 / 2.0);
    list.amount(view.has_declared(seat).into());
    list.amount(view.is_overtime().into());
    list.amount((view.active() == seat).into());
    assert_eq!(list.next, INPUTS);
    list.inputs
}

/// The points that a card can add. Nobody has to set one that would take some away.
fn points(card: Card) -> i32 {
    card.points().max(0)
}

fn coins(card: Card) -> i32 {
    card.coins() as i32
}

/// What a player can expect to hold on the next turn, kept cards included.
struct NextHand {
    /// Each kind of card that the player owns, with the expected number of its copies.
    copies: Vec<(Card, f32)>,
}

impl NextHand {
    fn expected(view: View, seat: Seat, sure: &[Card], kinds: CardSet, coming: &Census) -> Self {
        let unsure_draws = f32::from(HAND_SIZE) - sure.len() as f32;
        let unsure_cards = coming.sum(|_| 1) as f32 - sure.len() as f32;
        let chance_of_draw = (unsure_draws / unsure_cards.max(1.0)).min(1.0);
        let mut copies = Vec::with_capacity(kinds.len());
        for card in kinds.iter() {
            let known = count(sure, card) as f32;
            let kept = count(view.kept(seat), card) as f32;
            let unsure = coming.count(card) as f32 - known;
            copies.push((card, known + kept + unsure * chance_of_draw));
        }
        Self { copies }
    }

    fn sum(&self, measure: impl Fn(Card) -> i32) -> f32 {
        self.copies.iter().map(|&(card, copies)| measure(card) as f32 * copies).sum()
    }
}

/// A ruler with an input at each mark. A value is shared between the two marks beside it, so that
/// its worth can be any curve.
struct Ruler {
    /// The value at the first mark.
    first: f32,
    step: f32,
    marks: usize,
}

/// Gives each measure the next few inputs.
struct List {
    inputs: Inputs,
    /// The number of the first input that no measure has been given.
    next: usize,
}

impl List {
    /// Sets the input that lies `offset` after the first free one.
    fn put(&mut self, offset: usize, amount: f32) {
        if amount != 0.0 {
            self.inputs.push(Input { row: (self.next + offset) as u16, amount });
        }
    }

    /// Takes one input.
    fn amount(&mut self, amount: f32) {
        self.put(0, amount);
        self.next += 1;
    }

    /// Takes an input for each kind of card.
    fn cards(&mut self, amounts: impl Iterator<Item = (Card, f32)>) {
        for (card, amount) in amounts {
            self.put(card as usize, amount);
        }
        self.next += Card::KINDS.len();
    }

    /// Takes an input for each mark of the ruler.
    fn measure(&mut self, ruler: Ruler, value: f32) {
        let last_mark = (ruler.marks - 1) as f32;
        let place = ((value - ruler.first) / ruler.step).clamp(0.0, last_mark);
        let mark_below = place as usize;
        let share_above = place - mark_below as f32;
        self.put(mark_below, 1.0 - share_above);
        self.put(mark_below + 1, share_above);
        self.next += ruler.marks;
    }
}
