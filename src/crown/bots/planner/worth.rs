//! The measures that the planner uses both in its turn and when a card asks.

use crate::crown::bots::appraisal::hand_reaches_goal;
use crate::crown::{Card, Seat, View};

/// A card that can be played is as useful as it is dear, up to this cost.
const MOST_USEFUL_COST: u32 = 6;

/// How useful a card is in this seat's hand. Below 0, any draw would be better.
pub fn usefulness(view: View, card: Card) -> i32 {
    usefulness_to(view, view.seat(), card)
}

/// How useful a card is in the hand of `owner`.
pub fn usefulness_to(view: View, owner: Seat, card: Card) -> i32 {
    if view.princess(owner).is_some() && card.points() > 0 {
        return card.points();
    }
    match card {
        Card::Curse => -3,
        Card::ApprenticeMaid => -2,
        Card::FarmingVillage => 0,
        unplayable if unplayable.links().is_none() => -1,
        playable => playable.cost().min(MOST_USEFUL_COST) as i32,
    }
}

/// Whether the points in hand would reach the goal, so that they must stay there.
pub fn is_about_to_win(view: View) -> bool {
    view.princess(view.seat()).is_some() && hand_reaches_goal(view)
}

/// The item that is worth the most. Of equal ones it is the last.
pub fn best_by<T>(items: impl Iterator<Item = T>, worth: impl Fn(&T) -> f32) -> Option<T> {
    items.max_by(|a, b| worth(a).total_cmp(&worth(b)))
}
