//! What surrounds every screen: the title bar above, and the status bar below.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::{Style, Styled, Stylize};
use ratatui::text::Line;

use super::canvas::{Canvas, wrapped};
use super::layout::centred;
use super::view::Title;
use crate::app::Message;
use crate::text::{Msg, width};

const BADGE: &str = " sanmoku ";
const TITLE_ROWS: u16 = 1;
/// The rows of the status bar and the key bar.
const BOTTOM_ROWS: u16 = 2;
/// A window of this width or less cannot spare a margin.
const NARROW_WINDOW: u16 = 40;
/// The most rows that a long message spreads over.
const MESSAGE_ROWS: u16 = 4;

/// The room between the bars.
pub fn body(window: Rect) -> Rect {
    let margin = if window.width > NARROW_WINDOW { 1 } else { 0 };
    let area = window.inner(Margin::new(margin, 0));
    Rect { y: area.y + TITLE_ROWS, height: area.height - TITLE_ROWS - BOTTOM_ROWS, ..area }
}

pub fn status_row(window: Rect) -> Rect {
    Rect { y: window.bottom() - BOTTOM_ROWS, height: 1, ..window }
}

/// Draws the title bar. Where the name and the aside do not both fit, the name gives way.
pub fn title(canvas: &mut Canvas, Title { name, aside }: Title) {
    let theme = canvas.theme;
    let bar = Rect { height: TITLE_ROWS, ..canvas.buffer.area };
    let name = format!(" {name}");
    let aside = format!("{aside} ");
    let room = bar.width.saturating_sub(width(BADGE));
    canvas.paint(bar, theme.panel);
    let mut left = Line::from(BADGE.set_style(theme.fill(theme.accent)).bold());
    if width(&name) + width(&aside) < room {
        left.push_span(name);
    }
    canvas.put(bar, left);
    if width(&aside) < room {
        canvas.put(bar, Line::from(aside.set_style(theme.faint)).right_aligned());
    }
}

/// Draws the message, and after it the screen's explanation. A long one grows upwards, since the
/// next key clears it anyway.
pub fn message(canvas: &mut Canvas, message: &Message, explanation: Option<String>) {
    let theme = canvas.theme;
    let row = status_row(canvas.buffer.area);
    let words = canvas.text.message(message);
    let explanation = explanation.unwrap_or_default();
    let mut lines = message_lines(&words, &explanation, row.width);
    let height = MESSAGE_ROWS.min(lines.len() as u16);
    let area = Rect { y: row.bottom() - height, height, ..row };
    let surface = if message.is_error() { theme.fill(theme.bad) } else { theme.selection() };
    canvas.cut_short(&mut lines, area);
    canvas.erase(area, surface);
    canvas.lines(area, lines.into_iter().map(Line::centered));
}

/// A message and its explanation share a line if they fit, and else each is wrapped by itself.
fn message_lines<'a>(words: &'a str, explanation: &'a str, columns: u16) -> Vec<Line<'a>> {
    let gap = if explanation.is_empty() { "" } else { "   " };
    let together = Line::from_iter([words.bold(), gap.into(), explanation.into()]);
    if together.width() <= columns.into() {
        return vec![together];
    }
    let mut lines: Vec<Line> = wrapped(words, columns).into_iter().map(Stylize::bold).collect();
    lines.extend(wrapped(explanation, columns).into_iter().filter(|line| line.width() > 0));
    lines
}

/// Shows what the screen is waiting for, unless the screen has needed this row itself.
pub fn status(canvas: &mut Canvas, mut status: Line) {
    let theme = canvas.theme;
    let row = status_row(canvas.buffer.area);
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
