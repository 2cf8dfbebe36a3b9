//! The table's pages: the log as coloured rows, and the piles as tables.

use ratatui::style::{Style, Styled, Stylize};
use ratatui::text::{Line, Span};

use super::ink;
use crate::app::crown::CardTable;
use crate::crown::{Card, CardSet, Seat, View, count};
use crate::record::CrownRecord;
use crate::text::{CrownMsg, LogRow, padded, table, width};
use crate::ui::canvas::{Canvas, wrapped};

/// The columns for a change of points and the total, such as `+12  *21`.
const POINTS_WIDTH: u16 = 10;
const NAME_WIDTH: u16 = 24;
const LEAST_NAME_WIDTH: u16 = 12;
const HEADING_TINT: f32 = 0.16;

pub fn log(canvas: &Canvas, record: &CrownRecord, columns: u16) -> Vec<Line<'static>> {
    let text = canvas.text;
    let name_width =
        record.game.seats().map(|seat| width(&text.seat(record, seat))).max().unwrap_or(0) + 2;
    let mut lines = Vec::new();
    for turn in record.logged_turns() {
        if let Some(heading) = text.turn_heading(record, &turn)
            && let Some(seat) = turn.beginning.as_ref().and_then(|event| event.turn_of())
        {
            lines.push(band(canvas, &heading, ink::of_seat(canvas.theme, record, seat), columns));
        }
        for row in text.log_rows(record, &turn) {
            lines.extend(log_lines(canvas, record, &row, name_width, columns));
        }
    }
    lines
}

fn band(canvas: &Canvas, words: &str, ink: Style, columns: u16) -> Line<'static> {
    let style = ink.patch(canvas.theme.tint(ink, HEADING_TINT)).bold();
    padded(&canvas.shortened(words, columns), columns).set_style(style).into()
}

/// Whose cards they are, what became of them and by whose doing, and the points.
fn log_lines(
    canvas: &Canvas,
    record: &CrownRecord,
    row: &LogRow,
    name_width: u16,
    columns: u16,
) -> Vec<Line<'static>> {
    let theme = canvas.theme;
    let room = columns.saturating_sub(name_width + POINTS_WIDTH);
    let mut inks: Vec<(&str, Style)> =
        row.cards.iter().map(|&card| (canvas.text.card(card), ink::of_card(theme, card))).collect();
    // Of two names that start alike, as "City Development" and "City" do, the longer must win.
    inks.sort_by_key(|(name, _)| std::cmp::Reverse(name.len()));
    let mut lines: Vec<Line> =
        wrapped(&row.words, room).iter().map(|line| inked(&line.to_string(), &inks)).collect();
    if let Some(cause) = &row.cause {
        let cause = format!(" {} {cause}", canvas.glyphs.left).set_style(theme.bad);
        match lines.last_mut() {
            Some(last) if last.width() + cause.width() <= room.into() => last.push_span(cause),
            _ => lines.push(cause.into()),
        }
    }
    if let Some((change, total)) = row.points {
        let gap = " ".repeat(usize::from(room).saturating_sub(lines[0].width()));
        let ink = if change > 0 { theme.good } else { theme.bad };
        lines[0].extend([
            format!("{gap}{change:>+5}").set_style(ink).bold(),
            format!("{:>5}", format!("{}{total}", canvas.glyphs.star)).into(),
        ]);
    }
    for (index, line) in lines.iter_mut().enumerate() {
        let name = match row.seat {
            Some(seat) if index == 0 => {
                padded(&format!(" {}", canvas.text.seat(record, seat)), name_width)
                    .set_style(ink::of_seat(theme, record, seat))
            }
            _ => padded("", name_width).into(),
        };
        line.spans.insert(0, name);
    }
    lines
}

/// The words, with each of the names in its ink.
fn inked(mut words: &str, inks: &[(&str, Style)]) -> Line<'static> {
    let mut line = Line::default();
    let first_name = |words: &str| {
        inks.iter()
            .filter_map(|&(name, ink)| Some((words.find(name)?, name, ink)))
            .min_by_key(|&(start, ..)| start)
    };
    while let Some((start, name, ink)) = first_name(words) {
        line.extend([Span::raw(words[..start].to_owned()), name.to_owned().set_style(ink)]);
        words = &words[start + name.len()..];
    }
    line.push_span(words.to_owned());
    line
}

/// A table for each player, the user's first, and one for the market.
pub fn piles(canvas: &Canvas, table: &CardTable, columns: u16) -> Vec<Line<'static>> {
    let text = canvas.text;
    let record = &table.record;
    let view = table.view();
    let mut seats: Vec<Seat> = view.seats().collect();
    seats.rotate_left(record.user.index());
    let mut lines = Vec::new();
    for seat in seats {
        lines.push(band(
            canvas,
            &text.player_heading(record, seat),
            ink::of_seat(canvas.theme, record, seat),
            columns,
        ));
        lines.extend(cards_of(
            canvas,
            view,
            seat,
            seat == record.user && table.shows_hand(),
            columns,
        ));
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
        let [in_hand, discarded, set] =
            [view.hand(), view.discard(seat), &domain].map(|pile| count(pile, card) as i32);
        let unseen = coming.count(card);
        let mut counts = vec![owned.count(card) + set];
        counts.extend(if shows_hand { vec![in_hand, unseen - in_hand] } else { vec![unseen] });
        counts.extend([discarded, owned.count(card) - unseen - discarded, set]);
        let figure =
            |count: i32| if count == 0 { canvas.glyphs.dot.to_owned() } else { count.to_string() };
        rows.push((card, counts.into_iter().map(figure).collect()));
    }
    card_table(
        canvas,
        if shows_hand { CrownMsg::OwnPileHeadings } else { CrownMsg::PileHeadings },
        rows,
        columns,
    )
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
