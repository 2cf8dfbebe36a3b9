//! What surrounds every screen: the title bar above, and the status bar below.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::{Style, Styled, Stylize};
use ratatui::text::Line;

use super::canvas::{Canvas, wrapped};
use super::layout::centred;
use super::view::Title;
use crate::app::Message;
use crate::text::{Msg, width};

/// The most rows that a long message spreads over.
const MESSAGE_ROWS: u16 = 4;

/// The room between the bars.
pub fn body(window: Rect) -> Rect {
    let area = window.inner(Margin::new(u16::from(window.width > 40), 0));
    Rect { y: area.y + 1, height: area.height - 3, ..area }
}

pub fn status_row(window: Rect) -> Rect {
    Rect { y: window.bottom() - 2, height: 1, ..window }
}

pub fn title(canvas: &mut Canvas, Title { name, aside }: Title) {
    const BADGE: &str = " sanmoku ";
    let (bar, theme) = (Rect { height: 1, ..canvas.buffer.area }, canvas.theme);
    canvas.paint(bar, theme.panel);
    let mut line = Line::from(BADGE.set_style(theme.fill(theme.accent)).bold());
    if width(BADGE) + width(&name) + 2 <= bar.width {
        line.push_span(format!(" {name}"));
    }
    if line.width() + usize::from(width(&aside)) + 2 > bar.width.into() {
        line.spans.truncate(1);
    }
    canvas.put(bar, line);
    if width(BADGE) + width(&aside) + 2 <= bar.width {
        canvas.put(bar, Line::from(format!("{aside} ").set_style(theme.faint)).right_aligned());
    }
}

/// The message, and after it the screen's explanation. A long one grows upwards, since the next
/// key clears it anyway.
pub fn message(canvas: &mut Canvas, message: &Message, explanation: Option<String>) {
    let (theme, row) = (canvas.theme, status_row(canvas.buffer.area));
    let (words, explanation) = (canvas.text.message(message), explanation.unwrap_or_default());
    let gap = if explanation.is_empty() { "" } else { "   " };
    let mut lines =
        vec![Line::from_iter([words.clone().bold(), gap.into(), explanation.clone().into()])];
    if lines[0].width() > row.width.into() {
        lines = wrapped(&words, row.width).into_iter().map(Stylize::bold).collect();
        lines.extend(wrapped(&explanation, row.width).into_iter().filter(|line| line.width() > 0));
    }
    let height = MESSAGE_ROWS.min(lines.len() as u16);
    let area = Rect { y: row.bottom() - height, height, ..row };
    canvas.cut_short(&mut lines, area);
    canvas.erase(area, if message.is_error() { theme.fill(theme.bad) } else { theme.selection() });
    canvas.lines(area, lines.into_iter().map(Line::centered));
}

/// What the screen is waiting for, unless it has needed this row itself.
pub fn status(canvas: &mut Canvas, mut status: Line) {
    let (theme, row) = (canvas.theme, status_row(canvas.buffer.area));
    if !canvas.is_blank(row) {
        return;
    }
    if status.width() > row.width.into() {
        status = canvas.shortened(&status.to_string(), row.width).into();
    }
    canvas.erase(row, if theme.is_flat() { Style::new().reversed() } else { theme.panel });
    canvas.put(row, status.centered());
}

pub fn too_small(canvas: &mut Canvas, window: Rect, minimum: Size) {
    let blanks = [("columns", minimum.width.into()), ("rows", minimum.height.into())];
    let lines = wrapped(&canvas.text.fill(Msg::TooSmall, blanks), window.width);
    let area = centred(window, Size::new(window.width, lines.len() as u16));
    canvas.lines(area, lines.into_iter().map(Line::centered));
}
