//! Where every card is, as tables.

use ratatui::style::Styled;
use ratatui::text::Line;

use super::band;
use crate::app::crown::CardTable;
use crate::crown::{Card, CardSet, Seat, View, count};
use crate::text::{CrownMsg, padded, table, width};
use crate::ui::canvas::{Canvas, wrapped};
use crate::ui::crown::ink;

const NAME_WIDTH: u16 = 24;
const LEAST_NAME_WIDTH: u16 = 12;

/// A table for each player, the user's first, and one for the market.
pub fn piles(canvas: &Canvas, table: &CardTable, columns: u16) -> Vec<Line<'static>> {
    let text = canvas.text;
    let record = &table.record;
    let view = table.view();
    let mut seats: Vec<Seat> = view.seats().collect();
    seats.rotate_left(record.user.index());
    let mut lines = Vec::new();
    for seat in seats {
        let ink = ink::of_seat(canvas.theme, record, seat);
        lines.push(band(canvas, &text.player_heading(record, seat), ink, columns));
        let shows_hand = seat == record.user && table.shows_hand();
        lines.extend(cards_of(canvas, view, seat, shows_hand, columns));
        let face_up: Vec<Card> = view.deck(seat).flatten().collect();
        if !face_up.is_empty() {
            lines.extend(wrapped(&text.pile_row("face-up", &face_up).to_string(), columns));
        }
        if !view.kept(seat).is_empty() {
            lines.extend(wrapped(&text.pile_row("kept", view.kept(seat)).to_string(), columns));
        }
        lines.extend(text.counters(view, seat).into_iter().map(Line::from));
        lines.push(Line::default());
    }
    lines.push(band(canvas, &text.say(CrownMsg::Market), canvas.theme.accent, columns));
    let mut on_sale = view.market().to_vec();
    on_sale.push((Card::Curse, view.curses_left()));
    let rows = on_sale
        .into_iter()
        .map(|(card, left)| (card, vec![card.cost().to_string(), left.to_string()]));
    lines.extend(card_table(canvas, CrownMsg::MarketHeadings, rows.collect(), columns));
    lines.extend(wrapped(&text.kinds_in_game(view), columns));
    lines
}

/// Every gain and loss is public, so all that is secret is what lies in the hand and what in the deck.
fn cards_of(
    canvas: &Canvas,
    view: View,
    seat: Seat,
    shows_hand: bool,
    columns: u16,
) -> Vec<Line<'static>> {
    let owned = view.census(seat);
    let coming = view.coming(seat);
    let mut domain = Vec::from_iter(view.princess(seat));
    domain.extend(view.domain_cards(seat));
    let mut rows = Vec::new();
    for card in (owned.kinds() | CardSet::of(&domain)).iter() {
        let in_hand = count(view.hand(), card) as i32;
        let discarded = count(view.discard(seat), card) as i32;
        let in_domain = count(&domain, card) as i32;
        let in_hand_or_deck = coming.count(card);
        let in_play = owned.count(card) - in_hand_or_deck - discarded;
        let total = owned.count(card) + in_domain;
        let counts = if shows_hand {
            vec![total, in_hand, in_hand_or_deck - in_hand, discarded, in_play, in_domain]
        } else {
            vec![total, in_hand_or_deck, discarded, in_play, in_domain]
        };
        let figure =
            |count: i32| if count == 0 { canvas.glyphs.dot.to_owned() } else { count.to_string() };
        rows.push((card, counts.into_iter().map(figure).collect()));
    }
    let headings = if shows_hand { CrownMsg::OwnPileHeadings } else { CrownMsg::PileHeadings };
    card_table(canvas, headings, rows, columns)
}

/// A row for each card, with its name in its colour. A narrow window cuts the names.
fn card_table(
    canvas: &Canvas,
    headings: CrownMsg,
    rows: Vec<(Card, Vec<String>)>,
    columns: u16,
) -> Vec<Line<'static>> {
    let text = canvas.text;
    let mut headings = text.headings(headings);
    let card_heading = headings.remove(0);
    let (cards, mut figures): (Vec<Card>, Vec<Vec<String>>) = rows.into_iter().unzip();
    figures.insert(0, headings);
    let figures = table(&figures, ..);
    let name_width = columns.saturating_sub(width(&figures[0])).clamp(LEAST_NAME_WIDTH, NAME_WIDTH);
    let name = |name: &str| padded(&canvas.shortened(name, name_width - 1), name_width);
    let mut lines = vec![Line::styled(name(&card_heading) + &figures[0], canvas.theme.faint)];
    for (card, figures) in cards.into_iter().zip(&figures[1..]) {
        lines.push(Line::from_iter([
            name(text.card(card)).set_style(ink::of_card(canvas.theme, card)),
            figures.clone().into(),
        ]));
    }
    lines
}
