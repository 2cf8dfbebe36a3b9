//! What can be picked, as it is named and keyed in every list, and the plain list itself.

use ratatui::layout::Rect;
use ratatui::style::{Style, Styled};
use ratatui::text::{Line, Span};

use super::{face, ink};
use crate::app::crown::{Act, Batch, CardTable, Entry, FINISH, SEVERAL, TableCommand, Zone};
use crate::app::{Command, Key};
use crate::crown::{Answer, Card, Question, View};
use crate::record::CrownRecord;
use crate::settings::OwnKeys;
use crate::text::{CrownMsg, Text, width};
use crate::ui::blocks::Tile;
use crate::ui::canvas::Canvas;
use crate::ui::list::List;

/// A row has its stripe, its key and a space before its name, and a space before its ending.
const ROW_MARGINS: u16 = 4;
const GAP: u16 = 1;
const SELECTED_TINT: f32 = 0.18;

/// An entry, with all that a row or a card shows of it.
pub struct Offer {
    pub command: Command,
    /// The key that picks it, or a space if none does.
    pub key: char,
    pub name: String,
    /// The card whose facts go with it.
    pub card: Option<Card>,
    pub ink: Style,
    pub price: Option<u32>,
    /// How many there are in the hand or the pile.
    pub count: usize,
    /// What picking a card in hand does.
    pub verb: String,
    /// What it would bring, as the answer to a card's question.
    pub outcome: Option<String>,
    pub is_legal: bool,
    /// Whether it stands out from those that are of no use at the moment.
    pub is_lit: bool,
    pub is_selected: bool,
}

/// The offers of a zone. While a question is about its cards, each answer replaces the card that it
/// picks, and answers that pick none come last.
pub fn offers(canvas: &Canvas, table: &CardTable, zone: Zone) -> Vec<Offer> {
    let mut offers = own_offers(canvas, table, zone);
    if table.asked_of() != Some(zone) {
        return offers;
    }
    offers.retain(|offer| offer.card.is_some());
    for offer in &mut offers {
        offer.key = ' ';
        offer.is_lit = false;
    }
    let entries = table.entries(Zone::Choice);
    let answers = own_offers(canvas, table, Zone::Choice);
    for (entry, answer) in entries.into_iter().zip(answers) {
        let picked = entry.answer().and_then(Answer::card);
        let shows_picked = |offer: &&mut Offer| picked.is_some() && offer.card == picked;
        let Some(place) = offers.iter_mut().find(shows_picked) else {
            offers.push(Offer { card: None, ..answer });
            continue;
        };
        let asked = if zone == Zone::Hand { table.view().question() } else { None };
        let outcome = asked.zip(picked).map(|(question, card)| canvas.text.outcome(question, card));
        *place = Offer { count: place.count, price: place.price, outcome, ..answer };
    }
    offers
}

fn own_offers(canvas: &Canvas, table: &CardTable, zone: Zone) -> Vec<Offer> {
    let rows = table.entries(zone).into_iter().enumerate();
    rows.map(|(row, entry)| Offer::of(canvas, table, zone, row, entry)).collect()
}

/// The offer that the cursor is on, or else the first.
pub fn selected_row(offers: &[Offer]) -> usize {
    offers.iter().position(|offer| offer.is_selected).unwrap_or(0)
}

impl Offer {
    fn of(canvas: &Canvas, table: &CardTable, zone: Zone, row: usize, entry: Entry) -> Self {
        let view = table.view();
        let is_card_in_hand = zone == Zone::Hand && row < table.kinds_in_hand();
        let is_button = zone == Zone::Hand && !is_card_in_hand;
        let card = if is_button { None } else { entry.card() };
        let has_verb = is_card_in_hand && entry.is_legal && !table.is_on_show;
        // While others play nothing is legal, but the cards should still be easy to read.
        let is_waiting = view.question() != Some(Question::Turn) || !table.is_users_move();
        let shows_cursor = !table.is_on_show && table.curtain.is_none();
        Self {
            command: Command::Table(TableCommand::click(zone, row)),
            key: key(table.key_of(zone, row, entry), entry.act, canvas.own_keys).unwrap_or(' '),
            name: name(canvas.text, &table.record, entry.act, card),
            card,
            ink: entry.card().map_or(canvas.theme.accent, |card| ink::of_card(canvas.theme, card)),
            price: price(view, entry.act),
            count: entry.count,
            verb: if has_verb { verb(canvas.text, entry) } else { String::new() },
            outcome: None,
            is_legal: entry.is_legal && table.is_users_move(),
            is_lit: entry.is_inviting() || (is_waiting && entry.count > 0),
            is_selected: shows_cursor && table.zone == zone && table.row == row,
        }
    }
}

/// A row that does what a shortcut does shows the shortcut's key.
fn key(row_key: Option<char>, act: Act, own_keys: &[OwnKeys]) -> Option<char> {
    if row_key.is_some() {
        return row_key;
    }
    let shortcut = match act {
        Act::Answer(Answer::Done) => FINISH,
        Act::Several(Batch::Points | Batch::DeadCards) => SEVERAL,
        _ => return None,
    };
    match shortcut.keys_with(own_keys).first() {
        Some(&Key::Char(key)) => Some(key),
        _ => None,
    }
}

/// An answer that is shown as a card goes by that card's name.
fn name(text: &Text, record: &CrownRecord, act: Act, shown_as: Option<Card>) -> String {
    match act {
        Act::Princesses => text.say(CrownMsg::BackAPrincess),
        Act::Several(batch) => text.batch(record.view(), batch),
        Act::Answer(Answer::Bribe(seat, _, card)) => {
            text.labelled(&text.seat(record, seat), text.card(card))
        }
        Act::Answer(answer) => match shown_as {
            Some(card) => text.card(card).to_owned(),
            None => text.answer(record, answer),
        },
    }
}

fn price(view: View, act: Act) -> Option<u32> {
    match act {
        // Every princess costs the same.
        Act::Princesses => Some(Card::Lulunasaika.cost()),
        Act::Answer(answer @ (Answer::Buy(_) | Answer::Bribe(..) | Answer::Back(_))) => {
            Some(view.price(answer))
        }
        _ => None,
    }
}

fn verb(text: &Text, entry: Entry) -> String {
    let Some(answer) = entry.answer() else { return String::new() };
    text.fill(CrownMsg::Verb, [("answer", answer.verb().into())])
}

/// Draws the offers as a list. If some are out of sight, the row above it says how many.
pub fn draw(canvas: &mut Canvas, area: Rect, zone: Zone, offers: &[Offer]) {
    let list = List::new(zone.into(), offers.len(), selected_row(offers));
    let shown = list.draw(canvas, area, |canvas, place, row| draw_row(canvas, place, &offers[row]));
    if shown.len() == offers.len() {
        return;
    }
    let hidden_below = offers.len() - shown.end;
    let sign = if hidden_below > 0 {
        format!(" {}{hidden_below} ", canvas.glyphs.down)
    } else {
        format!(" {}{} ", canvas.glyphs.up, shown.start)
    };
    let row_above = Rect { y: area.y.saturating_sub(1), height: 1, ..area };
    canvas.put(row_above, sign.set_style(canvas.theme.accent).into_right_aligned_line());
}

fn draw_row(canvas: &mut Canvas, place: Rect, offer: &Offer) {
    let theme = canvas.theme;
    let ending = ending(canvas, offer);
    let room = place.width.saturating_sub(ROW_MARGINS + spans_width(&ending));
    let facts = match offer.card {
        Some(card) => facts(canvas, card, room.saturating_sub(width(&offer.name) + GAP)),
        None => Vec::new(),
    };
    let mut left = beginning(canvas, offer, room);
    let mut right = facts;
    right.push(" ".into());
    right.extend(ending);

    if offer.is_selected && theme.is_flat() {
        canvas.paint(place, Style::new().reversed());
        // Reversed colours would make patches.
        for span in left.iter_mut().chain(&mut right) {
            span.style = Style::new();
        }
    } else if offer.is_selected {
        canvas.paint(place, theme.tint(theme.accent, SELECTED_TINT));
    }
    canvas.put(place, Line::from(left));
    canvas.put(place, Line::from(right).right_aligned());
    canvas.clickable(place, offer.command);
}

/// The start of a row: a stripe in the card's colour, the key and the name.
fn beginning(canvas: &Canvas, offer: &Offer, room_for_name: u16) -> Vec<Span<'static>> {
    let theme = canvas.theme;
    let stripe = Tile::plain(if canvas.glyphs.has_blocks { '▌' } else { '|' });
    let key_ink = if offer.is_legal { theme.accent.bold() } else { theme.faint };
    let name_ink = if offer.is_lit { Style::new().bold() } else { theme.faint };
    vec![
        stripe.span(offer.ink),
        offer.key.to_string().set_style(key_ink),
        " ".into(),
        canvas.shortened(&offer.name, room_for_name).set_style(name_ink),
    ]
}

/// The end of a row: a pile's price and size, or else the copies in hand and what picking does.
fn ending(canvas: &Canvas, offer: &Offer) -> Vec<Span<'static>> {
    let theme = canvas.theme;
    if let Some(price) = offer.price {
        let style = if offer.is_legal { theme.fill(theme.accent).bold() } else { theme.faint };
        let price = format!("{price:>2} ").set_style(style);
        let left = format!("{:>3}", offer.count).set_style(theme.faint);
        vec![price, left]
    } else if offer.count > 1 {
        vec![format!("x{} {}", offer.count, offer.verb).into()]
    } else {
        vec![offer.verb.clone().into()]
    }
}

/// A card's effect, coins, points and links, as far as the name has left `room` for them.
fn facts(canvas: &Canvas, card: Card, room: u16) -> Vec<Span<'static>> {
    let mut spans = face::figures(canvas, card);
    spans.push(face::links(canvas, card));
    let effect = format!("{} ", canvas.text.card_brief(card));
    if width(&effect) + spans_width(&spans) <= room {
        spans.insert(0, effect.set_style(canvas.theme.faint));
    }
    while spans_width(&spans) > room {
        spans.remove(0);
    }
    spans
}

fn spans_width(spans: &[Span]) -> u16 {
    spans.iter().map(Span::width).sum::<usize>() as u16
}
