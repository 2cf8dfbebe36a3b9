//! What buying, backing and setting are worth to a seat just now.

use super::weights::{Weight, Weights};
use crate::crown::table::Census;
use crate::crown::{Answer, CORONATION_POINTS, Card, OVERTIME_POINTS, Seat, Type, View};

/// More than anything else can be worth.
const DECISIVE: f32 = 1000.0;

/// The points that this seat is playing for.
pub fn goal(view: View) -> i32 {
    goal_of(view, view.seat())
}

pub fn goal_of(view: View, seat: Seat) -> i32 {
    let is_contested = view.is_overtime() || view.has_declared(seat);
    if is_contested { OVERTIME_POINTS } else { CORONATION_POINTS }
}

/// The points in hand that are worth setting.
pub fn settable_points(view: View) -> i32 {
    view.hand().iter().map(|card| card.points().max(0)).sum()
}

pub struct Appraisal<'a> {
    view: View<'a>,
    weights: &'a Weights,
    census: Census,
    has_princess: bool,
    income: f32,
    /// The points owned and not yet set.
    in_deck: i32,
    /// The points still to be bought.
    to_buy: i32,
    /// How many more cards end a branch than fork one.
    crowding: f32,
    actions: f32,
    turns: f32,
    cards_in_deck: f32,
    rival_points: f32,
}

impl<'a> Appraisal<'a> {
    pub fn new(view: View<'a>, weights: &'a Weights) -> Self {
        let census = view.census(view.seat());
        let in_deck = census.sum(|card| card.points().max(0));
        Self {
            view,
            weights,
            has_princess: view.princess(view.seat()).is_some(),
            income: census.sum(|card| card.coins() as i32) as f32,
            in_deck,
            to_buy: goal(view) - view.points(view.seat()) - in_deck,
            crowding: census.sum(|card| 1 - card.links().unwrap_or(1) as i32).max(0) as f32,
            actions: census.sum(|card| card.is(Type::Action).into()) as f32,
            turns: view.turns(view.seat()) as f32,
            cards_in_deck: view.deck(view.seat()).len() as f32,
            rival_points: view.rivals().map(|seat| view.points(seat)).max().unwrap_or(0) as f32,
            census,
        }
    }

    /// What one more of this card is worth.
    pub fn gain(&self, card: Card) -> f32 {
        let weights = self.weights;
        let [first, less_each, per_turn, per_action, ..] = weights.cards[card as usize];
        let worth = first - less_each * self.census.count(card) as f32
            + per_turn * self.turns
            + per_action * self.actions;
        if card.points() > 0 {
            return worth + self.points_worth(card.points()) - weights[Weight::Clog];
        }
        let fit = match card.links() {
            None => return -weights[Weight::Clog].abs() - 1.0,
            Some(0) => -weights[Weight::Crowding],
            Some(1) => 0.0,
            Some(_) => weights[Weight::Relief],
        };
        let gathered = (self.view.points(self.view.seat()) + self.in_deck).max(0) as f32;
        let late_share =
            (weights[Weight::LateShare] - weights[Weight::Fading] * gathered).max(0.05);
        (worth + fit * self.crowding) * if self.has_princess { late_share } else { 1.0 }
    }

    fn points_worth(&self, points: i32) -> f32 {
        let weights = self.weights;
        if !self.has_princess {
            return points as f32
                * (weights[Weight::EarlyPoint]
                    + weights[Weight::EarlyPointPerIncome] * self.income);
        }
        let needed = points.min(self.to_buy.max(0));
        let each = weights[Weight::Point]
            + weights[Weight::PointPerRivalPoint] * self.rival_points
            + weights[Weight::PointPerCardInDeck] * self.cards_in_deck;
        needed as f32 * each + (points - needed) as f32 * weights[Weight::SparePoint]
    }

    /// Each affordable purchase, valued together with the best one that the coins left would buy.
    pub fn purchases(&self) -> Vec<(Answer, f32)> {
        let (view, coins) = (self.view, self.view.chain().coins());
        let offers = view.on_sale().iter().map(Answer::Buy).chain(view.bribes());
        let priced =
            offers.map(|answer| (answer, view.price(answer))).filter(|&(_, price)| price <= coins);
        let value = |(answer, price): (Answer, u32)| {
            let card = answer.card()?;
            // A bribe also takes the card's points away from an opponent.
            let loss = if matches!(answer, Answer::Bribe(..)) { card.points() as f32 } else { 0.0 };
            Some((answer, price, self.gain(card) + loss))
        };
        let offers: Vec<_> = priced.filter_map(value).collect();
        let with_change = |&(answer, price, worth): &(Answer, u32, f32)| {
            // The second card may be worth no more than the first, so the better is bought first.
            let seconds =
                offers.iter().filter(|other| price + other.1 <= coins && other.2 <= worth);
            (answer, worth + seconds.map(|other| other.2).fold(0.0, f32::max))
        };
        offers.iter().map(with_change).collect()
    }

    pub fn setting(&self) -> f32 {
        let (view, weights) = (self.view, self.weights);
        let points = settable_points(view);
        if points > 0 && view.points(view.seat()) + points >= goal(view) {
            return DECISIVE;
        }
        let cards = view.hand().iter().filter(|&&card| self.is_worth_setting(card)).count();
        let bonus = if self.to_buy <= 0 { weights[Weight::SetPointWhenEnough] } else { 0.0 };
        let each = weights[Weight::SetPoint]
            + bonus
            + weights[Weight::SetPointPerRivalPoint] * self.rival_points
            + weights[Weight::SetPointPerCardInDeck] * self.cards_in_deck
            + weights[Weight::SetPointPerCard] * self.census.sum(|_| 1) as f32;
        let discarded: i32 =
            view.discard(view.seat()).iter().map(|card| card.points().max(0)).sum();
        let is_near = self.to_buy + discarded <= 0;
        points as f32 * each
            + cards as f32 * weights[Weight::SetCard]
            + f32::from(is_near) * weights[Weight::SetBeforeShuffle]
    }

    pub fn is_worth_setting(&self, card: Card) -> bool {
        card.is(Type::Succession) && card.points() >= 0
    }

    pub fn backing(&self, princess: Card) -> f32 {
        let (view, weights) = (self.view, self.weights);
        let moved = view.founding_territories(princess);
        let villages = moved.iter().filter(|&&card| card == Card::FarmingVillage).count();
        let rivals_backed = view.rivals().filter_map(|seat| view.princess(seat)).count() as f32;
        let terms = [
            (Weight::Back, 1.0),
            (Weight::BackPerIncome, self.income),
            (Weight::BackPerAction, self.actions),
            (Weight::BackPerTurn, self.turns),
            (Weight::BackPerVillageMoved, villages as f32),
            (Weight::BackPerCoinMoved, moved.iter().map(|card| card.coins() as f32).sum()),
            (Weight::BackPerRivalBacked, rivals_backed),
            (Weight::BackPerPointOwned, self.in_deck as f32),
            (Weight::BackPerCardInDeck, self.cards_in_deck),
            (Weight::BackPerRivalPoint, self.rival_points),
        ];
        let cheap = view.on_sale().iter().filter(|card| card.cost() <= 5 && card.is(Type::Action));
        let best_action = cheap.map(|card| self.gain(card)).fold(0.0, f32::max);
        let maids = view.stock(Card::RoyalMaid).into();
        let counts = [1.0, self.income, self.actions, rivals_backed, maids, best_action];
        let own = weights.cards[princess as usize].iter().zip(counts);
        own.map(|(weight, count)| weight * count).sum::<f32>()
            + terms.iter().map(|&(weight, count)| weights[weight] * count).sum::<f32>()
    }
}
