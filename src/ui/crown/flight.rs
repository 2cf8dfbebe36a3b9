//! Cards on the move: played, bought, set and drawn.

use std::ops::Range;

use ratatui::layout::{Position, Rect};
use ratatui::style::Stylize;

use super::ink;
use super::layout::Places;
use crate::app::Command;
use crate::app::crown::TableCommand;
use crate::app::crown::{CardTable, Zone};
use crate::crown::{Card, Deed, Event};
use crate::text::width;
use crate::ui::canvas::Canvas;

/// In milliseconds.
const FLIGHT: Range<u16> = 0..240;
/// How long after the one before each card of several sets off.
const STAGGER: u16 = 40;

fn between(from: u16, to: u16, progress: f32) -> u16 {
    let eased = 1.0 - (1.0 - progress).powi(2);
    (f32::from(from) + (f32::from(to) - f32::from(from)) * eased).round() as u16
}

/// Where a card of the hand is. One that has just been drawn slides in from the deck at `edge`.
pub fn as_drawn(
    canvas: &mut Canvas,
    table: &CardTable,
    card: Option<Card>,
    home: Rect,
    edge: u16,
) -> Rect {
    let Some((start, events)) = &table.latest else { return home };
    let drawn = |event: &Event| match *event {
        Event::Drew(seat, count) if seat == table.record.user => usize::from(count),
        _ => 0,
    };
    let mut newest = table.view().hand().iter().rev().take(events.iter().map(drawn).sum());
    if !newest.any(|&new| Some(new) == card) {
        return home;
    }
    let progress = canvas.motion.progress(Some(*start), FLIGHT);
    Rect { x: between(edge.saturating_sub(home.width), home.x, progress), ..home }
}

/// Draws each card that is on its way, over the rest of the table.
pub fn draw(canvas: &mut Canvas, places: &Places, table: &CardTable, chain_end: Position) {
    let Some((start, events)) = &table.latest else { return };
    let route = |event: &Event| {
        let Event::Did(seat, deed, card) = *event else { return None };
        let player = Position::new(places.players.x + 12, places.players.y + seat.index() as u16);
        let is_user = seat == table.record.user;
        let hand = if is_user { Position::new(places.hand.x, places.hand.y + 2) } else { player };
        let discard = if is_user {
            Position::new(places.hand.right().saturating_sub(12), places.hand.y)
        } else {
            player
        };
        match deed {
            Deed::Played => Some((card, hand, chain_end)),
            Deed::Set | Deed::Kept if is_user => Some((card, hand, player)),
            Deed::Bought | Deed::Acquired => {
                let pile = table.view().market().iter().position(|pile| pile.0 == card)?;
                Some((
                    card,
                    canvas
                        .drawn
                        .place_of(Command::Table(TableCommand::click(Zone::Market, pile)))?,
                    discard,
                ))
            }
            _ => None,
        }
    };
    for (index, (card, from, to)) in (0..6).zip(Vec::from_iter(events.iter().filter_map(route))) {
        let progress = canvas
            .motion
            .progress(Some(*start), FLIGHT.start + index * STAGGER..FLIGHT.end + index * STAGGER);
        if 0.0 < progress && progress < 1.0 {
            let name = format!(" {} ", canvas.text.card(card));
            let place = Rect::new(
                between(from.x, to.x, progress),
                between(from.y, to.y, progress),
                width(&name),
                1,
            );
            canvas.erase(place, canvas.theme.fill(ink::of_card(canvas.theme, card)));
            canvas.put(place, name.bold());
        }
    }
}
