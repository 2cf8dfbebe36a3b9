//! The chart of the share of sound moves, from the first games to the latest.

use ratatui::layout::Size;
use ratatui::style::{Style, Styled};
use ratatui::text::Line;

use crate::record::{Accuracy, Period};
use crate::text::Msg;
use crate::ui::blocks::Tile;
use crate::ui::canvas::Canvas;

/// The scale is a column wider than this, which the gap after the last bar makes up for.
const SCALE_WIDTH: u16 = 4;
/// These limit the width of a bar together with the gap after it.
const LEAST_PITCH: usize = 2;
const MOST_PITCH: usize = 4;
const EIGHTHS_IN_ROW: usize = 8;
/// How much of its ink a bar keeps.
const BAR_STRENGTH: f32 = 0.8;

/// The chart between its captions. `size` is that of the chart alone.
pub fn lines(canvas: &Canvas, periods: &[Period], size: Size) -> Vec<Line<'static>> {
    if periods.is_empty() {
        return Vec::new();
    }
    let theme = canvas.theme;
    let rows = usize::from(size.height);
    let columns = usize::from(size.width - SCALE_WIDTH);
    let heights = bar_heights(periods, columns, rows);
    let pitch = (columns / heights.len()).clamp(LEAST_PITCH, MOST_PITCH);
    let ink = theme.faded(theme.good, BAR_STRENGTH).not_dim();

    let mut lines = vec![caption(canvas, Msg::AccuracyHeading, Style::new().bold(), size.width)];
    // The rows are counted from the bottom.
    for row in (0..rows).rev() {
        let mut line = Line::from(scale(row, rows).set_style(theme.faint));
        for height in &heights {
            let tile = canvas.glyphs.bar(height.saturating_sub(EIGHTHS_IN_ROW * row));
            line.extend(std::iter::repeat_n(tile.span(ink), pitch - 1));
            line.push_span(Tile::EMPTY.span(ink));
        }
        lines.push(line);
    }
    lines.push(caption(canvas, Msg::OldestFirst, theme.faint, size.width));
    lines
}

/// The height of each bar in eighths of a row. Each bar needs a gap after it, so a narrow chart
/// adds periods together.
fn bar_heights(periods: &[Period], columns: usize, rows: usize) -> Vec<usize> {
    let periods_per_bar = (LEAST_PITCH * periods.len()).div_ceil(columns);
    let full_height = (EIGHTHS_IN_ROW * rows) as f64;
    let mut heights = Vec::new();
    for run in periods.chunks(periods_per_bar) {
        let accuracy: Accuracy = run.iter().map(|period| period.decisions).sum();
        heights.push((accuracy.share().unwrap_or(0.0) * full_height) as usize);
    }
    heights
}

fn scale(row: usize, rows: usize) -> &'static str {
    if row + 1 == rows {
        "100% "
    } else if row == 0 {
        "  0% "
    } else {
        "     "
    }
}

fn caption(canvas: &Canvas, msg: Msg, style: Style, columns: u16) -> Line<'static> {
    canvas.shortened(&canvas.text.say(msg), columns).set_style(style).into()
}
