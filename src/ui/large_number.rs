//! A number in digits that are three rows tall.

use ratatui::style::{Style, Styled};
use ratatui::text::Line;

use super::blocks::Tile;
use super::canvas::Canvas;

/// The large digits. Each sign here is a point, which is a cell wide and half a cell tall.
const FONT: [&str; 5] = [
    "### .#. ### ### #.# ### ### ### ### ### ",
    "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# ",
    "#.# .#. ### .## ### ### ### ..# ### ### ",
    "#.# .#. #.. ..# ..# ..# #.# ..# #.# ..# ",
    "### ### ### ### ..# ### ### ..# ### ### ",
];
/// The columns of a large digit, with the gap after it.
const DIGIT_WIDTH: usize = 4;
/// The rows of a large digit, with half a row of margin above it.
const DIGIT_HEIGHT: usize = 3;

/// Without blocks it is a plain number, in the middle row.
pub fn lines(canvas: &Canvas, number: usize, ink: Style) -> Vec<Line<'static>> {
    if !canvas.glyphs.has_blocks {
        return vec![
            Line::default(),
            number.to_string().set_style(ink.bold()).into(),
            Line::default(),
        ];
    }
    (0..DIGIT_HEIGHT).map(|row| row_of(number, row, ink)).collect()
}

fn row_of(number: usize, row: usize, ink: Style) -> Line<'static> {
    let mut line = Line::default();
    for digit in number.to_string().chars().filter_map(|sign| sign.to_digit(10)) {
        let first_column = digit as usize * DIGIT_WIDTH;
        for column in first_column..first_column + DIGIT_WIDTH {
            line.push_span(font_tile(column, row).span(ink));
        }
    }
    line
}

/// The cell that shows two points of a column of the font, one above the other.
fn font_tile(column: usize, row: usize) -> Tile {
    let is_inked = |font_row: usize| FONT[font_row].as_bytes()[column] == b'#';
    // The upper half of the first row is the margin.
    let has_upper = row > 0 && is_inked(2 * row - 1);
    let has_lower = is_inked(2 * row);
    Tile::of_quarters(|_, down| if down < 0.5 { has_upper } else { has_lower })
}
