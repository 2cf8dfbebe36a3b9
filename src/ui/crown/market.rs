//! The panel at the right: the market, or the answers to a card's question. They are rows in a
//! small window, and cards with their texts in a large one.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::{Style, Styled, Stylize};
use ratatui::text::Line;

use super::face::{self, Face};
use super::rows::{self, Offer};
use crate::app::Extent;
use crate::app::crown::{CardTable, Zone};
use crate::text::{CrownMsg, width};
use crate::ui::canvas::{Canvas, wrapped};
use crate::ui::layout::take_rows;

const COLUMNS: u16 = 3;
/// The five basic piles make the first column.
const ROWS: u16 = 5;
const GAP: u16 = 1;
/// The smallest card, with the gaps after it and under it.
const LEAST_CARD: Size = Size::new(20, 6);
/// The least room in which the offers are cards.
pub const LEAST_FOR_CARDS: Size = Size::new(COLUMNS * LEAST_CARD.width, ROWS * LEAST_CARD.height);

/// The margin of the heading and the question.
const INDENT: Margin = Margin::new(1, 0);
/// With this many rows under the heading, a blank one follows the question.
const HEIGHT_FOR_GAP: u16 = 9;
const OUT_OF_REACH_TINT: f32 = 0.2;

/// Draws the offers of a zone, and returns the room that is left under them.
pub fn draw(canvas: &mut Canvas, mut area: Rect, table: &CardTable, zone: Zone) -> Rect {
    let offers = rows::offers(canvas, table, zone);
    // The last column needs no gap after it.
    let has_cards = area.width + GAP >= LEAST_FOR_CARDS.width
        && area.height >= LEAST_FOR_CARDS.height
        && offers.len() <= usize::from(COLUMNS * ROWS);
    if !has_cards {
        canvas.paint(area, canvas.theme.panel);
    }
    let heading = take_rows(&mut area, 1).inner(INDENT);
    let beside_title = draw_title(canvas, heading, table, zone);
    if zone == Zone::Market {
        draw_market_captions(canvas, beside_title, table, has_cards);
    }
    let question = question(canvas, table, zone, heading.width);
    if !question.is_empty() {
        let gap = if area.height >= HEIGHT_FOR_GAP { 1 } else { 0 };
        // At least one row is left for the answers.
        let height = (question.len() as u16 + gap).min(area.height.saturating_sub(1));
        let place = take_rows(&mut area, height).inner(INDENT);
        canvas.lines(place, question.into_iter().map(Stylize::bold));
    }
    if has_cards {
        draw_cards(canvas, area, &offers);
        return Rect::ZERO;
    }
    rows::draw(canvas, take_rows(&mut area, offers.len() as u16), zone, &offers);
    area
}

/// Draws the name of the zone, and returns the rest of its row.
fn draw_title(canvas: &mut Canvas, heading: Rect, table: &CardTable, zone: Zone) -> Rect {
    let msg = match zone {
        Zone::Market => CrownMsg::Market,
        Zone::Princesses => CrownMsg::Princesses,
        Zone::Choice => CrownMsg::YourChoice,
        Zone::Hand => CrownMsg::Hand,
    };
    let title = canvas.text.about(msg, &table.record, table.record.user);
    let title_width = width(&title);
    let is_in_use = table.zone == zone && table.is_users_move();
    let style = if is_in_use { canvas.theme.accent } else { Style::new() };
    canvas.put(heading, title.set_style(style).bold());
    let x = heading.x + title_width + 1;
    Rect { x, width: heading.width.saturating_sub(title_width), ..heading }
}

/// Draws the size of the supply, if it fits, and over rows the names of their columns.
fn draw_market_captions(canvas: &mut Canvas, area: Rect, table: &CardTable, has_cards: bool) {
    let text = canvas.text;
    let faint = canvas.theme.faint;
    let supply = text.counted(CrownMsg::Supply, table.view().supply_size());
    let columns = if has_cards { String::new() } else { text.say(CrownMsg::MarketColumns) };
    if width(&supply) + width(&columns) < area.width {
        canvas.put(area, supply.set_style(faint));
    }
    canvas.put(area, columns.set_style(faint).into_right_aligned_line());
}

/// What a card asks, which stands above its choices. The other lists have no question.
pub fn question(
    canvas: &Canvas,
    table: &CardTable,
    zone: Zone,
    columns: u16,
) -> Vec<Line<'static>> {
    match table.view().question() {
        Some(asked) if zone == Zone::Choice => {
            wrapped(&canvas.text.question(&table.record, asked), columns)
        }
        _ => Vec::new(),
    }
}

/// Draws the offers down each column in turn.
fn draw_cards(canvas: &mut Canvas, area: Rect, offers: &[Offer]) {
    let column_pitch = (area.width + GAP) / COLUMNS;
    let row_pitch = (area.height + GAP) / ROWS;
    canvas.drawn.extent = Extent { shown: ROWS.into(), hidden: 0 };
    for (index, offer) in (0..).zip(offers) {
        let x = area.x + (index / ROWS) * column_pitch;
        let y = area.y + (index % ROWS) * row_pitch;
        let place = Rect::new(x, y, column_pitch - GAP, row_pitch.saturating_sub(GAP));
        draw_card(canvas, place, offer);
    }
}

fn draw_card(canvas: &mut Canvas, place: Rect, offer: &Offer) {
    let face = Face {
        ink: offer.ink,
        band: [format!("{} {}", offer.key, offer.name), String::new()],
        is_lit: offer.is_lit,
        is_selected: offer.is_selected,
    };
    let inside = face.draw(canvas, place);
    let mut room = face::text_room(canvas, inside);
    canvas.clickable(place, offer.command);
    draw_facts(canvas, take_rows(&mut room, 1), offer);
    let words = match offer.card {
        Some(card) => canvas.text.card_text(card),
        // The only thing with a price that is no single card is the pile of princesses.
        None if offer.price.is_some() => canvas.text.say(CrownMsg::AboutPrincesses),
        None => offer.name.clone(),
    };
    canvas.paragraph(room, wrapped(&words, room.width));
}

/// Draws an offer's price, coins, points and links, and at the right how many are left.
fn draw_facts(canvas: &mut Canvas, row: Rect, offer: &Offer) {
    let theme = canvas.theme;
    let mut spans = Vec::new();
    if let Some(price) = offer.price {
        let style = if offer.is_legal {
            theme.fill(theme.accent).bold()
        } else {
            theme.tint(theme.faint, OUT_OF_REACH_TINT)
        };
        spans.push(format!(" {price} ").set_style(style));
        spans.push(" ".into());
        let left = canvas.text.counted(CrownMsg::Left, offer.count);
        canvas.put(row, left.set_style(theme.faint).into_right_aligned_line());
    }
    if let Some(card) = offer.card {
        spans.extend(face::figures(canvas, card));
        spans.push(face::links(canvas, card));
    }
    canvas.put(row, Line::from(spans));
}
