//! The log as it is read: who did what to whom, and what that did to the points.

use super::CrownRecord;
use crate::crown::{Card, Deed, Event, Seat, founding_territories};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    /// The event that began it. What comes before the first turn has none.
    pub beginning: Option<Event>,
    pub round: u32,
    pub acts: Vec<Act>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Act {
    pub event: Event,
    /// If it happened to a seat in another's turn, that player and the card that caused it.
    pub cause: Option<(Seat, Card)>,
    /// The points that it has gained or lost.
    pub points: i32,
    /// That seat's points afterwards.
    pub total: i32,
}

impl Act {
    /// Only a Gossipy Duchess takes a card out of a domain.
    pub fn is_loss_from_domain(&self) -> bool {
        matches!(
            (&self.event, self.cause),
            (Event::Did(_, Deed::Discarded, _), Some((_, Card::GossipyDuchess)))
        )
    }
}

impl CrownRecord {
    /// Every turn of the log. Its oldest events may be missing, so the rounds and the totals are
    /// counted back from the present.
    pub fn logged_turns(&self) -> Vec<Turn> {
        let mut turns = Vec::new();
        let mut round = self.round();
        let mut totals = self.points_now();
        for events in self.turns().rev() {
            let mut acts = acts_of(events);
            for act in acts.iter_mut().rev() {
                if let Event::Did(seat, ..) = act.event {
                    act.total = totals[seat.index()];
                    totals[seat.index()] -= act.points;
                }
            }
            let beginning = events.first().filter(|first| first.turn_of().is_some()).cloned();
            turns.push(Turn { beginning, round, acts });
            if events[0] == Event::TurnBegan(Seat::default()) {
                round = round.saturating_sub(1);
            }
        }
        turns.reverse();
        turns
    }

    /// The acts of the log from an event on, without their totals.
    pub fn acts_from(&self, first: usize) -> Vec<Act> {
        let mut acts: Vec<Act> = self
            .turns()
            .rev()
            .flat_map(|turn| acts_of(turn).into_iter().rev())
            .take(self.log.len() - first)
            .collect();
        acts.reverse();
        acts
    }
}

/// An act for each event of one turn.
fn acts_of(turn: &[Event]) -> Vec<Act> {
    let active = turn[0].turn_of();
    let mut cause = None;
    let mut played = Vec::new();
    let mut acts = Vec::new();
    for event in turn {
        let mut act = Act { event: event.clone(), cause: None, points: 0, total: 0 };
        if let Event::Did(seat, deed, card) = *event {
            if Some(seat) != active {
                act.cause =
                    if deed == Deed::LostToBribe { active.zip(Some(Card::Bribery)) } else { cause };
            } else if matches!(deed, Deed::Played | Deed::Imitated | Deed::Used | Deed::Set) {
                cause = Some((seat, card));
            }
            if deed == Deed::Played {
                played.push(card);
            }
            act.points = if act.is_loss_from_domain() {
                -card.points()
            } else {
                points_of(deed, card, &played)
            };
        }
        acts.push(act);
    }
    acts
}

fn points_of(deed: Deed, card: Card, played: &[Card]) -> i32 {
    match (deed, card) {
        (Deed::Set, _) => card.points(),
        (Deed::Used, Card::ImperialEstate) => 1,
        (Deed::Backed, _) => {
            let territories = founding_territories(played, card).into_iter();
            card.points() + territories.map(Card::points).sum::<i32>()
        }
        _ => 0,
    }
}
