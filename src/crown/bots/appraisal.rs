//! What buying, backing and setting are worth to a seat just now.

use super::weights::{Weight, Weights};
use crate::crown::step::RECRUIT_COST;
use crate::crown::table::Census;
use crate::crown::{Answer, CORONATION_POINTS, Card, OVERTIME_POINTS, Seat, Type, View};

/// A worth that nothing else reaches.
const DECISIVE: f32 = 1000.0;
/// However late it is, an action or a territory keeps this share of its worth.
const LEAST_LATE_SHARE: f32 = 0.05;

/// The points that a seat is playing for.
pub fn goal_of(view: View, seat: Seat) -> i32 {
    let is_contested = view.is_overtime() || view.has_declared(seat);
    if is_contested { OVERTIME_POINTS } else { CORONATION_POINTS }
}

/// The points that this seat has still to set.
pub fn missing_points(view: View) -> i32 {
    goal_of(view, view.seat()) - view.points(view.seat())
}

/// A card's points if they are worth setting, and otherwise 0.
pub fn useful_points(card: Card) -> i32 {
    card.points().max(0)
}

/// The points in hand that are worth setting.
pub fn settable_points(view: View) -> i32 {
    view.hand().iter().copied().map(useful_points).sum()
}

/// Whether setting the points in hand would reach the goal.
pub fn hand_reaches_goal(view: View) -> bool {
    settable_points(view) >= missing_points(view)
}

pub fn is_worth_setting(card: Card) -> bool {
    card.is(Type::Succession) && card.points() >= 0
}

/// The coins printed on all these cards.
pub fn income(cards: &Census) -> i32 {
    cards.sum(|card| card.coins() as i32)
}

/// A way to spend the turn, and what it is worth.
#[derive(Clone, Copy)]
pub struct Spending {
    pub answer: Answer,
    pub worth: f32,
}

/// One card that can be bought.
struct Offer {
    answer: Answer,
    price: u32,
    worth: f32,
}

/// A seat's position, summed up in the counts that the weights are multiplied by.
pub struct Appraisal<'a> {
    view: View<'a>,
    weights: &'a Weights,
    owned: Census,
    has_princess: bool,
    income: f32,
    /// The points that are owned and not yet set.
    unset_points: i32,
    /// The points that are still to be bought.
    points_to_buy: i32,
    /// How many more cards end a branch than fork one.
    crowding: f32,
    actions: f32,
    turns: f32,
    cards_in_deck: f32,
    /// The points of the leading rival.
    rival_points: f32,
}

impl<'a> Appraisal<'a> {
    pub fn new(view: View<'a>, weights: &'a Weights) -> Self {
        let seat = view.seat();
        let owned = view.census(seat);
        let unset_points = owned.sum(useful_points);
        let lacking_links = owned.sum(|card| 1 - card.links().unwrap_or(1) as i32);
        let rival_points = view.rivals().map(|rival| view.points(rival)).max().unwrap_or(0);
        Self {
            view,
            weights,
            has_princess: view.princess(seat).is_some(),
            income: income(&owned) as f32,
            unset_points,
            points_to_buy: missing_points(view) - unset_points,
            crowding: lacking_links.max(0) as f32,
            actions: owned.sum(|card| card.is(Type::Action).into()) as f32,
            turns: view.turns(seat) as f32,
            cards_in_deck: view.deck(seat).len() as f32,
            rival_points: rival_points as f32,
            owned,
        }
    }

    /// What one more of this card is worth.
    pub fn gain(&self, card: Card) -> f32 {
        let weights = self.weights;
        let [first_copy, less_per_copy, per_turn, per_action, ..] = weights.cards[card as usize];
        let copies = self.owned.count(card) as f32;
        let worth =
            first_copy - less_per_copy * copies + per_turn * self.turns + per_action * self.actions;
        if card.points() > 0 {
            return worth + self.points_worth(card.points()) - weights[Weight::Clog];
        }
        let Some(links) = card.links() else {
            // A card that neither scores nor can be played is worse than none.
            return -weights[Weight::Clog].abs() - 1.0;
        };
        let per_crowding = match links {
            0 => -weights[Weight::Crowding],
            1 => 0.0,
            _ => weights[Weight::Relief],
        };
        (worth + per_crowding * self.crowding) * self.lasting_share()
    }

    /// The share of its worth that an action or a territory has in what is left of the game.
    fn lasting_share(&self) -> f32 {
        if !self.has_princess {
            return 1.0;
        }
        let gathered = (self.view.points(self.view.seat()) + self.unset_points).max(0) as f32;
        let share = self.weights[Weight::LateShare] - self.weights[Weight::Fading] * gathered;
        share.max(LEAST_LATE_SHARE)
    }

    /// What it is worth to buy so many points.
    fn points_worth(&self, points: i32) -> f32 {
        let weights = self.weights;
        if !self.has_princess {
            let each =
                weights[Weight::EarlyPoint] + weights[Weight::EarlyPointPerIncome] * self.income;
            return points as f32 * each;
        }
        let needed = points.min(self.points_to_buy.max(0));
        let spare = points - needed;
        let each_needed = weights[Weight::Point]
            + weights[Weight::PointPerRivalPoint] * self.rival_points
            + weights[Weight::PointPerCardInDeck] * self.cards_in_deck;
        needed as f32 * each_needed + spare as f32 * weights[Weight::SparePoint]
    }

    /// Each affordable purchase, valued together with the best one that the coins left would buy.
    pub fn purchases(&self) -> Vec<Spending> {
        let offers = self.affordable_offers();
        let coins = self.view.chain().coins();
        let with_best_second = |first: &Offer| Spending {
            answer: first.answer,
            worth: first.worth + best_second_worth(&offers, first, coins - first.price),
        };
        offers.iter().map(with_best_second).collect()
    }

    fn affordable_offers(&self) -> Vec<Offer> {
        let view = self.view;
        let purchases = view.on_sale().iter().map(Answer::Buy).chain(view.bribes());
        let mut offers = Vec::new();
        for answer in purchases {
            let price = view.price(answer);
            if price <= view.chain().coins()
                && let Some(card) = answer.card()
            {
                // A bribe also takes the card's points away from an opponent.
                let is_bribe = matches!(answer, Answer::Bribe(..));
                let rivals_loss = if is_bribe { card.points() as f32 } else { 0.0 };
                offers.push(Offer { answer, price, worth: self.gain(card) + rivals_loss });
            }
        }
        offers
    }

    /// What it is worth to spend the turn on setting the hand.
    pub fn setting(&self) -> f32 {
        let view = self.view;
        let weights = self.weights;
        let points = settable_points(view);
        if points > 0 && points >= missing_points(view) {
            return DECISIVE;
        }
        let cards = view.hand().iter().filter(|&&card| is_worth_setting(card)).count();
        let discarded: i32 = view.discard(view.seat()).iter().copied().map(useful_points).sum();
        let can_finish_before_shuffle = self.points_to_buy + discarded <= 0;
        points as f32 * self.worth_of_setting_a_point()
            + cards as f32 * weights[Weight::SetCard]
            + f32::from(can_finish_before_shuffle) * weights[Weight::SetBeforeShuffle]
    }

    fn worth_of_setting_a_point(&self) -> f32 {
        let weights = self.weights;
        let owns_enough = self.points_to_buy <= 0;
        let bonus = if owns_enough { weights[Weight::SetPointWhenEnough] } else { 0.0 };
        let cards_owned = self.owned.sum(|_| 1) as f32;
        weights[Weight::SetPoint]
            + bonus
            + weights[Weight::SetPointPerRivalPoint] * self.rival_points
            + weights[Weight::SetPointPerCardInDeck] * self.cards_in_deck
            + weights[Weight::SetPointPerCard] * cards_owned
    }

    /// What it is worth to spend the turn on backing this princess.
    pub fn backing(&self, princess: Card) -> f32 {
        let view = self.view;
        let rivals_backed = view.rivals().filter_map(|seat| view.princess(seat)).count() as f32;
        self.worth_of_princess(princess, rivals_backed)
            + self.worth_of_backing_now(princess, rivals_backed)
    }

    /// The part of a backing's worth that comes from the princess's own row of weights.
    fn worth_of_princess(&self, princess: Card, rivals_backed: f32) -> f32 {
        let on_sale = self.view.on_sale().iter();
        let recruits = on_sale.filter(|card| card.cost() <= RECRUIT_COST && card.is(Type::Action));
        let best_recruit = recruits.map(|card| self.gain(card)).fold(0.0, f32::max);
        let maids = self.view.stock(Card::RoyalMaid).into();
        let counts = [1.0, self.income, self.actions, rivals_backed, maids, best_recruit];
        let row = &self.weights.cards[princess as usize];
        row.iter().zip(counts).map(|(weight, count)| weight * count).sum()
    }

    /// The part of a backing's worth that comes from the weights that all princesses share.
    fn worth_of_backing_now(&self, princess: Card, rivals_backed: f32) -> f32 {
        let moved = self.view.founding_territories(princess);
        let villages_moved = moved.iter().filter(|&&card| card == Card::FarmingVillage).count();
        let coins_moved = moved.iter().map(|card| card.coins() as f32).sum();
        let terms = [
            (Weight::Back, 1.0),
            (Weight::BackPerIncome, self.income),
            (Weight::BackPerAction, self.actions),
            (Weight::BackPerTurn, self.turns),
            (Weight::BackPerVillageMoved, villages_moved as f32),
            (Weight::BackPerCoinMoved, coins_moved),
            (Weight::BackPerRivalBacked, rivals_backed),
            (Weight::BackPerPointOwned, self.unset_points as f32),
            (Weight::BackPerCardInDeck, self.cards_in_deck),
            (Weight::BackPerRivalPoint, self.rival_points),
        ];
        terms.iter().map(|&(weight, count)| self.weights[weight] * count).sum()
    }
}

/// The worth of the best offer that the change from the first would buy, or 0. It may be worth no
/// more than the first, so that the better of the two is bought first.
fn best_second_worth(offers: &[Offer], first: &Offer, change: u32) -> f32 {
    let seconds = offers.iter().filter(|offer| offer.price <= change && offer.worth <= first.worth);
    seconds.map(|offer| offer.worth).fold(0.0, f32::max)
}
