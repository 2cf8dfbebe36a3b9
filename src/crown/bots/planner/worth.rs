//! The measures that the planner uses both in its turn and when a card asks.

use crate::crown::bots::appraisal::{goal, settable_points};
use crate::crown::{Card, View};

/// How useful a card is in this seat's hand. Below 0, any draw would be better.
pub fn usefulness(view: View, card: Card) -> i32 {
    usefulness_to(view.princess(view.seat()).is_some(), card)
}

pub fn usefulness_to(has_princess: bool, card: Card) -> i32 {
    match card {
        Card::Curse => -3,
        Card::ApprenticeMaid => -2,
        _ if has_princess && card.points() > 0 => card.points(),
        Card::FarmingVillage => 0,
        _ if card.links().is_none() => -1,
        _ => card.cost().min(6) as i32,
    }
}

/// Whether the points in hand would reach the goal, so that they must stay there.
pub fn is_about_to_win(view: View) -> bool {
    view.princess(view.seat()).is_some()
        && view.points(view.seat()) + settable_points(view) >= goal(view)
}

pub fn best_by<T>(items: impl Iterator<Item = T>, worth: impl Fn(&T) -> f32) -> Option<T> {
    items.max_by(|a, b| worth(a).total_cmp(&worth(b)))
}
