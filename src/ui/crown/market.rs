//! The panel at the right: the market, or the answers to a card's question. They are rows in a
//! small window, and cards with their texts in a large one.

use ratatui::layout::{Margin, Rect};
use ratatui::style::{Style, Styled, Stylize};
use ratatui::text::Line;

use super::face::{self, Face};
use super::rows::{self, Offer};
use crate::app::Extent;
use crate::app::crown::{CardTable, Zone};
use crate::text::{CrownMsg, width};
use crate::ui::canvas::{Canvas, wrapped};
use crate::ui::layout::take_rows;

pub const COLUMNS: u16 = 3;
/// The five basic piles make the first column.
pub const ROWS: u16 = 5;
/// With the gap after it.
pub const LEAST_CARD_WIDTH: u16 = 20;
pub const LEAST_CARD_HEIGHT: u16 = 6;

/// Returns the room that is left under it.
pub fn draw(canvas: &mut Canvas, mut area: Rect, table: &CardTable, zone: Zone) -> Rect {
    let (text, theme, view) = (canvas.text, canvas.theme, table.view());
    let offers = rows::offers(canvas, table, zone);
    let (title, aside) = match zone {
        Zone::Market => (CrownMsg::Market, text.counted(CrownMsg::Supply, view.supply_size())),
        Zone::Princesses => (CrownMsg::Princesses, String::new()),
        Zone::Choice => (CrownMsg::YourChoice, String::new()),
        Zone::Hand => (CrownMsg::Hand, String::new()),
    };
    let has_cards = area.width + 1 >= COLUMNS * LEAST_CARD_WIDTH
        && area.height >= ROWS * LEAST_CARD_HEIGHT
        && offers.len() <= (COLUMNS * ROWS).into();
    if !has_cards {
        canvas.paint(area, theme.panel);
    }
    let heading = take_rows(&mut area, 1).inner(Margin::new(1, 0));
    let style =
        if table.zone == zone && table.is_users_move() { theme.accent } else { Style::new() };
    let title = text.about(title, &table.record, table.record.user);
    canvas.put(heading, title.as_str().set_style(style).bold());
    let columns = if zone == Zone::Market && !has_cards {
        text.say(CrownMsg::MarketColumns)
    } else {
        String::new()
    };
    let beside = Rect {
        x: heading.x + width(&title) + 1,
        width: heading.width.saturating_sub(width(&title)),
        ..heading
    };
    if width(&aside) + width(&columns) < beside.width {
        canvas.put(beside, aside.set_style(theme.faint));
    }
    canvas.put(beside, columns.set_style(theme.faint).into_right_aligned_line());
    let prompt = question(canvas, table, zone, heading.width);
    if !prompt.is_empty() {
        let height =
            (prompt.len() as u16 + u16::from(area.height > 8)).min(area.height.saturating_sub(1));
        canvas.lines(
            take_rows(&mut area, height).inner(Margin::new(1, 0)),
            prompt.into_iter().map(Stylize::bold),
        );
    }
    if has_cards {
        draw_cards(canvas, area, &offers);
        return Rect::default();
    }
    rows::draw(canvas, take_rows(&mut area, offers.len() as u16), zone, &offers);
    area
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

fn draw_cards(canvas: &mut Canvas, area: Rect, offers: &[Offer]) {
    let (across, down) = ((area.width + 1) / COLUMNS, (area.height + 1) / ROWS);
    canvas.drawn.extent = Extent { shown: ROWS.into(), hidden: 0 };
    for (index, offer) in (0..).zip(offers) {
        let (x, y) = (area.x + index / ROWS * across, area.y + index % ROWS * down);
        draw_card(canvas, Rect::new(x, y, across - 1, down.saturating_sub(1)), offer);
    }
}

fn draw_card(canvas: &mut Canvas, place: Rect, offer: &Offer) {
    let (text, theme) = (canvas.text, canvas.theme);
    let band = [format!("{} {}", offer.key, offer.name), String::new()];
    let inside =
        Face { ink: offer.ink, band, is_lit: offer.is_lit, is_selected: offer.is_selected }
            .draw(canvas, place);
    let mut inside = face::text_room(canvas, inside);
    canvas.clickable(place, offer.command);
    let facts = take_rows(&mut inside, 1);
    let mut spans = Vec::new();
    if let Some(price) = offer.price {
        let style = if offer.is_legal {
            theme.fill(theme.accent).bold()
        } else {
            theme.tint(theme.faint, 0.2)
        };
        spans.extend([format!(" {price} ").set_style(style), " ".into()]);
        canvas.put(
            facts,
            text.counted(CrownMsg::Left, offer.count)
                .set_style(theme.faint)
                .into_right_aligned_line(),
        );
    }
    spans.extend(
        offer.card.iter().flat_map(|&card| {
            [face::figures(canvas, card), vec![face::links(canvas, card)]].concat()
        }),
    );
    canvas.put(facts, Line::from(spans));
    let words = match (offer.card, offer.price) {
        (Some(card), _) => text.card_text(card),
        (None, Some(_)) => text.say(CrownMsg::AboutPrincesses),
        (None, None) => offer.name.clone(),
    };
    let lines = wrapped(&words, inside.width);
    canvas.paragraph(inside, lines);
}
