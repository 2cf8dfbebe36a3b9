//! A row for each player: the race to the crown, and what their domain holds.

use std::cmp::Reverse;

use ratatui::layout::Rect;
use ratatui::style::{Styled, Stylize};
use ratatui::text::{Line, Span};

use super::ink;
use crate::crown::{CORONATION_POINTS, Card, OVERTIME_POINTS, Seat, Type, View};
use crate::record::CrownRecord;
use crate::text::{CrownMsg, padded, width};
use crate::ui::canvas::Canvas;

pub fn draw(canvas: &mut Canvas, area: Rect, record: &CrownRecord) {
    let (text, theme, glyphs, view) = (canvas.text, canvas.theme, canvas.glyphs, record.view());
    let name_width = view.seats().map(|seat| width(&text.seat(record, seat))).max().unwrap_or(0);
    let (goal, length) = (
        if view.is_overtime() { OVERTIME_POINTS } else { CORONATION_POINTS },
        if area.width > 100 { 20 } else { 10 },
    );
    for (seat, row) in view.seats().zip(area.rows()) {
        let ink = if view.is_out(seat) { theme.faint } else { ink::of_seat(theme, record, seat) };
        let filled = (view.points(seat).clamp(0, goal) * length / goal) as usize;
        let mut line = Line::from_iter([
            if seat == view.active() { glyphs.pointer } else { " " }.set_style(theme.accent),
            padded(&text.seat(record, seat), name_width + 1).set_style(ink).bold(),
            glyphs.cursor.horizontal_top.repeat(filled).set_style(ink),
            glyphs.grid.horizontal.repeat(length as usize - filled).set_style(theme.lines),
            format!("{:>3}", view.points(seat)).bold(),
            format!("/{goal} ").set_style(theme.faint),
        ]);
        for span in holdings(canvas, view, seat) {
            let room = area.width.saturating_sub(line.width() as u16);
            if room > 4 {
                line.push_span(Span::styled(canvas.shortened(&span.content, room), span.style));
            }
        }
        canvas.put(row, line);
    }
}

/// The princess, her extra turns, the keep slots and the rest of the domain, in the order that they matter.
fn holdings(canvas: &Canvas, view: View, seat: Seat) -> Vec<Span<'static>> {
    let (text, theme) = (canvas.text, canvas.theme);
    let Some(princess) = view.princess(seat).filter(|_| !view.is_out(seat)) else {
        let words = text.say(if view.is_out(seat) { CrownMsg::Out } else { CrownMsg::NoPrincess });
        return vec![format!(" {words}").set_style(theme.faint)];
    };
    let mut spans = vec![format!(" {} ", text.card(princess)).into()];
    let twins = view.twin_counters(seat);
    spans.extend(
        (twins > 0).then(|| {
            format!("{} ", text.counted(CrownMsg::TwinTurns, twins)).set_style(theme.accent)
        }),
    );
    let dearest_first = |cards: &[Card]| {
        let mut cards = cards.to_vec();
        cards.sort_by_key(|&card| (Reverse(card.cost()), card));
        cards
    };
    // An empty slot shows the most that it can keep. A Farming Village can keep nothing.
    let is_slot = |card: &Card| card.is(Type::Territory) && *card != Card::FarmingVillage;
    let (slots, others): (Vec<_>, Vec<_>) =
        dearest_first(view.domain_cards(seat)).into_iter().partition(is_slot);
    let mut kept = dearest_first(view.kept(seat)).into_iter();
    for slot in slots {
        spans.push(match kept.next() {
            Some(card) => format!("[{}]", text.card(card)).set_style(ink::of_card(theme, card)),
            None => format!("[{}]", slot.cost()).set_style(ink::of_card(theme, slot)),
        });
    }
    spans.extend(
        (!others.is_empty()).then(|| format!(" {}", text.cards(&others)).set_style(theme.faint)),
    );
    spans
}
