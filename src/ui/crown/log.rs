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
    let mut lines = Vec::new();
    // From the newest, so that only what shows is put into words.
    for (index, event) in
        record.log.iter().enumerate().rev().filter(|(_, event)| is_news(event, is_brief))
    {
        if lines.len() >= inside.height.into() {
            break;
        }
        lines.extend(
            entry(canvas, record, event, active_at(&record.log[..index]), inside.width)
                .into_iter()
                .rev(),
        );
    }
    lines.truncate(inside.height.into());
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
        _ => wrapped(&words, columns.saturating_sub(1))
            .into_iter()
            .map(|line| Line::from(format!(" {line}")))
            .collect(),
    }
}
