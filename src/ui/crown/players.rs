//! A row for each player: the race to the crown, and what their domain holds.

use std::cmp::Reverse;

use ratatui::layout::Rect;
use ratatui::style::{Style, Styled, Stylize};
use ratatui::text::{Line, Span};

use super::ink;
use crate::crown::{CORONATION_POINTS, Card, OVERTIME_POINTS, Seat, Type, View};
use crate::record::CrownRecord;
use crate::text::{CrownMsg, Text, padded, width};
use crate::ui::canvas::Canvas;

const COLUMNS_PER_TRACK_COLUMN: u16 = 7;

/// Where a seat is shown. With fewer rows than players, two share each row.
pub fn place(area: Rect, record: &CrownRecord, seat: Seat) -> Rect {
    let in_row = if usize::from(area.height) < record.game.seats().count() { 2 } else { 1 };
    let index = seat.index() as u16;
    let pitch = (area.width + 1) / in_row;
    Rect::new(area.x + index % in_row * pitch, area.y + index / in_row, pitch - 1, 1)
}

pub fn draw(canvas: &mut Canvas, area: Rect, record: &CrownRecord) {
    let text = canvas.text;
    let theme = canvas.theme;
    let view = record.view();
    let name_width = widest_name(text, record);
    for seat in view.seats() {
        let row = place(area, record, seat);
        let track_length = i32::from(row.width / COLUMNS_PER_TRACK_COLUMN).min(CORONATION_POINTS);
        let ink = if view.is_out(seat) { theme.faint } else { ink::of_seat(theme, record, seat) };
        let pointer = if seat == view.active() { canvas.glyphs.pointer } else { " " };
        let name = padded(&text.seat(record, seat), name_width + 1);
        let mut line =
            Line::from_iter([pointer.set_style(theme.accent), name.set_style(ink).bold()]);
        line.extend(race(canvas, view, seat, track_length, ink));
        // Nothing is cut in the middle: the page of the piles has whatever is left out.
        for holding in holdings(canvas, view, seat) {
            if line.width() + holding.width() > row.width.into() {
                line.push_span(canvas.glyphs.ellipsis.set_style(theme.faint));
                break;
            }
            line.push_span(holding);
        }
        canvas.put(row, line);
    }
}

/// A track of `length` columns that fills with a player's points, and the same in figures.
fn race(canvas: &Canvas, view: View, seat: Seat, length: i32, ink: Style) -> [Span<'static>; 4] {
    let goal = if view.is_overtime() { OVERTIME_POINTS } else { CORONATION_POINTS };
    let points = view.points(seat);
    let covered = points.clamp(0, goal) * length / goal;
    let ahead = length - covered;
    [
        canvas.glyphs.cursor.horizontal_top.repeat(covered as usize).set_style(ink),
        canvas.glyphs.grid.horizontal.repeat(ahead as usize).set_style(canvas.theme.lines),
        format!("{points:>3}").bold(),
        format!("/{goal} ").set_style(canvas.theme.faint),
    ]
}

/// The princess, her extra turns, the keep slots and the rest of the domain, in the order that
/// they matter.
fn holdings(canvas: &Canvas, view: View, seat: Seat) -> Vec<Span<'static>> {
    let text = canvas.text;
    let theme = canvas.theme;
    if view.is_out(seat) {
        return vec![text.say(CrownMsg::Out).set_style(theme.faint)];
    }
    let Some(princess) = view.princess(seat) else {
        return vec![text.say(CrownMsg::NoPrincess).set_style(theme.faint)];
    };
    let mut spans = vec![text.card(princess).into(), " ".into()];
    let extra_turns = view.twin_counters(seat);
    if extra_turns > 0 {
        let words = text.counted(CrownMsg::TwinTurns, extra_turns);
        spans.push(format!("{words} ").set_style(theme.accent));
    }
    let domain = dearest_first(view.domain_cards(seat));
    let (slots, others): (Vec<Card>, Vec<Card>) = domain.into_iter().partition(is_keep_slot);
    let mut kept = dearest_first(view.kept(seat)).into_iter();
    for slot in slots {
        spans.push(match kept.next() {
            Some(card) => format!("[{}]", text.card(card)).set_style(ink::of_card(theme, card)),
            // An empty slot shows the most that it can keep.
            None => format!("[{}]", slot.cost()).set_style(ink::of_card(theme, slot)),
        });
    }
    for run in others.chunk_by(|one, next| one == next) {
        spans.push(format!("  {}", text.copies(run[0], run.len())).set_style(theme.faint));
    }
    spans
}

/// Every territory can keep a card, except a Farming Village.
fn is_keep_slot(card: &Card) -> bool {
    card.is(Type::Territory) && *card != Card::FarmingVillage
}

fn dearest_first(cards: &[Card]) -> Vec<Card> {
    let mut cards = cards.to_vec();
    cards.sort_by_key(|&card| (Reverse(card.cost()), card));
    cards
}

pub fn widest_name(text: &Text, record: &CrownRecord) -> u16 {
    let widths = record.game.seats().map(|seat| width(&text.seat(record, seat)));
    widths.max().unwrap_or(0)
}
