//! The table in play, put together from its parts.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::{Styled, Stylize};
use ratatui::text::Line;

use super::layout::Places;
use super::note::Note;
use super::{chain, flight, hand, ink, log, market, players, princesses};
use crate::app::crown::{CardTable, Zone};
use crate::crown::{Event, Question};
use crate::text::{CrownMsg, width};
use crate::ui::canvas::{Canvas, wrapped};
use crate::ui::layout::{centred, take_last_rows, take_rows};
use crate::ui::motion::BANNER;

pub fn draw(canvas: &mut Canvas, body: Rect, table: &CardTable) {
    let (record, note) = (&table.record, Note::of(canvas, table));
    let announcement = canvas.text.announcement(record);
    let seats = record.game.seats().count() as u16;
    let note_lines = |columns| if note.is_speech { note.lines(columns).len() as u16 } else { 3 };
    let Some(places) = Places::new(body, seats, announcement.is_some(), note_lines) else {
        return draw_compact(canvas, body, table, &note);
    };
    players::draw(canvas, places.players, record);
    if let Some(words) = announcement {
        canvas.put(
            places.banner,
            Line::styled(words, canvas.theme.fill(canvas.theme.hint).bold()).centered(),
        );
    }
    if table.zone == Zone::Princesses {
        let (mut area, lines) = (places.table, note.lines(places.table.width));
        canvas.lines(take_last_rows(&mut area, lines.len().max(2) as u16), lines);
        return princesses::draw(canvas, area, table);
    }
    if table.is_users_move() && matches!(table.view().question(), Some(Question::OpeningHand(_))) {
        // There is no chain or hand yet, and the choice depends on the market.
        market::draw(canvas, places.market, table, Zone::Market);
        market::draw(canvas, places.chain.union(places.hand), table, Zone::Choice);
        return canvas.lines(places.note, note.lines(places.note.width));
    }
    let zone = if table.zone == Zone::Choice && table.is_users_move() {
        Zone::Choice
    } else {
        Zone::Market
    };
    let mut spare = market::draw(canvas, places.market, table, zone);
    let gap = u16::from(spare.height > 2);
    take_rows(&mut spare, gap);
    canvas.paint(places.log, canvas.theme.panel);
    log::draw(
        canvas,
        if places.log.is_empty() { spare } else { places.log }.inner(Margin::new(1, 0)),
        record,
    );
    let chain_end = match draw_ceremony(canvas, places.chain, table) {
        Some(()) => places.chain.as_position(),
        None => chain::draw(canvas, places.chain, table),
    };
    hand::draw(canvas, places.hand, table);
    let lines = match table.is_on_show {
        true => wrapped(&canvas.text.turn_in_short(record), places.note.width),
        false => note.lines(places.note.width),
    };
    canvas.paragraph(places.note, lines);
    flight::draw(canvas, &places, table, chain_end);
}

/// It takes the chain's place from a declaration until the next thing that happens.
fn draw_ceremony(canvas: &mut Canvas, area: Rect, table: &CardTable) -> Option<()> {
    let (start, events) = table.latest.as_ref()?;
    let seat = events
        .iter()
        .find_map(|event| if let Event::Declared(seat) = *event { Some(seat) } else { None })?;
    let (princess, theme) = (table.view().princess(seat)?, canvas.theme);
    let progress = canvas.motion.progress(Some(*start), BANNER.start..2 * BANNER.end);
    canvas.erase(area, theme.tint(theme.accent, 0.1 * progress));
    let ink = ink::of_seat(theme, &table.record, seat);
    let beside =
        princesses::draw_crowned(canvas, area.inner(Margin::new(2, 0)), princess, ink, progress);
    let words = canvas
        .text
        .fill(CrownMsg::Ceremony, [("princess", canvas.text.full_card_name(princess).into())]);
    let lines = wrapped(&words, beside.width);
    canvas.lines(
        centred(beside, Size::new(beside.width, lines.len() as u16)),
        lines.into_iter().map(|line| line.set_style(theme.accent).bold()),
    );
    Some(())
}

/// In a small window there is room only for the list in use.
fn draw_compact(canvas: &mut Canvas, body: Rect, table: &CardTable, note: &Note) {
    let (text, view) = (canvas.text, table.view());
    let points = text.points(&table.record);
    let per_row = if width(&points.join("  ")) <= body.width { points.len() } else { 2 };
    let mut top: Vec<Line> = points.chunks(per_row).map(|row| row.join("  ").into()).collect();
    top.push(Line::from(text.purse(view)).bold());
    let announcement = text.announcement(&table.record);
    let announcement = announcement.iter().flat_map(|words| wrapped(words, body.width));
    top.extend(announcement.map(|line| line.style(canvas.theme.fill(canvas.theme.hint))));
    let mut area = body;
    canvas.lines(take_rows(&mut area, top.len() as u16), top);
    if table.curtain.is_some() {
        return hand::draw_curtain(canvas, area, table);
    }
    if table.is_on_show {
        return canvas.lines(area, wrapped(&text.turn_in_short(&table.record), area.width));
    }

    // The guide and a tip must be read whole, so they may take the status bar's row too, and all
    // of the list but its heading and the row that they speak of.
    let (list_rows, status_rows) = if note.is_speech { (2, 1) } else { (4, 0) };
    let question_rows = market::question(canvas, table, table.zone, body.width - 2).len() as u16;
    let room = area.height.saturating_sub(list_rows + question_rows);
    let lines = note.lines(body.width);
    let list_height = area.height - room.min(lines.len() as u16);
    market::draw(canvas, take_rows(&mut area, list_height), table, table.zone);
    area.height += status_rows;
    canvas.paragraph(area, lines);
}
