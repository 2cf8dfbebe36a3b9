//! The user's cards, and under them the other things that can be done.

use std::ops::Range;

use ratatui::layout::{Rect, Size};
use ratatui::style::{Style, Styled, Stylize};
use ratatui::text::Line;

use super::face::{self, Face};
use super::rows::{self, Offer};
use super::{curtain, flight};
use crate::app::crown::{CardTable, Zone};
use crate::crown::Card;
use crate::text::{CrownMsg, width};
use crate::ui::canvas::{Canvas, wrapped};
use crate::ui::layout::{holds, take_last_rows, take_rows};

const GAP: u16 = 1;
const LEAST_WIDTH: u16 = 6;
const MOST_WIDTH: u16 = 16;
/// With this many rows for the cards, one is left for the line under the chosen card.
const HEIGHT_FOR_UNDERLINE: u16 = 7;
const ARROW_WIDTH: u16 = 3;

/// A card's band has a pointer before its words, and a space at each side of its count.
const BAND_MARGINS: u16 = 3;
const NAME_ROWS: u16 = 2;
const WIDTH_FOR_WHOLE_TEXT: u16 = 12;
/// A card without an effect shows pips if it has this much room under its name.
const ROOM_FOR_PIPS: Size = Size::new(11, 4);

/// The columns of a button's key, with a space at each side.
const KEY_WIDTH: u16 = 3;
const BUTTON_TINT: f32 = 0.14;

pub fn draw(canvas: &mut Canvas, mut area: Rect, table: &CardTable) {
    if !table.shows_hand() {
        curtain::draw(canvas, area, table);
        return;
    }
    let heading = take_rows(&mut area, 1);
    draw_heading(canvas, heading, table);

    let offers = rows::offers(canvas, table, Zone::Hand);
    let (cards, others) = offers.split_at(table.kinds_in_hand());
    let buttons = take_last_rows(&mut area, 1);
    if !table.is_on_show {
        draw_buttons(canvas, buttons, others);
    }
    if area.height >= HEIGHT_FOR_UNDERLINE {
        area.height -= 1;
    }
    draw_cards(canvas, area, heading, table, cards);
}

fn draw_heading(canvas: &mut Canvas, row: Rect, table: &CardTable) {
    let theme = canvas.theme;
    let view = table.view();
    let seat = view.seat();
    let style = if table.is_in_use(Zone::Hand) { theme.accent } else { Style::new() };
    let title = canvas.text.about(CrownMsg::Hand, &table.record, seat);
    canvas.put(row, title.set_style(style).bold());

    let blanks =
        [("deck", view.deck(seat).len().into()), ("discard", view.discard(seat).len().into())];
    let sizes = canvas.text.fill(CrownMsg::PileSizes, blanks);
    canvas.put(row, sizes.set_style(theme.faint).into_right_aligned_line());
}

/// Draws as many cards as fit, with the chosen one among them. Arrows in the heading lead to the
/// rest.
fn draw_cards(canvas: &mut Canvas, area: Rect, heading: Rect, table: &CardTable, cards: &[Offer]) {
    let widths = card_widths(canvas, area, cards);
    let fit = |cards: Range<usize>| {
        widths[cards].iter().map(|width| width + GAP).sum::<u16>() <= area.width + GAP
    };
    let chosen = rows::selected_row(cards).min(cards.len());
    let first = (0..chosen).find(|&first| fit(first..chosen + 1)).unwrap_or(chosen);
    let end = (first..=cards.len()).rfind(|&end| fit(first..end)).unwrap_or(first);
    let mut x = area.x;
    for (offer, &width) in cards.iter().zip(&widths).take(end).skip(first) {
        let home = Rect { x, width, ..area };
        if let Some(card) = offer.card {
            let place = flight::as_drawn(canvas, table, card, home, area.right());
            draw_card(canvas, place, card, offer);
        }
        canvas.clickable(home, offer.command);
        x += width + GAP;
    }

    let back = Rect { x: heading.x + heading.width / 3, width: ARROW_WIDTH, ..heading };
    let forward = Rect { x: back.x + ARROW_WIDTH + GAP, ..back };
    if first > 0 {
        draw_arrow(canvas, back, canvas.glyphs.left, &cards[first - 1]);
    }
    if let Some(next) = cards.get(end) {
        draw_arrow(canvas, forward, canvas.glyphs.pointer, next);
    }
}

/// Each card has room for its name. What is left goes to the narrowest, but none looks much wider
/// than it is tall.
fn card_widths(canvas: &Canvas, area: Rect, cards: &[Offer]) -> Vec<u16> {
    // A cell is about twice as tall as it is wide.
    let most = (2 * area.height + 1).clamp(LEAST_WIDTH, MOST_WIDTH);
    let least = |offer: &Offer| {
        offer.card.map_or(0, |card| face::width_for_name(canvas, card)).max(LEAST_WIDTH)
    };
    let mut widths: Vec<u16> = cards.iter().map(least).collect();
    let needed: u16 = widths.iter().map(|width| width + GAP).sum();
    for _ in 0..(area.width + GAP).saturating_sub(needed) {
        if let Some(narrowest) = widths.iter_mut().filter(|width| **width < most).min() {
            *narrowest += 1;
        }
    }
    widths
}

/// Draws an arrow that leads to a row of the hand that is out of sight.
fn draw_arrow(canvas: &mut Canvas, place: Rect, sign: &str, offer: &Offer) {
    canvas.put(place, format!(" {sign} ").set_style(canvas.theme.fill(canvas.theme.accent)));
    canvas.clickable(place, offer.command);
}

fn draw_card(canvas: &mut Canvas, place: Rect, card: Card, offer: &Offer) {
    let face = Face {
        ink: offer.ink,
        band: band(offer, place.width),
        is_lit: offer.is_lit,
        is_selected: offer.is_selected,
    };
    let mut inside = face.draw(canvas, place);
    if card.links().is_some() && offer.outcome.is_none() {
        canvas.put(take_last_rows(&mut inside, 1), face::links(canvas, card).into_centered_line());
    }
    let name = face::name(canvas, card, inside.width);
    canvas.lines(take_rows(&mut inside, NAME_ROWS), name);

    let lines = match &offer.outcome {
        Some(outcome) => {
            let lines = wrapped(&format!("{}{outcome}", canvas.glyphs.pointer), inside.width);
            lines.into_iter().map(|line| line.style(canvas.theme.accent).bold()).collect()
        }
        None => card_words(canvas, card, offer.count, inside),
    };
    let spare = inside.height.saturating_sub(lines.len() as u16);
    take_rows(&mut inside, spare / 2);
    canvas.lines(inside, lines.into_iter().map(Line::centered));
}

/// The key, with what it does if that fits, and the number of copies if there are several.
fn band(offer: &Offer, columns: u16) -> [String; 2] {
    let copies = if offer.count > 1 { format!("x{}", offer.count) } else { String::new() };
    let key_and_verb = format!("{} {}", offer.key, offer.verb);
    if width(&key_and_verb) + width(&copies) + BAND_MARGINS <= columns {
        [key_and_verb, copies]
    } else {
        [offer.key.to_string(), copies]
    }
}

/// What a card says in the room under its name.
fn card_words(canvas: &Canvas, card: Card, copies: usize, room: Rect) -> Vec<Line<'static>> {
    let mut gifts = face::gifts(canvas, card, 1);
    if copies > 1 && card.coins() > 0 {
        gifts[0].content = canvas.text.counted(CrownMsg::CoinsEach, card.coins()).into();
    }
    let may_wrap = gifts.len() == 1 && room.height > 1;
    let has_effect = !canvas.text.card_brief(card).is_empty();

    // An effect's whole text takes the place of its word or two, the last gift, where it fits.
    let text_room = face::text_room(canvas, room);
    let mut whole_text = Vec::new();
    if has_effect && text_room.width >= WIDTH_FOR_WHOLE_TEXT {
        let text = wrapped(&canvas.text.card_text(card), text_room.width);
        if gifts.len() - 1 + text.len() <= text_room.height.into() {
            gifts.pop();
            whole_text = text;
        }
    }

    let mut lines = Vec::new();
    if !has_effect && holds(room, ROOM_FOR_PIPS) {
        lines.push(face::pips(canvas, card));
    }
    for gift in gifts {
        if may_wrap {
            let parts = wrapped(&gift.content, room.width);
            lines.extend(parts.into_iter().map(|line| line.style(gift.style)));
        } else {
            lines.push(Line::styled(canvas.shortened(&gift.content, room.width), gift.style));
        }
    }
    lines.extend(whole_text);
    lines
}

/// Draws as many buttons as fit, with the chosen one among them.
fn draw_buttons(canvas: &mut Canvas, row: Rect, offers: &[Offer]) {
    let chosen = rows::selected_row(offers);
    let mut first = 0;
    while first < chosen && buttons_width(&offers[first..=chosen]) > row.width {
        first += 1;
    }
    let mut x = row.x;
    for offer in &offers[first..] {
        let width = button_width(offer);
        draw_button(canvas, Rect { x, width, ..row }.intersection(row), offer);
        x = x.saturating_add(width + GAP).min(row.right());
    }
}

/// The width of one or more buttons, with the gaps between them.
fn buttons_width(offers: &[Offer]) -> u16 {
    offers.iter().map(|offer| button_width(offer) + GAP).sum::<u16>() - GAP
}

/// A button has its key, its name and a space.
fn button_width(offer: &Offer) -> u16 {
    KEY_WIDTH + width(&offer.name) + 1
}

fn draw_button(canvas: &mut Canvas, place: Rect, offer: &Offer) {
    let theme = canvas.theme;
    let surface = if offer.is_selected {
        theme.fill(theme.accent).bold()
    } else {
        theme.tint(offer.ink, BUTTON_TINT)
    };
    let key_ink = if offer.is_selected { Style::new() } else { theme.accent.bold() };
    let key = format!(" {} ", offer.key).set_style(key_ink);
    let name = canvas.shortened(&offer.name, place.width.saturating_sub(KEY_WIDTH));
    canvas.erase(place, surface);
    canvas.put(place, Line::from_iter([key, name.into()]));
    canvas.clickable(place, offer.command);
}
