//! The panel at the right: the market, or the answers to a card's question. They are rows in a
//! small window, and cards with their texts in a large one.

use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::style::{Style, Styled, Stylize};
use ratatui::text::Line;

use super::face::{self, Face};
use super::rows::{self, Offer};
use crate::app::Extent;
use crate::app::crown::{CardTable, MARKET_COLUMNS, Zone};
use crate::text::{CrownMsg, width};
use crate::ui::canvas::{Canvas, wrapped};
use crate::ui::layout::take_rows;

const GAP: u16 = 1;
/// The basic piles need no text, and so their column is narrow.
const BASIC_WIDTH: u16 = 15;
/// The rows of a card's band and its figures.
const CARD_HEAD: u16 = 2;
const TALLEST_WITHOUT_NEED: u16 = 8;
const MOST_CARDS: usize = 15;
/// The least room in which the offers are cards.
pub const LEAST_FOR_CARDS: Size = Size::new(60, 30);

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
        && offers.len() <= MOST_CARDS;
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
        draw_cards(canvas, area, &offers, zone);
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
    let style = if table.is_in_use(zone) { canvas.theme.accent } else { Style::new() };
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

/// Draws the offers down each column in turn. Any other list than the market has two columns.
fn draw_cards(canvas: &mut Canvas, area: Rect, offers: &[Offer], zone: Zone) {
    let (basics, others) =
        offers.split_at(if zone == Zone::Market { MARKET_COLUMNS[1] } else { 0 });
    let in_second = if zone == Zone::Market {
        MARKET_COLUMNS[2] - MARKET_COLUMNS[1]
    } else {
        offers.len().div_ceil(2)
    };
    let (second, third) = others.split_at(in_second.min(others.len()));
    let mut columns = vec![(Constraint::Fill(1), second), (Constraint::Fill(1), third)];
    if !basics.is_empty() {
        columns.insert(0, (Constraint::Length(BASIC_WIDTH), basics));
    }
    let places =
        Layout::horizontal(columns.iter().map(|&(width, _)| width)).spacing(GAP).split(area);
    canvas.drawn.extent = Extent { shown: offers.len(), hidden: 0 };
    for (&place, (_, offers)) in places.iter().zip(columns) {
        draw_column(canvas, place, offers);
    }
}

/// Each card gets the rows that its text needs, as far as they go, and the rest are shared out.
fn draw_column(canvas: &mut Canvas, mut column: Rect, offers: &[Offer]) {
    // A frame or a margin takes a column on each side, and a frame takes a row too.
    let columns = column.width.saturating_sub(2);
    let around_text = CARD_HEAD + u16::from(canvas.theme.is_flat());
    let texts: Vec<Vec<Line>> =
        offers.iter().map(|offer| card_words(canvas, offer, columns)).collect();
    let mut heights = vec![around_text; offers.len()];
    let spare = (column.height + GAP).saturating_sub(offers.len() as u16 * (around_text + GAP));
    for _ in 0..spare {
        let is_short = |index: usize| heights[index] < around_text + texts[index].len() as u16;
        let Some(neediest) =
            (0..offers.len()).min_by_key(|&index| (!is_short(index), heights[index]))
        else {
            break;
        };
        if is_short(neediest) || heights[neediest] < TALLEST_WITHOUT_NEED {
            heights[neediest] += 1;
        }
    }
    for ((offer, text), height) in offers.iter().zip(texts).zip(heights) {
        draw_card(canvas, take_rows(&mut column, height), offer, text);
        take_rows(&mut column, GAP);
    }
}

/// A card without an effect shows what it gives in pips.
fn card_words(canvas: &Canvas, offer: &Offer, columns: u16) -> Vec<Line<'static>> {
    match offer.card {
        Some(card) if canvas.text.card_brief(card).is_empty() => {
            let mut lines = vec![face::pips(canvas, card)];
            lines.extend(face::gifts(canvas, card, 1).into_iter().map(Line::from));
            lines.into_iter().map(Line::centered).collect()
        }
        Some(card) => wrapped(&canvas.text.card_text(card), columns),
        // The only thing with a price that is no single card is the pile of princesses.
        None if offer.price.is_some() => {
            wrapped(&canvas.text.say(CrownMsg::PrincessesInBrief), columns)
        }
        None => wrapped(&offer.name, columns),
    }
}

fn draw_card(canvas: &mut Canvas, place: Rect, offer: &Offer, words: Vec<Line>) {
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
    if room.height > words.len() as u16 + 1 {
        take_rows(&mut room, 1);
    }
    canvas.paragraph(room, words);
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
    if let Some(card) = offer.card
        && row.width > BASIC_WIDTH
    {
        spans.extend(face::figures(canvas, card));
        spans.push(face::links(canvas, card));
    }
    canvas.put(row, Line::from(spans));
}
