//! A row for each player, under a heading that gives way to announcements.

use ratatui::layout::Rect;
use ratatui::style::{Style, Styled, Stylize};
use ratatui::text::Line;

use crate::crown::{Seat, Type};
use crate::record::CrownRecord;
use crate::text::{CrownMsg, table};
use crate::ui::canvas::Canvas;

pub fn draw(canvas: &mut Canvas, area: Rect, record: &CrownRecord) {
    let (text, view) = (canvas.text, record.game.view(record.user));
    let row = |seat| {
        let sizes = [view.hand_size(seat), view.deck(seat).len(), view.discard(seat).len()]
            .map(|size| size.to_string());
        [text.seat(record, seat), view.points(seat).to_string()]
            .into_iter()
            .chain(sizes)
            .chain([holdings(canvas, record, seat)])
            .collect()
    };
    let rows: Vec<Vec<String>> = [text.headings(CrownMsg::PlayersHeadings)]
        .into_iter()
        .chain(view.seats().map(row))
        .collect();
    let mut lines =
        table(&rows, 1..5).into_iter().map(|line| canvas.shortened(&line, area.width - 2));
    let heading =
        Line::styled(format!("  {}", lines.next().unwrap_or_default()), canvas.theme.faint);
    let announcement = text
        .announcement(record)
        .map(|words| Line::styled(words, canvas.theme.fill(canvas.theme.hint).bold()).centered());
    let player = |(seat, line): (Seat, String)| {
        let is_active = seat == view.active();
        let pointer = if is_active { canvas.glyphs.pointer } else { " " };
        let style = if view.is_out(seat) {
            canvas.theme.faint
        } else if is_active {
            Style::new().bold()
        } else {
            Style::new()
        };
        let (name, rest) = line.split_at(text.seat(record, seat).len());
        Line::from_iter([
            pointer.set_style(canvas.theme.accent),
            " ".into(),
            name.to_owned().set_style(ink(canvas, record, seat)).bold(),
            rest.to_owned().set_style(style),
        ])
    };
    let lines: Vec<Line> = [announcement.unwrap_or(heading)]
        .into_iter()
        .chain(view.seats().zip(lines).map(player))
        .collect();
    canvas.lines(area, lines);
}

pub fn ink(canvas: &Canvas, record: &CrownRecord, seat: Seat) -> Style {
    [canvas.theme.user, canvas.theme.machine, canvas.theme.hint, canvas.theme.good]
        [record.number_of(seat)]
}

/// The princess, the kept cards and the domain, in the order that they matter.
fn holdings(canvas: &Canvas, record: &CrownRecord, seat: Seat) -> String {
    let (text, view) = (canvas.text, record.game.view(record.user));
    if view.is_out(seat) {
        return text.say(CrownMsg::Out);
    }
    let Some(princess) = view.princess(seat) else { return "-".to_owned() };
    let mut domain = view.domain_cards(seat).to_vec();
    domain.sort_by_key(|&card| (card.is(Type::Succession), std::cmp::Reverse(card.cost()), card));
    let mut parts = vec![text.card(princess).to_owned()];
    parts.extend(
        (!view.kept(seat).is_empty()).then(|| format!("[{}]", text.cards(view.kept(seat)))),
    );
    parts.extend((!domain.is_empty()).then(|| text.cards(&domain)));
    text.list(&parts)
}
