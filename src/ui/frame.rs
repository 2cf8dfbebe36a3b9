//! What surrounds every screen: the title above, the status bar and the key bar below.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, wrapped};
use super::layout::centred;
use super::view::Title;
use crate::app::Message;
use crate::text::{Msg, width};

/// The most rows that a long message spreads over.
const MESSAGE_ROWS: usize = 4;

/// The room between the bars.
pub fn body(window: Rect) -> Rect {
    let area = window.inner(Margin::new(u16::from(window.width > 40), 0));
    Rect { y: area.y + 1, height: area.height - 3, ..area }
}

pub fn draw(
    canvas: &mut Canvas,
    body: Rect,
    title: Option<Title>,
    message: Option<&Message>,
    status: Option<Line>,
) {
    let row = |y| Rect { y, height: 1, ..body };
    if let Some(title) = title {
        draw_title(canvas, row(body.y - 1), title);
    }
    let row = row(body.bottom());
    match (message, status) {
        (Some(message), _) => draw_message(canvas, row, message),
        // In a small window, the coach may have needed this row.
        (None, Some(status)) if status.spans.len() > 1 || canvas.is_blank(row) => {
            canvas.erase(row);
            let mut lines = vec![status];
            if lines[0].width() > row.width.into() {
                lines = vec![canvas.shortened(&lines[0].to_string(), row.width).into()];
            }
            canvas.lines(row, lines);
        }
        _ => {}
    }
}

fn draw_title(canvas: &mut Canvas, area: Rect, Title { name: subtitle, aside: tally }: Title) {
    const NAME: &str = "sanmoku  ";
    let room = area.width.saturating_sub(width(&tally));
    let mut title = Line::from(NAME.bold());
    if room > width(NAME) + width(&subtitle) {
        title.push_span(Span::styled(subtitle, canvas.theme.faint));
    }
    if room >= width(NAME) {
        canvas.put(area, title);
    }
    canvas.put(area, Line::from(tally).right_aligned());
}

/// A long message grows upwards, since the next key clears it anyway.
fn draw_message(canvas: &mut Canvas, row: Rect, message: &Message) {
    let style = if message.is_error() { canvas.theme.bad } else { canvas.theme.accent };
    let mut lines = wrapped(&canvas.text.message(message), row.width);
    lines.truncate(MESSAGE_ROWS);
    let height = lines.len() as u16;
    let area = Rect { y: row.bottom() - height, height, ..row };
    canvas.erase(area);
    canvas.lines(area, lines.into_iter().map(|line| line.style(style.bold())));
}

pub fn too_small(canvas: &mut Canvas, window: Rect, minimum: Size) {
    let blanks = [("columns", minimum.width.into()), ("rows", minimum.height.into())];
    let lines = wrapped(&canvas.text.fill(Msg::TooSmall, blanks), window.width);
    let area = centred(window, Size::new(window.width, lines.len() as u16));
    canvas.lines(area, lines.into_iter().map(Line::centered));
}
