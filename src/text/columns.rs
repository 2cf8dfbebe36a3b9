//! Lining text up by the columns that it takes, which for Japanese is not its length.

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
    let ends = text.char_indices().map(|(end, _)| end).chain([text.len()]);
    &text[..ends.take_while(|&end| width(&text[..end]) <= columns).last().unwrap_or(0)]
}

fn spaces(text: &str, columns: u16) -> String {
    " ".repeat(columns.saturating_sub(width(text)).into())
}

/// Rows in columns. Those whose index is in `figures` are set to the right.
pub fn table(rows: &[Vec<String>], figures: impl std::ops::RangeBounds<usize>) -> Vec<String> {
    let widest =
        |column: usize| rows.iter().filter_map(|row| row.get(column)).map(|text| width(text)).max();
    let set = |(column, text): (usize, &String)| {
        let gap = spaces(text, widest(column).unwrap_or(0));
        if figures.contains(&column) { gap + text } else { text.clone() + &gap }
    };
    let line = |row: &Vec<String>| row.iter().enumerate().map(set).collect::<Vec<_>>().join("  ");
    rows.iter().map(|row| line(row).trim_end().to_owned()).collect()
}
