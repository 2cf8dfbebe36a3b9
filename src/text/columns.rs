//! Lining text up by the columns that it takes, which for Japanese is not its length.

use std::ops::RangeBounds;

use unicode_width::UnicodeWidthStr;

pub fn width(text: &str) -> u16 {
    text.width().try_into().unwrap_or(u16::MAX)
}

/// The text with spaces after it, up to a width.
pub fn padded(text: &str, columns: u16) -> String {
    format!("{text}{}", spaces(text, columns))
}

/// As much of the text as fits in a width.
pub fn clipped(text: &str, columns: u16) -> &str {
    let mut fitting = "";
    for (start, character) in text.char_indices() {
        let longer = &text[..start + character.len_utf8()];
        if width(longer) > columns {
            break;
        }
        fitting = longer;
    }
    fitting
}

/// The spaces that a text lacks to fill a width.
fn spaces(text: &str, columns: u16) -> String {
    " ".repeat(columns.saturating_sub(width(text)).into())
}

/// Lines up rows in columns. The columns whose index is in `figures` are set to the right.
pub fn table(rows: &[Vec<String>], figures: impl RangeBounds<usize>) -> Vec<String> {
    let widths = column_widths(rows);
    let mut lines = Vec::new();
    for row in rows {
        let mut cells = Vec::new();
        for (column, text) in row.iter().enumerate() {
            let gap = spaces(text, widths[column]);
            let is_figure = figures.contains(&column);
            cells.push(if is_figure { format!("{gap}{text}") } else { format!("{text}{gap}") });
        }
        lines.push(cells.join("  ").trim_end().to_owned());
    }
    lines
}

fn column_widths(rows: &[Vec<String>]) -> Vec<u16> {
    let count = rows.iter().map(Vec::len).max().unwrap_or(0);
    let mut widths = vec![0; count];
    for row in rows {
        for (widest, text) in widths.iter_mut().zip(row) {
            *widest = width(text).max(*widest);
        }
    }
    widths
}
