//! The latest events, under a heading for each turn.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use textwrap::Options;

use super::players::ink;
use crate::crown::{Deed, Event, Seat, Type};
use crate::record::CrownRecord;
use crate::text::CrownMsg;
use crate::ui::canvas::Canvas;

pub fn draw(canvas: &mut Canvas, area: Rect, record: &CrownRecord) {
    let inside = canvas.section(area, &canvas.text.say(CrownMsg::Log), "", Style::new());
    let is_brief = inside.height < 12;
    // From the newest, so that only what shows is put into words. An entry shows whole or not at
    // all, and since one without a name is the active player's, never without its heading.
    let news = record.log.iter().enumerate().rev().filter(|(_, event)| is_news(event, is_brief));
    let (mut lines, mut heading) = (Vec::new(), None);
    for (index, event) in news {
        let active = active_at(&record.log[..=index]);
        let entry = entry(canvas, record, event, active, inside.width);
        let is_heading = matches!(event, Event::TurnBegan(_) | Event::ExtraTurnBegan(_));
        let needs_heading = active.filter(|_| !is_heading);
        if lines.len() + entry.len() + usize::from(needs_heading.is_some()) > inside.height.into() {
            break;
        }
        lines.splice(..0, entry);
        heading = needs_heading;
    }
    let heading =
        heading.map(|seat| entry(canvas, record, &Event::TurnBegan(seat), None, inside.width));
    canvas.lines(inside, heading.into_iter().flatten().chain(lines));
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
        _ => {
            let hanging = Options::new(columns.into()).initial_indent(" ").subsequent_indent("   ");
            textwrap::wrap(&words, hanging)
                .into_iter()
                .map(|line| line.into_owned().into())
                .collect()
        }
    }
}
