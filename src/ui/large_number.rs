//! The figures at the top of the statistics: large ones on tiles, or in a small window plain rows.

use ratatui::layout::Size;
use ratatui::style::{Style, Styled, Stylize};
use ratatui::text::{Line, Span};

use crate::record::Statistics;
use crate::text;
use crate::text::Msg;
use crate::ui::blocks::Tile;
use crate::ui::canvas::Canvas;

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

/// A tile has its label, its figure and a blank row.
const TILE_HEIGHT: usize = DIGIT_HEIGHT + 2;
const NARROWEST_TILE: usize = 14;
const TILE_GAP: usize = 2;
const HEIGHT_FOR_TILES: u16 = 14;

struct Headline {
    /// A whole number, which may end in a percent sign.
    figure: String,
    label: Msg,
    ink: Style,
}

pub fn lines(canvas: &Canvas, statistics: &Statistics, room: Size) -> Vec<Line<'static>> {
    let headlines = headlines(canvas, statistics);
    // The last tile needs no gap after it.
    let tile_width = (usize::from(room.width) + TILE_GAP) / headlines.len() - TILE_GAP;
    let has_tiles = canvas.glyphs.has_blocks
        && room.height >= HEIGHT_FOR_TILES
        && tile_width >= NARROWEST_TILE
        && headlines.iter().all(|headline| DIGIT_WIDTH * headline.figure.len() <= tile_width);
    if has_tiles {
        tiles(canvas, &headlines, tile_width)
    } else {
        headlines.iter().map(|headline| plain_row(canvas, headline)).collect()
    }
}

fn headlines(canvas: &Canvas, statistics: &Statistics) -> Vec<Headline> {
    let theme = canvas.theme;
    let total = statistics.total;
    let percent_won = 100 * total.won / total.games.max(1);
    let best_streak = statistics.winning_streak.best;
    let mut headlines = vec![
        Headline { figure: total.games.to_string(), label: Msg::GamesPlayed, ink: Style::new() },
        Headline { figure: format!("{percent_won}%"), label: Msg::ShareWon, ink: theme.user },
        Headline { figure: best_streak.to_string(), label: Msg::BestStreak, ink: theme.accent },
    ];
    if let Some(share) = total.decisions.share() {
        let figure = text::accuracy_figure(share);
        headlines.push(Headline { figure, label: Msg::Accuracy, ink: theme.good });
    }
    headlines
}

fn plain_row(canvas: &Canvas, headline: &Headline) -> Line<'static> {
    let figure = format!("{:>5} ", headline.figure).set_style(headline.ink).bold();
    Line::from_iter([figure, canvas.text.say(headline.label).into()])
}

fn tiles(canvas: &Canvas, headlines: &[Headline], tile_width: usize) -> Vec<Line<'static>> {
    let theme = canvas.theme;
    let mut lines = vec![Line::default(); TILE_HEIGHT];
    for headline in headlines {
        let mut tile = vec![Line::from(canvas.text.say(headline.label).set_style(theme.faint))];
        tile.extend((0..DIGIT_HEIGHT).map(|row| large_figure_row(headline, row)));
        tile.push(Line::default());
        for (line, content) in lines.iter_mut().zip(tile) {
            let spans = centred_in(content, tile_width);
            line.extend(spans.into_iter().map(|span| span.patch_style(theme.panel)));
            line.push_span(" ".repeat(TILE_GAP));
        }
    }
    lines
}

/// The spans of a line, with spaces at each side that make up so many columns.
fn centred_in(line: Line<'static>, columns: usize) -> Vec<Span<'static>> {
    let spare = columns.saturating_sub(line.width());
    let before = spare / 2;
    let mut spans = vec![Span::raw(" ".repeat(before))];
    spans.extend(line);
    spans.push(Span::raw(" ".repeat(spare - before)));
    spans
}

/// One row of a figure in large digits. A percent sign stays small, and stands in the last row.
fn large_figure_row(headline: &Headline, row: usize) -> Line<'static> {
    let mut line = Line::from(" ");
    for digit in headline.figure.chars().filter_map(|sign| sign.to_digit(10)) {
        let first_column = digit as usize * DIGIT_WIDTH;
        for column in first_column..first_column + DIGIT_WIDTH {
            line.push_span(font_tile(column, row).span(headline.ink));
        }
    }
    if headline.figure.ends_with('%') {
        let sign = if row + 1 == DIGIT_HEIGHT { "%" } else { " " };
        line.push_span(sign.set_style(headline.ink.bold()));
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
