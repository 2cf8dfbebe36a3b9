//! The user's cards, and under them the other things that can be done.

use ratatui::layout::{Rect, Size};
use ratatui::style::{Style, Styled, Stylize};
use ratatui::text::Line;

use super::face::{self, Face};
use super::flight;
use super::ink;
use super::rows::{self, Offer};
use crate::app::Command;
use crate::app::crown::{CardTable, Zone};
use crate::app::crown::{PlayCommand, TableCommand};
use crate::text::{CrownMsg, width};
use crate::ui::canvas::{Canvas, wrapped};
use crate::ui::layout::{centred, take_last_rows, take_rows};

/// With the gap after it.
const CARD_WIDTH: std::ops::RangeInclusive<u16> = 9..=17;

pub fn draw(canvas: &mut Canvas, mut area: Rect, table: &CardTable) {
    if !table.shows_hand() {
        return draw_curtain(canvas, area, table);
    }
    let (text, theme, view) = (canvas.text, canvas.theme, table.view());
    let heading = take_rows(&mut area, 1);
    let style =
        if table.zone == Zone::Hand && table.is_users_move() { theme.accent } else { Style::new() };
    canvas.put(
        heading,
        text.about(CrownMsg::Hand, &table.record, view.seat()).set_style(style).bold(),
    );
    let sizes = [
        ("deck", view.deck(view.seat()).len().into()),
        ("discard", view.discard(view.seat()).len().into()),
    ];
    canvas.put(
        heading,
        text.fill(CrownMsg::PileSizes, sizes).set_style(theme.faint).into_right_aligned_line(),
    );

    let offers = rows::offers(canvas, table, Zone::Hand);
    let (cards, others) = offers.split_at(table.kinds_in_hand());
    let buttons = take_last_rows(&mut area, 1);
    // The row between is for the line under the chosen card.
    area.height -= u16::from(area.height > 6);
    draw_buttons(canvas, buttons, if table.is_on_show { &[] } else { others });

    let step = ((area.width + 1) / cards.len().max(1) as u16).clamp(
        *CARD_WIDTH.start(),
        *CARD_WIDTH.end().min(&(area.height * 2 + 2)).max(CARD_WIDTH.start()),
    );
    let fitting = usize::from((area.width + 1) / step);
    let first =
        (cards.iter().position(|card| card.is_selected).unwrap_or(0) + 1).saturating_sub(fitting);
    for (index, offer) in (0..).zip(cards.iter().skip(first).take(fitting)) {
        let home = Rect { x: area.x + index * step, width: step - 1, ..area };
        let place = flight::as_drawn(canvas, table, offer.card, home, area.right());
        draw_card(canvas, place, offer);
        canvas.clickable(home, offer.command);
    }
    let more = [
        (first > 0).then(|| (first - 1, canvas.glyphs.left)),
        cards.get(first + fitting).map(|_| (first + fitting, canvas.glyphs.pointer)),
    ];
    for (side, (row, sign)) in (0..).zip(more).filter_map(|(side, more)| Some((side, more?))) {
        let place = Rect { x: heading.x + heading.width / 3 + 4 * side, width: 3, ..heading };
        canvas.put(place, format!(" {sign} ").set_style(theme.fill(theme.accent)));
        canvas.clickable(place, Command::Table(TableCommand::click(Zone::Hand, row)));
    }
}

fn draw_card(canvas: &mut Canvas, place: Rect, offer: &Offer) {
    let Some(card) = offer.card else { return };
    let copies = if offer.count > 1 { format!("x{}", offer.count) } else { String::new() };
    let mut key = format!("{} {}", offer.key, offer.verb);
    if width(&key) + width(&copies) + 3 > place.width {
        key.truncate(offer.key.len_utf8());
    }
    let face = Face {
        ink: offer.ink,
        band: [key, copies],
        is_lit: offer.is_lit,
        is_selected: offer.is_selected,
    };
    let mut inside = face.draw(canvas, place);
    if card.links().is_some() {
        canvas.put(take_last_rows(&mut inside, 1), face::links(canvas, card).into_centered_line());
    }
    let name = face::name(canvas, card, inside.width);
    let gifts = face::gifts(canvas, card);
    canvas.lines(take_rows(&mut inside, 2), name);
    let room = face::text_room(canvas, inside);
    let whole = wrapped(&canvas.text.card_text(card), room.width);
    // An action's whole text takes the place of its word or two, where it fits.
    let has_effect = !canvas.text.card_brief(card).is_empty();
    let shows_whole =
        has_effect && room.width > 11 && gifts.len() - 1 + whole.len() <= room.height.into();
    let short = gifts.iter().take(gifts.len() - usize::from(shows_whole));
    let mut lines = Vec::from_iter(short.flat_map(|gift| {
        let is_alone = gifts.len() == 1 && inside.height > 1;
        let lines = if is_alone {
            wrapped(&gift.content, inside.width)
        } else {
            vec![canvas.shortened(&gift.content, inside.width).into()]
        };
        lines.into_iter().map(|line| line.style(gift.style))
    }));
    lines.extend(whole.into_iter().filter(|_| shows_whole));
    if !has_effect && inside.height >= 4 && inside.width > 10 {
        lines.insert(0, face::pips(canvas, card));
    }
    let spare = inside.height.saturating_sub(lines.len() as u16);
    take_rows(&mut inside, spare / 2);
    canvas.lines(inside, lines.into_iter().map(Line::centered));
}

/// As many as fit, with the chosen one among them.
fn draw_buttons(canvas: &mut Canvas, row: Rect, offers: &[Offer]) {
    let theme = canvas.theme;
    let span = |offer: &Offer| width(&offer.name) + 5;
    let chosen = offers.iter().position(|offer| offer.is_selected).unwrap_or(0);
    let first = (0..chosen)
        .find(|&first| offers[first..=chosen].iter().map(span).sum::<u16>() <= row.width + 1)
        .unwrap_or(chosen);
    let mut x = row.x;
    for offer in &offers[first..] {
        let place = Rect { x, width: span(offer) - 1, ..row }.intersection(row);
        let surface = if offer.is_selected {
            theme.fill(theme.accent).bold()
        } else {
            theme.tint(offer.ink, 0.14)
        };
        let key = format!(" {} ", offer.key).set_style(if offer.is_selected {
            Style::new()
        } else {
            theme.accent.bold()
        });
        canvas.erase(place, surface);
        canvas.put(
            place,
            Line::from_iter([
                key,
                canvas.shortened(&offer.name, place.width.saturating_sub(3)).into(),
            ]),
        );
        canvas.clickable(place, offer.command);
        x = x.saturating_add(span(offer)).min(row.right());
    }
}

pub fn draw_curtain(canvas: &mut Canvas, area: Rect, table: &CardTable) {
    let (text, theme) = (canvas.text, canvas.theme);
    let (words, ink) = match table.curtain {
        Some(seat) => (text.table_status(table), ink::of_seat(theme, &table.record, seat)),
        None => (text.say(CrownMsg::HiddenHand), theme.faint),
    };
    let fold = format!("{} ", canvas.glyphs.stipple).repeat(area.width.into());
    canvas.erase(area, theme.tint(ink, 0.1));
    canvas.lines(area, area.rows().map(|_| Line::styled(fold.clone(), theme.faded(ink, 0.4))));
    let lines = wrapped(&words, area.width.saturating_sub(8));
    let sign = centred(
        area,
        Size::new(
            lines.iter().map(Line::width).max().unwrap_or(0) as u16 + 4,
            lines.len() as u16 + 2,
        ),
    );
    canvas.erase(sign, theme.panel);
    canvas.lines(
        centred(sign, Size::new(sign.width, lines.len() as u16)),
        lines.into_iter().map(|line| line.style(ink).bold().centered()),
    );
    canvas.clickable(area, Command::Table(TableCommand::Play(PlayCommand::Confirm)));
}
