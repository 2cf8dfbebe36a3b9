//! A row with a value that steps back and forth.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Styled};
use ratatui::text::Line;

use crate::app::Command;
use crate::text::{OptionWords, width};
use crate::ui::canvas::Canvas;

/// A label has a blank column at each side.
const LABEL_MARGINS: u16 = 2;

/// The width that the labels of some rows share.
pub fn label_width(rows: &[OptionWords]) -> u16 {
    let widest = rows.iter().map(|row| width(&row.label)).max().unwrap_or(0);
    widest + LABEL_MARGINS
}

/// Draws one row. `adjust` gives the command that steps the value forward by 1 or back by -1.
pub fn draw(
    canvas: &mut Canvas,
    row: Rect,
    words: &OptionWords,
    label_width: u16,
    adjust: impl Fn(isize) -> Command,
    is_selected: bool,
) {
    let theme = canvas.theme;
    let [label, back, value, forward] =
        Layout::horizontal([Length(label_width), Length(1), Fill(1), Length(2)]).areas(row);
    let label_ink = if is_selected { Style::new() } else { theme.faint };
    let arrow_ink = if is_selected { Style::new() } else { theme.accent };
    if is_selected {
        canvas.paint(row, theme.selection());
    }
    canvas.put(label, format!(" {}", words.label).set_style(label_ink));
    canvas.put(back, canvas.glyphs.left.set_style(arrow_ink));
    canvas.put(value, Line::from(canvas.shortened(&words.value, value.width)).centered());
    canvas.put(forward, canvas.glyphs.pointer.set_style(arrow_ink));

    // A click steps forward, unless it is on the left arrow or next to it.
    let around_back = Rect { x: back.x.saturating_sub(1), width: 3, ..row };
    canvas.clickable(row, adjust(1));
    canvas.clickable(around_back, adjust(-1));
}
