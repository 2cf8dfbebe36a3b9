//! The latest events, and a summary of the others' turns.

use ratatui::layout::Rect;
use ratatui::style::{Styled, Stylize};
use ratatui::text::Line;

use super::ink;
use crate::app::Command;
use crate::app::crown::TableCommand;
use crate::crown::{Deed, Event, HAND_SIZE, Type};
use crate::record::{CrownRecord, LoggedAct};
use crate::text::{CrownMsg, padded, width};
use crate::ui::canvas::{Canvas, wrapped};
use crate::ui::layout::take_rows;
use crate::ui::sentence::Sentence;

/// A log with fewer rows than this tells only what matters most.
const HEIGHT_FOR_DETAIL: u16 = 6;
/// So many of the newest events are enough to fill any log beside the table.
const EVENTS_LOOKED_AT: usize = 200;

/// Draws as many of the newest events as fit whole.
pub fn draw(canvas: &mut Canvas, area: Rect, record: &CrownRecord) {
    let is_brief = area.height < HEIGHT_FOR_DETAIL;
    let acts = record.acts_from(record.log.len().saturating_sub(EVENTS_LOOKED_AT));
    let news = acts.iter().rev().filter(|act| is_news(&act.event, is_brief));
    let mut newest_first: Vec<Line> = Vec::new();
    for lines in news.filter_map(|act| act_lines(canvas, record, act, area.width)) {
        if newest_first.len() + lines.len() > area.height.into() {
            break;
        }
        newest_first.extend(lines.into_iter().rev());
    }
    canvas.lines(area, newest_first.into_iter().rev());
    canvas.clickable(area, Command::Table(TableCommand::Log));
}

/// The words for an act, if it has any. The start of a turn is in its player's colour.
fn act_lines(
    canvas: &Canvas,
    record: &CrownRecord,
    act: &LoggedAct,
    columns: u16,
) -> Option<Vec<Line<'static>>> {
    let words = canvas.text.act(record, act)?;
    let style = match act.event.turn_of() {
        Some(seat) => ink::of_seat(canvas.theme, record, seat),
        None => canvas.theme.faint,
    };
    Some(Sentence::new(words, style).lines(columns))
}

/// Coins and territories show in the chain, and a small log has no room for what goes without
/// saying.
fn is_news(event: &Event, is_brief: bool) -> bool {
    match *event {
        Event::Did(_, deed, _) if is_brief => {
            matches!(deed, Deed::Bought | Deed::Backed | Deed::Set | Deed::Defended)
        }
        Event::Did(_, Deed::Played, card) => !card.is(Type::Territory),
        Event::Gained(..) | Event::Drew(_, HAND_SIZE) | Event::Ended => false,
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
    let name_widths = turns.iter().map(|&(seat, _)| width(&text.seat(record, seat)));
    let indent = name_widths.max().unwrap_or(0) + 1;
    let words_width = area.width.saturating_sub(indent);
    let told: Vec<Vec<Line>> = turns.iter().map(|(_, words)| wrapped(words, words_width)).collect();
    // The user's own losses come last, and get all their rows before the turns get any.
    let has_losses = turns.last().is_some_and(|&(seat, _)| seat == record.user);
    let loss_rows = if has_losses { told[told.len() - 1].len() as u16 } else { 0 };
    let mut turns_left = (turns.len() - usize::from(has_losses)) as u16;
    draw_recap_heading(canvas, &mut area, turns_left + loss_rows);

    for (&(seat, _), lines) in turns.iter().zip(told) {
        let share = match turns_left {
            0 => area.height,
            _ => area.height.saturating_sub(loss_rows).div_ceil(turns_left),
        };
        turns_left = turns_left.saturating_sub(1);
        let place = take_rows(&mut area, share.min(lines.len() as u16));
        let name = padded(&text.seat(record, seat), indent);
        canvas.put(place, name.set_style(ink::of_seat(canvas.theme, record, seat)).bold());
        canvas.paragraph(Rect { x: place.x + indent, width: words_width, ..place }, lines);
    }
    true
}

/// Draws the heading on rows that it cuts off the top of `area`, if that leaves `rows_needed`.
fn draw_recap_heading(canvas: &mut Canvas, area: &mut Rect, rows_needed: u16) {
    let spare_rows = area.height.saturating_sub(rows_needed);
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
