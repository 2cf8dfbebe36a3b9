//! The table in play, put together from its parts.

use std::ops::Range;
use std::time::Duration;

use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::{Styled, Stylize};
use ratatui::text::Line;

use super::layout::Places;
use super::note::Note;
use super::{chain, curtain, flight, hand, ink, log, market, players, princesses};
use crate::app::crown::{CardTable, Zone};
use crate::crown::{Card, Event, Question, Seat};
use crate::text::{CrownMsg, width};
use crate::ui::canvas::{Canvas, wrapped};
use crate::ui::layout::{centred, take_last_rows, take_rows};
use crate::ui::motion::BANNER;

/// The rows for a note about a card. They are fixed, so that the table stays still as the cursor
/// moves.
pub const CARD_NOTE_ROWS: u16 = 3;
const LEAST_NOTE_ROWS_UNDER_PRINCESSES: u16 = 2;
/// The ceremony fades in for twice as long as a banner.
const CEREMONY: Range<u16> = BANNER.start..2 * BANNER.end;
const CEREMONY_TINT: f32 = 0.1;

pub fn draw(canvas: &mut Canvas, body: Rect, table: &CardTable, note: &Note) {
    let record = &table.record;
    let announcement = canvas.text.announcement(record);
    let seats = record.game.seats().count() as u16;
    let note_rows =
        |columns| if note.is_speech { note.lines(columns).len() as u16 } else { CARD_NOTE_ROWS };
    let Some(places) = Places::new(body, seats, note_rows) else {
        draw_compact(canvas, body, table, note);
        return;
    };
    players::draw(canvas, places.players, record);
    if let Some(words) = announcement {
        let style = canvas.theme.fill(canvas.theme.hint).bold();
        canvas.put(places.banner, Line::styled(words, style).centered());
    }
    let is_opening = matches!(table.view().question(), Some(Question::OpeningHand(_)));
    if table.zone == Zone::Princesses {
        draw_princesses(canvas, places.table, table, note);
    } else if is_opening && table.is_users_move() {
        draw_opening_choice(canvas, &places, table, note);
    } else {
        draw_turn(canvas, &places, table, note);
    }
}

fn draw_princesses(canvas: &mut Canvas, mut area: Rect, table: &CardTable, note: &Note) {
    let lines = note.lines(area.width);
    let note_rows = LEAST_NOTE_ROWS_UNDER_PRINCESSES.max(lines.len() as u16);
    canvas.lines(take_last_rows(&mut area, note_rows), lines);
    princesses::draw(canvas, area, table);
}

/// There is no chain or hand yet, and the choice depends on the market, so both are shown.
fn draw_opening_choice(canvas: &mut Canvas, places: &Places, table: &CardTable, note: &Note) {
    market::draw(canvas, places.market, table, Zone::Market);
    market::draw(canvas, places.chain.union(places.hand), table, Zone::Choice);
    canvas.lines(places.note, note.lines(places.note.width));
}

fn draw_turn(canvas: &mut Canvas, places: &Places, table: &CardTable, note: &Note) {
    let has_own_list =
        table.zone == Zone::Choice && table.is_users_move() && table.asked_of().is_none();
    let zone = if has_own_list { Zone::Choice } else { Zone::Market };
    let under_market = market::draw(canvas, places.market, table, zone);
    draw_log(canvas, places, under_market, table);
    let chain_end = if let Some(ceremony) = Ceremony::at(table) {
        ceremony.draw(canvas, places.chain, table);
        places.chain.as_position()
    } else {
        chain::draw(canvas, places.chain, table)
    };
    hand::draw(canvas, places.hand, table);
    let lines = if table.is_on_show {
        wrapped(&canvas.text.turn_in_short(&table.record), places.note.width)
    } else {
        note.lines(places.note.width)
    };
    canvas.paragraph(places.note, lines);
    flight::draw(canvas, places, table, chain_end);
}

/// A log without a place of its own takes what the market has left over.
fn draw_log(canvas: &mut Canvas, places: &Places, mut under_market: Rect, table: &CardTable) {
    let area = if places.log.is_empty() {
        let can_spare_a_gap = under_market.height > 2;
        if can_spare_a_gap {
            take_rows(&mut under_market, 1);
        }
        under_market
    } else {
        canvas.paint(places.log, canvas.theme.panel);
        places.log
    };
    log::draw(canvas, area.inner(Margin::new(1, 0)), &table.record);
}

/// What takes the chain's place from a declaration until the next thing that happens.
struct Ceremony {
    seat: Seat,
    princess: Card,
    start: Duration,
}

impl Ceremony {
    fn at(table: &CardTable) -> Option<Self> {
        let (start, events) = table.latest.as_ref()?;
        let seat = events.iter().find_map(|event| match *event {
            Event::Declared(seat) => Some(seat),
            _ => None,
        })?;
        Some(Self { seat, princess: table.view().princess(seat)?, start: *start })
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, table: &CardTable) {
        let theme = canvas.theme;
        let progress = canvas.motion.progress(Some(self.start), CEREMONY);
        canvas.erase(area, theme.tint(theme.accent, CEREMONY_TINT * progress));
        let ink = ink::of_seat(theme, &table.record, self.seat);
        let inside = area.inner(Margin::new(2, 0));
        let beside = princesses::draw_crowned(canvas, inside, self.princess, ink, progress);

        let name = canvas.text.full_card_name(self.princess);
        let words = canvas.text.fill(CrownMsg::Ceremony, [("princess", name.into())]);
        let lines = wrapped(&words, beside.width);
        let place = centred(beside, Size::new(beside.width, lines.len() as u16));
        canvas.lines(place, lines.into_iter().map(|line| line.set_style(theme.accent).bold()));
    }
}

/// In a small window there is room only for a summary and the list in use.
fn draw_compact(canvas: &mut Canvas, mut area: Rect, table: &CardTable, note: &Note) {
    let summary = summary(canvas, table, area.width);
    canvas.lines(take_rows(&mut area, summary.len() as u16), summary);
    if table.curtain.is_some() {
        curtain::draw(canvas, area, table);
    } else if table.is_on_show {
        canvas.lines(area, wrapped(&canvas.text.turn_in_short(&table.record), area.width));
    } else {
        draw_list_and_note(canvas, area, table, note);
    }
}

/// Everybody's points, the purse, and any announcement.
fn summary(canvas: &Canvas, table: &CardTable, columns: u16) -> Vec<Line<'static>> {
    const GAP: &str = "  ";
    let text = canvas.text;
    let points = text.points(&table.record);
    let per_row = if width(&points.join(GAP)) <= columns { points.len() } else { 2 };
    let mut lines: Vec<Line> = points.chunks(per_row).map(|row| row.join(GAP).into()).collect();
    lines.push(Line::from(text.purse(table.view())).bold());
    if let Some(words) = text.announcement(&table.record) {
        let style = canvas.theme.fill(canvas.theme.hint);
        lines.extend(wrapped(&words, columns).into_iter().map(|line| line.style(style)));
    }
    lines
}

/// The guide and a tip must be read whole, so they may take the status bar's row too, and all of
/// the list but its heading and the row that they speak of.
fn draw_list_and_note(canvas: &mut Canvas, mut area: Rect, table: &CardTable, note: &Note) {
    let least_list_rows = if note.is_speech { 2 } else { 4 };
    let question_rows = market::question(canvas, table, table.zone, area.width - 2).len() as u16;
    let room_for_note = area.height.saturating_sub(least_list_rows + question_rows);
    let lines = note.lines(area.width);
    let list_height = area.height - room_for_note.min(lines.len() as u16);
    market::draw(canvas, take_rows(&mut area, list_height), table, table.zone);
    if note.is_speech {
        area.height += 1;
    }
    canvas.paragraph(area, lines);
}
