//! The latest events, and a summary of the others' turns.

use ratatui::layout::Rect;
use ratatui::style::{Styled, Stylize};
use ratatui::text::Line;

use super::ink;
use crate::app::Command;
use crate::app::crown::TableCommand;
use crate::crown::{Deed, Event, Type};
use crate::record::CrownRecord;
use crate::text::{CrownMsg, padded, width};
use crate::ui::canvas::{Canvas, wrapped};
use crate::ui::layout::take_rows;

/// A log with fewer rows than this tells only what matters most.
const HEIGHT_FOR_DETAIL: u16 = 6;
/// The size of the new hand that ends every turn.
const NEW_HAND: u8 = 5;

/// Draws as many of the newest events as fit, a line each.
pub fn draw(canvas: &mut Canvas, area: Rect, record: &CrownRecord) {
    let is_brief = area.height < HEIGHT_FOR_DETAIL;
    let newest_first: Vec<Line> = record
        .log
        .iter()
        .rev()
        .filter(|event| is_news(event, is_brief))
        .filter_map(|event| event_line(canvas, record, event, area.width))
        .take(area.height.into())
        .collect();
    canvas.lines(area, newest_first.into_iter().rev());
    canvas.clickable(area, Command::Table(TableCommand::Log));
}

/// The words for an event, if it has any. The start of a turn is in its player's colour.
fn event_line(
    canvas: &Canvas,
    record: &CrownRecord,
    event: &Event,
    columns: u16,
) -> Option<Line<'static>> {
    let words = canvas.text.event(record, event)?;
    let style = match event.turn_of() {
        Some(seat) => ink::of_seat(canvas.theme, record, seat),
        None => canvas.theme.faint,
    };
    Some(canvas.shortened(&words, columns).set_style(style).into())
}

/// Coins and territories show in the chain, and a small log has no room for what goes without
/// saying.
fn is_news(event: &Event, is_brief: bool) -> bool {
    match *event {
        Event::Did(_, deed, _) if is_brief => {
            matches!(deed, Deed::Bought | Deed::Backed | Deed::Set | Deed::Defended)
        }
        Event::Did(_, Deed::Played, card) => !card.is(Type::Territory),
        Event::Gained(..) | Event::Drew(_, NEW_HAND) | Event::Ended => false,
        Event::Drew(..)
        | Event::Looked(..)
        | Event::ShowedHand(..)
        | Event::Shuffled(_)
        | Event::Stocked(_)
        | Event::TurnBegan(_) => !is_brief,
        _ => true,
    }
}

/// Draws a summary of each of the others' turns, and returns whether there was any to sum up.
/// Either way, a click on `area` opens the log.
pub fn draw_recap_if_any(canvas: &mut Canvas, mut area: Rect, record: &CrownRecord) -> bool {
    let text = canvas.text;
    canvas.clickable(area, Command::Table(TableCommand::Log));
    let turns = text.recap(record);
    if turns.is_empty() {
        return false;
    }
    draw_recap_heading(canvas, &mut area, turns.len() as u16);

    let name_widths = turns.iter().map(|&(seat, _)| width(&text.seat(record, seat)));
    let indent = name_widths.max().unwrap_or(0) + 1;
    let words_width = area.width.saturating_sub(indent);
    for (told, &(seat, ref words)) in turns.iter().enumerate() {
        let lines = wrapped(words, words_width);
        // The rows that remain are shared among the turns that are yet to be told.
        let share = area.height.div_ceil((turns.len() - told) as u16);
        let place = take_rows(&mut area, share.min(lines.len() as u16));
        let name = padded(&text.seat(record, seat), indent);
        canvas.put(place, name.set_style(ink::of_seat(canvas.theme, record, seat)).bold());
        canvas.paragraph(Rect { x: place.x + indent, width: words_width, ..place }, lines);
    }
    true
}

/// Cuts the heading off the top of `area`, if that leaves a row for each turn.
fn draw_recap_heading(canvas: &mut Canvas, area: &mut Rect, turns: u16) {
    let spare_rows = area.height.saturating_sub(turns);
    if spare_rows == 0 {
        return;
    }
    let can_spare_a_margin = spare_rows > 2;
    if can_spare_a_margin {
        take_rows(area, 1);
    }
    let heading = canvas.text.say(CrownMsg::Recap);
    canvas.put(take_rows(area, 1), heading.set_style(canvas.theme.faint));
}
