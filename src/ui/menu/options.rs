//! A row with a value that steps back and forth.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Styled};
use ratatui::text::Line;

use crate::app::Command;
use crate::text::{OptionWords, width};
use crate::ui::canvas::Canvas;

/// The width that the labels of some rows share.
pub fn label_width(rows: &[OptionWords]) -> u16 {
    rows.iter().map(|row| width(&row.label)).max().unwrap_or(0) + 2
}

/// `adjust` gives the command that steps the value forward or back.
pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    words: &OptionWords,
    label_width: u16,
    adjust: impl Fn(isize) -> Command,
    is_selected: bool,
) {
    use Constraint::{Fill, Length};
    let theme = canvas.theme;
    let [label, back, value, forward] =
        Layout::horizontal([Length(label_width), Length(1), Fill(1), Length(2)]).areas(area);
    let (quiet, arrows) =
        if is_selected { (Style::new(), Style::new()) } else { (theme.faint, theme.accent) };
    if is_selected {
        canvas.paint(area, theme.selection());
    }
    canvas.put(label, format!(" {}", words.label).set_style(quiet));
    canvas.put(back, canvas.glyphs.left.set_style(arrows));
    canvas.put(value, Line::from(canvas.shortened(&words.value, value.width)).centered());
    canvas.put(forward, canvas.glyphs.pointer.set_style(arrows));
    canvas.clickable(area, adjust(1));
    canvas.clickable(Rect { x: back.x.saturating_sub(1), width: 3, ..area }, adjust(-1));
}
