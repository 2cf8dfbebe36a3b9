//! The latest events, under a heading for each turn.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;

use super::players::ink;
use crate::crown::{Deed, Event, Seat, Type};
use crate::record::CrownRecord;
use crate::text::CrownMsg;
use crate::ui::canvas::{Canvas, wrapped};

pub fn draw(canvas: &mut Canvas, area: Rect, record: &CrownRecord) {
    let inside = canvas.section(area, &canvas.text.say(CrownMsg::Log), "", Style::new());
    let is_brief = inside.height < 12;
    // Each line with the seat whose turn it is in. From the newest, so that only what shows is
    // put into words.
    let news = record.log.iter().enumerate().rev().filter(|(_, event)| is_news(event, is_brief));
    let lines = news.flat_map(|(index, event)| {
        let active = active_at(&record.log[..=index]);
        entry(canvas, record, event, active, inside.width)
            .into_iter()
            .rev()
            .map(move |line| (line, active))
    });
    let (mut lines, turns): (Vec<Line>, Vec<_>) = lines.take(inside.height.into()).unzip();
    // Lines without a name are the active player's, so their heading must not scroll away.
    if let (Some(top), Some(&Some(seat))) = (lines.last_mut(), turns.last()) {
        *top = Line::styled(
            canvas.text.event(record, &Event::TurnBegan(seat)).unwrap_or_default(),
            ink(canvas, record, seat),
        )
        .bold();
    }
    canvas.lines(inside, lines.into_iter().rev());
}

/// Coins and territories show in the chain, and a small log has no room for what goes without
/// saying.
fn is_news(event: &Event, is_brief: bool) -> bool {
    match *event {
        Event::Did(_, Deed::Played, card) => !card.is(Type::Territory),
        Event::Gained(..) | Event::Drew(_, 5) | Event::Ended => false,
        Event::Drew(..) | Event::Looked(..) | Event::Shuffled(_) | Event::Stocked(_) => !is_brief,
        _ => true,
    }
}

fn active_at(earlier: &[Event]) -> Option<Seat> {
    earlier
        .iter()
        .rev()
        .find_map(|event| if let Event::TurnBegan(seat) = event { Some(*seat) } else { None })
}

fn entry(
    canvas: &Canvas,
    record: &CrownRecord,
    event: &Event,
    active: Option<Seat>,
    columns: u16,
) -> Vec<Line<'static>> {
    let own =
        canvas.text.doing(event).filter(|(seat, _)| Some(*seat) == active).map(|(_, what)| what);
    let words = own.or_else(|| canvas.text.event(record, event)).unwrap_or_default();
    match *event {
        Event::TurnBegan(seat) | Event::ExtraTurnBegan(seat) => {
            vec![Line::styled(words, ink(canvas, record, seat)).bold()]
        }
        _ => wrapped(&words, columns.saturating_sub(3))
            .into_iter()
            .enumerate()
            .map(|(index, line)| {
                Line::from(format!("{}{line}", if index == 0 { " " } else { "   " }))
            })
            .collect(),
    }
}
