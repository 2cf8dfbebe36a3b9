//! The card table. Everything here is drawn from the user's view, so no hidden card can show.

mod chain;
mod layout;
mod lists;
mod log;
mod players;
mod result;
#[cfg(test)]
mod tests;

use layout::Places;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;

use super::canvas::{Canvas, wrapped};
use super::panel::take_rows;
use crate::app::crown::{Act, CardTable, Zone};
use crate::crown::{Answer, Card, Type};
use crate::text::{CrownMsg, width};

pub fn draw(canvas: &mut Canvas, body: Rect, table: &CardTable) {
    if table.is_over() {
        return result::draw(canvas, body, &table.record);
    }
    let note = Note::of(canvas, table);
    let Some(places) = Places::new(body, table.record.game.seats().count(), |columns| {
        note.lines(columns).len() as u16
    }) else {
        return draw_compact(canvas, body, table, &note);
    };
    players::draw(canvas, places.players, &table.record);
    lists::draw(
        canvas,
        places.market,
        table,
        if table.zone == Zone::Hand { Zone::Market } else { table.zone },
    );
    chain::draw(canvas, places.chain, table);
    lists::draw(canvas, places.hand, table, Zone::Hand);
    log::draw(canvas, places.log, &table.record);
    let inside = canvas.section(places.note, &note.title, &note.aside, note.style);
    canvas.lines(inside, note.lines(inside.width));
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
    top.extend(announcement.map(|line| line.style(canvas.theme.hint.reversed())));
    let mut area = body;
    canvas.lines(take_rows(&mut area, top.len() as u16), top);

    // The guide and a tip must be read whole, so they may take the status bar's row too, and all
    // of the list but its heading and the row that they speak of.
    let (list_rows, status_rows) = if note.is_speech { (2, 1) } else { (4, 0) };
    let question_rows = lists::question(canvas, table, table.zone, body.width).len() as u16;
    let room = area.height.saturating_sub(list_rows + question_rows);
    let mut lines = note.lines(body.width);
    let list_height = area.height - room.min(lines.len() as u16);
    lists::draw(canvas, take_rows(&mut area, list_height), table, table.zone);
    area.height += status_rows;
    canvas.cut_short(&mut lines, area);
    let ink = if note.is_speech { Style::new().bold() } else { Style::new() };
    canvas.lines(area, lines.into_iter().map(|line| line.style(ink)));
}

/// What there is to read: the guide, a tip, or the card under the cursor.
struct Note {
    title: String,
    aside: String,
    paragraphs: Vec<String>,
    style: Style,
    /// Whether it is the guide or a tip.
    is_speech: bool,
}

impl Note {
    fn of(canvas: &Canvas, table: &CardTable) -> Self {
        let (text, view, selected) = (canvas.text, table.view(), table.selected());
        let speech = |title, words| Self {
            title: text.say(title),
            aside: String::new(),
            paragraphs: vec![words],
            style: canvas.theme.hint.reversed(),
            is_speech: true,
        };
        let reminder = |title, words| Self {
            style: Style::new(),
            is_speech: false,
            ..speech(title, text.say(words))
        };
        let is_selected =
            |answer: &Answer| selected.is_some_and(|entry| entry.act == Act::Answer(*answer));
        if let Some(topic) = table.guidance() {
            return speech(CrownMsg::Guide, text.lesson(topic));
        }
        if let Some(advice) = table.advice.filter(|advice| is_selected(&advice.answer)) {
            return speech(CrownMsg::Tip, text.advice(&table.record, advice));
        }
        match selected.map(|entry| (entry.act, entry.card())) {
            Some((Act::Answer(Answer::Back(princess)), _)) if table.is_users_move() => {
                let mut note = Self::card(canvas, princess);
                let moved = text.cards(&view.founding_territories(princess));
                note.paragraphs.push(text.fill(CrownMsg::Founding, [("cards", moved.into())]));
                note
            }
            Some((_, Some(card))) => Self::card(canvas, card),
            Some((Act::Princesses, _)) => reminder(CrownMsg::Princesses, CrownMsg::AboutPrincesses),
            _ => match view.chain().played().last().filter(|_| table.zone == Zone::Choice) {
                Some(&card) => Self::card(canvas, card),
                None => reminder(CrownMsg::YourTurn, CrownMsg::AboutTurn),
            },
        }
    }

    fn card(canvas: &Canvas, card: Card) -> Self {
        let text = canvas.text;
        let paragraphs = vec![text.card_numbers(card) + " " + &text.card_text(card)];
        Self {
            title: text.card(card).to_owned(),
            aside: text.card_types(card),
            paragraphs,
            style: ink(canvas, card),
            is_speech: false,
        }
    }

    fn lines(&self, columns: u16) -> Vec<Line<'static>> {
        self.paragraphs.iter().flat_map(|words| wrapped(words, columns)).collect()
    }
}

/// The colour of a card's kind.
fn ink(canvas: &Canvas, card: Card) -> Style {
    match card {
        _ if card.is(Type::Succession) || card.is(Type::Princess) => canvas.theme.machine,
        _ if card.is(Type::Territory) => canvas.theme.user,
        _ if card.is(Type::Attack) || card == Card::Curse => canvas.theme.bad,
        _ => Style::new(),
    }
}
