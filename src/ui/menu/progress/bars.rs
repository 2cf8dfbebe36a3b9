//! Tables of results. Each row has a bar in three parts, won, drawn and lost, and the same in
//! figures.

use std::collections::BTreeMap;

use ratatui::style::{Style, Styled, Stylize};
use ratatui::text::{Line, Span};

use crate::record::{BoardResults, Results, Statistics};
use crate::text::{CrownMsg, FriendMsg, Msg, padded, width};
use crate::ui::canvas::Canvas;

/// The parts of a bar, and so the columns of figures, are the games won, drawn and lost.
const PARTS: usize = 3;
const WIDEST_NAME: u16 = 14;
const GAP: u16 = 1;
/// How much of the faint ink the drawn part of a bar keeps.
const DRAWN_STRENGTH: f32 = 0.5;

struct Row {
    name: String,
    counts: [usize; PARTS],
}

impl Row {
    fn new(name: String, results: Results) -> Self {
        Self { name, counts: [results.won, results.drawn, results.lost] }
    }

    fn add(&mut self, results: Results) {
        for (count, more) in self.counts.iter_mut().zip([results.won, results.drawn, results.lost])
        {
            *count += more;
        }
    }
}

/// The results against each level, over all these boards.
pub fn by_level<'a>(
    canvas: &Canvas,
    boards: impl Iterator<Item = &'a BoardResults>,
    columns: u16,
) -> Vec<Line<'static>> {
    let mut rows = BTreeMap::new();
    for level in boards.flat_map(|board| &board.levels) {
        let unplayed = || Row::new(canvas.text.level(level.level), Results::default());
        rows.entry(level.level).or_insert_with(unplayed).add(level.results);
    }
    table(canvas, &canvas.text.say(Msg::ByLevel), &Vec::from_iter(rows.into_values()), columns)
}

/// The results on each of these boards, and against each level of the card game.
pub fn by_game<'a>(
    canvas: &Canvas,
    boards: impl Iterator<Item = &'a BoardResults>,
    statistics: &Statistics,
    columns: u16,
) -> Vec<Line<'static>> {
    let text = canvas.text;
    let mut rows = Vec::new();
    for level in &statistics.crown.levels {
        let name = format!("{} {}", text.say(CrownMsg::ShortTitle), text.choice(level.level));
        let counts = [level.results.won, level.results.drawn, level.results.lost];
        rows.push(Row { name, counts });
    }
    rows.extend(boards.map(|board| Row::new(text.board_title(board.rules), board.results)));
    table(canvas, "", &rows, columns)
}

/// The results between people, with or without names.
pub fn with_people(canvas: &Canvas, statistics: &Statistics, columns: u16) -> Vec<Line<'static>> {
    let text = canvas.text;
    let here = statistics.two_player;
    let mut rows = vec![
        Row { name: text.say(Msg::FirstPlayer), counts: [here.x_won, here.drawn, here.o_won] },
        Row::new(text.say(FriendMsg::WithFriends), statistics.friends),
    ];
    rows.retain(|row| row.counts != [0; PARTS]);
    table(canvas, &text.say(Msg::TwoPeople), &rows, columns)
}

/// A table without rows has no lines.
fn table(canvas: &Canvas, heading: &str, rows: &[Row], columns: u16) -> Vec<Line<'static>> {
    let Some(largest) = rows.iter().flat_map(|row| row.counts).max() else { return Vec::new() };
    let titles = canvas.text.headings(Msg::BarsHeadings);
    let widths = Widths::fit(columns, &titles, largest);
    let mut lines = vec![heading_line(canvas, heading, &titles, widths)];
    lines.extend(rows.iter().map(|row| row_line(canvas, row, widths)));
    lines
}

/// How a table's columns are shared out.
#[derive(Clone, Copy)]
struct Widths {
    /// The name, the gap and the bar together.
    before_figures: u16,
    name: u16,
    bar: u16,
    /// One column of figures, with the gap before it.
    figure: u16,
}

impl Widths {
    /// The figures are served first and then the names. The bars take what is left.
    fn fit(columns: u16, titles: &[String], largest_count: usize) -> Self {
        let widest_title = titles.iter().map(|title| width(title)).max().unwrap_or(0);
        let figure = GAP + widest_title.max(width(&largest_count.to_string()));
        let before_figures = columns.saturating_sub(PARTS as u16 * figure);
        let name = before_figures.min(WIDEST_NAME);
        let bar = before_figures.saturating_sub(name + GAP);
        Self { before_figures, name, bar, figure }
    }
}

fn heading_line(
    canvas: &Canvas,
    heading: &str,
    titles: &[String],
    widths: Widths,
) -> Line<'static> {
    let theme = canvas.theme;
    let heading = canvas.shortened(heading, widths.before_figures);
    let mut line = Line::from(padded(&heading, widths.before_figures).bold());
    for (title, ink) in titles.iter().zip([theme.user, theme.faint, theme.machine]) {
        line.push_span(right_aligned(title, widths.figure).set_style(ink));
    }
    line
}

fn row_line(canvas: &Canvas, row: &Row, widths: Widths) -> Line<'static> {
    let name = canvas.shortened(&row.name, widths.name);
    let mut line = Line::from(padded(&name, widths.before_figures - widths.bar));
    line.extend(bar(canvas, row.counts, widths.bar.into()));
    for count in row.counts {
        line.push_span(right_aligned(&count.to_string(), widths.figure));
    }
    line
}

/// The end of each part is rounded, and not its length, so that together they fill the bar.
fn bar(canvas: &Canvas, counts: [usize; PARTS], length: usize) -> Vec<Span<'static>> {
    let theme = canvas.theme;
    let [in_colour, without_colour] = canvas.glyphs.bar_parts;
    let signs = if theme.has_colour() { in_colour } else { without_colour };
    let inks: [Style; PARTS] =
        [theme.user, theme.faded(theme.faint, DRAWN_STRENGTH), theme.machine];
    let total = counts.iter().sum::<usize>().max(1);

    let mut spans = Vec::new();
    let mut games_so_far = 0;
    let mut start = 0;
    for part in 0..PARTS {
        games_so_far += counts[part];
        let end = (length * games_so_far + total / 2) / total;
        spans.push(signs[part].repeat(end - start).set_style(inks[part]));
        start = end;
    }
    spans
}

fn right_aligned(words: &str, columns: u16) -> String {
    let spare = columns.saturating_sub(width(words));
    " ".repeat(spare.into()) + words
}
