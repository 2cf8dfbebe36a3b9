//! The statistics: a few large figures, a bar of results for each level and board, and a chart.

mod bars;
mod chart;
mod headlines;

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::parts::INDENT;
use crate::app::overlay::menu::StatisticsPage;
use crate::record::Statistics;
use crate::text::{LearnMsg, Msg};
use crate::ui::canvas::Canvas;
use crate::ui::sentence::{self, Sentence};

/// A page with more columns than this has margins.
const NARROW_PAGE: u16 = 40;
/// In this width or more, the chart stands beside the bars.
const WIDTH_FOR_TWO_COLUMNS: u16 = 74;
const GAP_BEFORE_CHART: u16 = 4;
const SHORTEST_CHART: u16 = 4;

pub fn draw(canvas: &mut Canvas, area: Rect, page: &StatisticsPage) {
    let Some(statistics) = &page.statistics else { return };
    let mut inside = if area.width > NARROW_PAGE { area.inner(INDENT) } else { area };
    // The last row is kept for the sign that there is more.
    inside.height -= 1;
    let room = inside.as_size();
    let lines = stacked(vec![
        headlines::lines(canvas, statistics, room),
        advice(canvas, page, statistics, room.width),
        bars_and_chart(canvas, statistics, room),
        remark(canvas, statistics, room.width),
    ]);
    canvas.scrolled(area, inside, lines, page.scroller.first_row);
}

/// The sections that are not empty, with a blank line between them.
fn stacked(mut sections: Vec<Vec<Line<'static>>>) -> Vec<Line<'static>> {
    sections.retain(|section| !section.is_empty());
    sections.join(&Line::default())
}

/// The user's most common mistake and the lesson for it, if there are both.
fn advice(
    canvas: &Canvas,
    page: &StatisticsPage,
    statistics: &Statistics,
    columns: u16,
) -> Vec<Line<'static>> {
    let Some(mistake) = statistics.common_mistake else { return Vec::new() };
    let Some(lesson) = page.lesson() else { return Vec::new() };
    let text = canvas.text;
    let offer = text.fill(LearnMsg::OfferLesson, [("title", text.lesson_title(lesson).into())]);
    let mistake = Sentence::plain(text.common_mistake(mistake));
    sentence::lines_of(&[mistake, Sentence::new(offer, canvas.theme.hint)], columns)
}

fn bars_and_chart(canvas: &Canvas, statistics: &Statistics, room: Size) -> Vec<Line<'static>> {
    let chart_height = (room.height / 3).max(SHORTEST_CHART);
    let bars = |columns| stacked(bars::tables(canvas, statistics, columns));
    let chart =
        |columns| chart::lines(canvas, &statistics.periods, Size::new(columns, chart_height));
    if room.width < WIDTH_FOR_TWO_COLUMNS || statistics.periods.is_empty() {
        return stacked(vec![bars(room.width), chart(room.width)]);
    }
    let bars_width = room.width * 3 / 5;
    let chart_column = bars_width + GAP_BEFORE_CHART;
    side_by_side(bars(bars_width), chart(room.width - chart_column), chart_column)
}

/// Continues each of the `left` lines with one of the `right`, which starts at `column`.
fn side_by_side(
    mut left: Vec<Line<'static>>,
    right: Vec<Line<'static>>,
    column: u16,
) -> Vec<Line<'static>> {
    left.resize(left.len().max(right.len()), Line::default());
    for (line, beside) in left.iter_mut().zip(right) {
        let padding = usize::from(column).saturating_sub(line.width());
        line.push_span(" ".repeat(padding));
        line.extend(beside);
    }
    left
}

/// A word on the current run of games, or on there being no games yet.
fn remark(canvas: &Canvas, statistics: &Statistics, columns: u16) -> Vec<Line<'static>> {
    let games = statistics.total.games
        + statistics.two_player.games
        + statistics.friends.games
        + statistics.crown.total.games;
    if games == 0 {
        return Sentence::new(canvas.text.say(Msg::NoFinishedGames), canvas.theme.faint)
            .lines(columns);
    }
    let wins = statistics.winning_streak.current;
    let unbeaten = statistics.unbeaten_streak.current;
    if unbeaten <= 1 {
        return Vec::new();
    }
    let blanks = [("wins", wins.into()), ("unbeaten", unbeaten.into())];
    Sentence::new(canvas.text.fill(Msg::CurrentRun, blanks), canvas.theme.accent).lines(columns)
}
