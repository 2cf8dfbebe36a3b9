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

/// As many of the newest events as fit, a line each.
pub fn draw(canvas: &mut Canvas, area: Rect, record: &CrownRecord) {
    let (text, theme) = (canvas.text, canvas.theme);
    let line = |event: &Event| {
        let style = event.turn_of().map_or(theme.faint, |seat| ink::of_seat(theme, record, seat));
        Some(Line::from(canvas.shortened(&text.event(record, event)?, area.width).set_style(style)))
    };
    let news = record.log.iter().rev().filter(|event| is_news(event, area.height < 6));
    let lines = Vec::from_iter(news.filter_map(line).take(area.height.into()));
    canvas.lines(area, lines.into_iter().rev());
    canvas.clickable(area, Command::Table(TableCommand::Log));
}

/// Coins and territories show in the chain, and a small log has no room for what goes without
/// saying.
fn is_news(event: &Event, is_brief: bool) -> bool {
    match *event {
        Event::Did(_, deed, _) if is_brief => {
            matches!(deed, Deed::Bought | Deed::Backed | Deed::Set | Deed::Defended)
        }
        Event::Did(_, Deed::Played, card) => !card.is(Type::Territory),
        Event::ShowedHand(..) => !is_brief,
        Event::Gained(..) | Event::Drew(_, 5) | Event::Ended => false,
        Event::Drew(..)
        | Event::Looked(..)
        | Event::Shuffled(_)
        | Event::Stocked(_)
        | Event::TurnBegan(_) => !is_brief,
        _ => true,
    }
}

/// Says whether there was anything to sum up.
pub fn draw_recap(canvas: &mut Canvas, mut area: Rect, record: &CrownRecord) -> bool {
    let (text, theme, recap) = (canvas.text, canvas.theme, canvas.text.recap(record));
    canvas.clickable(area, Command::Table(TableCommand::Log));
    if area.height > recap.len() as u16 && !recap.is_empty() {
        let margin = u16::from(area.height > 2 + recap.len() as u16);
        take_rows(&mut area, margin);
        canvas.put(take_rows(&mut area, 1), text.say(CrownMsg::Recap).set_style(theme.faint));
    }
    let indent =
        1 + recap.iter().map(|entry| width(&text.seat(record, entry.0))).max().unwrap_or(0);
    for (told, (seat, words)) in recap.iter().enumerate() {
        let lines = wrapped(words, area.width.saturating_sub(indent));
        let share = area.height.div_ceil((recap.len() - told) as u16);
        let place = take_rows(&mut area, share.min(lines.len() as u16));
        canvas.put(
            place,
            padded(&text.seat(record, *seat), indent)
                .set_style(ink::of_seat(theme, record, *seat))
                .bold(),
        );
        let place =
            Rect { x: place.x + indent, width: place.width.saturating_sub(indent), ..place };
        canvas.paragraph(place, lines);
    }
    !recap.is_empty()
}
