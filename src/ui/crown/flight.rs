//! Cards on the move: played, bought, set and drawn.

use std::ops::Range;

use ratatui::layout::{Position, Rect};
use ratatui::style::Stylize;

use super::layout::Places;
use super::{ink, players};
use crate::app::Command;
use crate::app::crown::{CardTable, TableCommand, Zone, pile_of};
use crate::crown::{Card, Deed, Event, Seat};
use crate::text::width;
use crate::ui::canvas::Canvas;

/// When a card sets off and when it lands, in milliseconds.
const FLIGHT: Range<u16> = 0..240;
/// Each card of several sets off this many milliseconds after the one before.
const STAGGER: u16 = 40;
const MOST_IN_FLIGHT: u16 = 6;

/// A player's cards come and go this far along their row.
const PLAYER_COLUMN: u16 = 12;
/// The user's cards set off this many rows under the hand's heading.
const HAND_ROW: u16 = 2;
/// The size of the user's discard pile is written this far from the hand's right edge.
const DISCARD_FROM_RIGHT: u16 = 12;

struct Flight {
    card: Card,
    from: Position,
    to: Position,
}

/// Where a card of the hand is. One that has just been drawn slides in from the deck at `edge`.
pub fn as_drawn(canvas: &mut Canvas, table: &CardTable, card: Card, home: Rect, edge: u16) -> Rect {
    let Some((start, events)) = &table.latest else { return home };
    let drawn = cards_drawn(events, table.record.user);
    let is_new = table.view().hand().iter().rev().take(drawn).any(|&new| new == card);
    if !is_new {
        return home;
    }
    let progress = canvas.motion.progress(Some(*start), FLIGHT);
    let at_edge = edge.saturating_sub(home.width);
    Rect { x: between(at_edge, home.x, progress), ..home }
}

fn cards_drawn(events: &[Event], user: Seat) -> usize {
    let counts = events.iter().map(|event| match *event {
        Event::Drew(seat, count) if seat == user => usize::from(count),
        _ => 0,
    });
    counts.sum()
}

/// Draws each card that is on its way, over the rest of the table.
pub fn draw(canvas: &mut Canvas, places: &Places, table: &CardTable, chain_end: Position) {
    let Some((start, events)) = &table.latest else { return };
    let flights: Vec<Flight> = events
        .iter()
        .filter_map(|event| Flight::of(event, canvas, places, table, chain_end))
        .collect();
    for (index, flight) in (0..MOST_IN_FLIGHT).zip(flights) {
        let delay = index * STAGGER;
        let in_the_air = FLIGHT.start + delay..FLIGHT.end + delay;
        let progress = canvas.motion.progress(Some(*start), in_the_air);
        if 0.0 < progress && progress < 1.0 {
            flight.draw(canvas, progress);
        }
    }
}

impl Flight {
    /// The flight that shows an event, if it has one.
    fn of(
        event: &Event,
        canvas: &Canvas,
        places: &Places,
        table: &CardTable,
        chain_end: Position,
    ) -> Option<Self> {
        let Event::Did(seat, deed, card) = *event else { return None };
        let Places { players, hand, .. } = places;
        let is_user = seat == table.record.user;
        let row = players::place(*players, &table.record, seat);
        let player = Position::new(row.x + PLAYER_COLUMN, row.y);
        let users_hand = Position::new(hand.x, hand.y + HAND_ROW);
        let users_discard = Position::new(hand.right().saturating_sub(DISCARD_FROM_RIGHT), hand.y);
        match deed {
            Deed::Played => {
                let from = if is_user { users_hand } else { player };
                Some(Self { card, from, to: chain_end })
            }
            Deed::Set | Deed::Kept if is_user => Some(Self { card, from: users_hand, to: player }),
            Deed::Bought | Deed::Acquired => {
                let to = if is_user { users_discard } else { player };
                Some(Self { card, from: place_in_market(canvas, table, card)?, to })
            }
            _ => None,
        }
    }

    fn draw(&self, canvas: &mut Canvas, progress: f32) {
        let name = format!(" {} ", canvas.text.card(self.card));
        let x = between(self.from.x, self.to.x, progress);
        let y = between(self.from.y, self.to.y, progress);
        let place = Rect::new(x, y, width(&name), 1);
        canvas.erase(place, canvas.theme.fill(ink::of_card(canvas.theme, self.card)));
        canvas.put(place, name.bold());
    }
}

/// Where a card's pile has been drawn in this frame, if it is in sight.
fn place_in_market(canvas: &Canvas, table: &CardTable, card: Card) -> Option<Position> {
    let row = pile_of(table.view(), card)?;
    canvas.drawn.place_of(Command::Table(TableCommand::click(Zone::Market, row)))
}

/// A point on the way. A card starts quickly, and slows down as it arrives.
fn between(from: u16, to: u16, progress: f32) -> u16 {
    let eased = 1.0 - (1.0 - progress).powi(2);
    let distance = f32::from(to) - f32::from(from);
    (f32::from(from) + distance * eased).round() as u16
}
