//! The whole log, as coloured rows.

use ratatui::style::{Style, Styled, Stylize};
use ratatui::text::{Line, Span};

use super::band;
use crate::record::CrownRecord;
use crate::text::{LogRow, padded};
use crate::ui::canvas::{Canvas, wrapped};
use crate::ui::crown::{ink, players};

/// The columns for a change of points and the total, such as `+12  *21`.
const POINTS_WIDTH: u16 = 10;

pub fn log(canvas: &Canvas, record: &CrownRecord, columns: u16) -> Vec<Line<'static>> {
    let text = canvas.text;
    let name_width = players::widest_name(text, record) + 2;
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
