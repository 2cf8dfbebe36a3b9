//! The hand, the market, the princesses and a card's choices. Only the list in use has its keys
//! shown, and what can be done stands out from what cannot.

use ratatui::layout::Rect;
use ratatui::style::{Style, Styled, Stylize};
use ratatui::text::Line;

use super::ink::ink;
use crate::app::Command;
use crate::app::crown::{Act, CardTable, Entry, LABELS, Zone};
use crate::crown::{Answer, Card, Question};
use crate::text::{CrownMsg, padded, width};
use crate::ui::canvas::{Canvas, wrapped};
use crate::ui::layout::take_rows;
use crate::ui::list::List;

pub fn draw(canvas: &mut Canvas, area: Rect, table: &CardTable, zone: Zone) {
    let (text, has_focus) = (canvas.text, table.zone == zone);
    let (title, aside) = match zone {
        Zone::Hand => (CrownMsg::Hand, String::new()),
        Zone::Market => (CrownMsg::Market, text.say(CrownMsg::MarketColumns)),
        Zone::Princesses => (CrownMsg::Princesses, String::new()),
        Zone::Choice => (CrownMsg::YourChoice, String::new()),
    };
    let mut inside = canvas.section(
        area,
        &text.say(title),
        &aside,
        if has_focus { canvas.theme.accent } else { Style::new() },
    );
    let prompt = question(canvas, table, zone, inside.width);
    if !prompt.is_empty() {
        let rows = (prompt.len() as u16 + u16::from(inside.height > 8))
            .min(inside.height.saturating_sub(1));
        canvas.lines(take_rows(&mut inside, rows), prompt.into_iter().map(Stylize::bold));
    }
    let entries = table.entries(zone);
    let selected = if has_focus { table.row } else { 0 };
    let list = List::new(zone.into(), entries.len(), selected);
    let shown = list.draw(canvas, inside, |canvas, place, row| {
        let entry = entries[row];
        canvas.clickable(place, Command::Row(zone, row));
        let line = line(
            canvas,
            table,
            entry,
            LABELS.chars().nth(row).filter(|key| {
                has_focus && !canvas.own_keys.iter().any(|keys| keys.own.contains(key))
            }),
            place.width,
        );
        if has_focus && row == table.row {
            let style = if entry.is_inviting() {
                canvas.theme.fill(canvas.theme.accent).bold()
            } else {
                Style::new().reversed()
            };
            canvas.put(place, Line::styled(line.to_string(), style));
        } else {
            canvas.put(place, line);
        }
    });
    if shown.len() < entries.len() {
        let sign = match entries.len() - shown.end {
            0 => format!(" {}{} ", canvas.glyphs.up, shown.start),
            below => format!(" {}{below} ", canvas.glyphs.down),
        };
        let x = area.x + width(&text.say(title)) + 3;
        canvas.put(
            Rect { x, height: 1, ..area }.intersection(area),
            sign.set_style(canvas.theme.accent),
        );
    }
}

/// What a card asks, which stands above its choices. The other lists have no question.
pub fn question(
    canvas: &Canvas,
    table: &CardTable,
    zone: Zone,
    columns: u16,
) -> Vec<Line<'static>> {
    let asked = table.view().question().filter(|_| zone == Zone::Choice);
    asked.map_or(Vec::new(), |asked| wrapped(&canvas.text.question(&table.record, asked), columns))
}

fn line(
    canvas: &Canvas,
    table: &CardTable,
    entry: Entry,
    label: Option<char>,
    columns: u16,
) -> Line<'static> {
    let (name, count, detail) = words(canvas, table, entry);
    let room = columns.saturating_sub(3 + width(&detail));
    let name = canvas.shortened(&name, room.saturating_sub(width(&count))) + &count;
    let colour = entry.card().map_or(Style::new(), |card| ink(canvas, card));
    // While a bot plays nothing is legal, but the cards should still be easy to read.
    let is_waiting = table.view().question() != Some(Question::Turn);
    let (style, detail_style) = match (entry.is_inviting(), is_waiting) {
        (true, _) => (colour.bold(), Style::new().bold()),
        (false, true) => (colour, Style::new()),
        (false, false) => (canvas.theme.faint, canvas.theme.faint),
    };
    let label = label.unwrap_or(' ').to_string().set_style(if entry.is_legal {
        canvas.theme.accent.bold()
    } else {
        canvas.theme.faint
    });
    Line::from_iter([
        label,
        " ".into(),
        padded(&name, room + 1).set_style(style),
        detail.set_style(detail_style),
    ])
}

/// A row's name, how many there are, and what stands at its right edge.
fn words(canvas: &Canvas, table: &CardTable, entry: Entry) -> (String, String, String) {
    let (text, view) = (canvas.text, table.view());
    let name = entry.card().map(|card| text.card(card).to_owned());
    let pile = |price: u32| format!("{price:2} {:3}", entry.count);
    let (name, count, detail) = match entry.act {
        Act::Answer(buy @ Answer::Buy(_)) => (name, None, pile(view.price(buy))),
        Act::Answer(bribe @ Answer::Bribe(seat, ..)) => {
            (name, None, format!("{} {:2}", text.seat(&table.record, seat), view.price(bribe)))
        }
        Act::Answer(back @ Answer::Back(_)) => (name, None, view.price(back).to_string()),
        Act::Answer(Answer::Pick(card)) => {
            (name, None, text.counted(CrownMsg::CardCost, card.cost()))
        }
        Act::Answer(answer) if name.is_none() => {
            (Some(text.answer(&table.record, answer)), None, String::new())
        }
        Act::Answer(answer) => {
            let verb = entry
                .is_legal
                .then(|| text.fill(CrownMsg::Verb, [("answer", answer.verb().into())]));
            (
                name,
                (entry.count > 1).then(|| format!(" x{}", entry.count)),
                verb.unwrap_or_default(),
            )
        }
        Act::Princesses | Act::Territories => {
            (Some(text.say(CrownMsg::BackAPrincess)), None, pile(Card::Lulunasaika.cost()))
        }
    };
    (name.unwrap_or_default(), count.unwrap_or_default(), detail)
}
