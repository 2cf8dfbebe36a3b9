//! The chart of everybody's points, round by round.

use ratatui::layout::Rect;
use ratatui::style::{Styled, Stylize};
use ratatui::text::{Line, Span};

use super::ink;
use crate::crown::{CORONATION_POINTS, Seat};
use crate::record::CrownRecord;
use crate::text::CrownMsg;
use crate::ui::canvas::Canvas;
use crate::ui::layout::take_rows;

/// The columns at the left that hold the scale of points.
const AXIS_WIDTH: u16 = 4;
const ROUND_LABEL_WIDTH: u16 = 3;
/// Every fifth round is labelled, or in a long game every tenth, every fifteenth and so on.
const LABEL_STEP: usize = 5;
const MOST_LABELS: usize = 8;

pub fn draw(canvas: &mut Canvas, mut area: Rect, record: &CrownRecord) {
    canvas.put(take_rows(&mut area, 1), canvas.text.say(CrownMsg::PointsByRound).bold());
    let plot = Plot::new(area, record);
    draw_scale(canvas, area, &plot);
    for (round, pair) in record.points.windows(2).enumerate() {
        draw_trails(canvas, &plot, record, round, &pair[0], &pair[1]);
    }
    for (round, points) in record.points.iter().enumerate() {
        draw_markers(canvas, &plot, record, round, points);
        draw_round_label(canvas, &plot, round);
    }
}

/// What stands for a seat in the chart, so that it can be read without colour.
pub fn marker(canvas: &Canvas, record: &CrownRecord, seat: Seat) -> Span<'static> {
    let sign = canvas.glyphs.markers[record.number_of(seat)];
    sign.set_style(ink::of_seat(canvas.theme, record, seat).bold())
}

/// Says where rounds and points lie. Rounds are counted from 0.
struct Plot {
    /// The room to the right of the scale, and above the labels of the rounds.
    area: Rect,
    least_points: i32,
    most_points: i32,
    rounds: usize,
    seats: u16,
}

impl Plot {
    /// The plot always reaches from no points to those of a coronation.
    fn new(chart: Rect, record: &CrownRecord) -> Self {
        let all_points = || record.points.iter().flatten().copied();
        Self {
            area: Rect {
                x: chart.x + AXIS_WIDTH,
                y: chart.y,
                width: chart.width - AXIS_WIDTH,
                height: chart.height - 1,
            },
            least_points: all_points().fold(0, i32::min),
            most_points: all_points().fold(CORONATION_POINTS, i32::max),
            rounds: record.points.len(),
            seats: record.game.seats().count() as u16,
        }
    }

    fn row_of(&self, points: i32) -> u16 {
        let mut depth = self.depth_of(points);
        // Rounding must not lift a player onto the coronation's line.
        if points < CORONATION_POINTS {
            depth = depth.max(self.depth_of(CORONATION_POINTS) + 1);
        }
        self.area.y + depth.min(self.area.height - 1)
    }

    /// How many rows under the top of the plot so many points lie.
    fn depth_of(&self, points: i32) -> u16 {
        let range = self.most_points - self.least_points;
        let share = (self.most_points - points) as f32 / range as f32;
        (share * f32::from(self.area.height - 1)).round() as u16
    }

    /// The first column of a round. The last round leaves a column for each seat.
    fn column_of(&self, round: usize) -> u16 {
        let columns = usize::from(self.area.width - self.seats);
        let steps = self.rounds.saturating_sub(1).max(1);
        self.area.x + (round * columns / steps) as u16
    }

    /// Each seat has a column of its own within a round, where there is room, so that none hides
    /// another.
    fn cell(&self, column: u16, seat: Seat, points: i32) -> Rect {
        let is_spread = usize::from(self.area.width) >= self.rounds * usize::from(self.seats);
        let shift = if is_spread { seat.index() as u16 } else { 0 };
        Rect::new(column + shift, self.row_of(points), 1, 1)
    }
}

/// Labels the least and the most points, and rules the rows of no points and of a coronation.
fn draw_scale(canvas: &mut Canvas, chart: Rect, plot: &Plot) {
    for points in [plot.least_points, plot.most_points, 0, CORONATION_POINTS] {
        let mut line = Line::from(format!("{points:3} "));
        if points == 0 || points == CORONATION_POINTS {
            let rule = canvas.glyphs.grid.horizontal.repeat(plot.area.width.into());
            line.push_span(rule.set_style(canvas.theme.faint));
        }
        canvas.put(Rect { y: plot.row_of(points), height: 1, ..chart }, line);
    }
}

/// Draws each seat's dotted line from one round to the next.
fn draw_trails(
    canvas: &mut Canvas,
    plot: &Plot,
    record: &CrownRecord,
    round: usize,
    before: &[i32],
    after: &[i32],
) {
    let left = plot.column_of(round);
    let right = plot.column_of(round + 1);
    for ((seat, &from), &to) in record.game.seats().zip(before).zip(after) {
        if from == 0 && to == 0 {
            continue;
        }
        let dot = canvas.glyphs.dot.set_style(ink::of_seat(canvas.theme, record, seat));
        for column in left..right {
            let points = from + (to - from) * i32::from(column - left) / i32::from(right - left);
            canvas.put(plot.cell(column, seat, points), &dot);
        }
    }
}

fn draw_markers(
    canvas: &mut Canvas,
    plot: &Plot,
    record: &CrownRecord,
    round: usize,
    points: &[i32],
) {
    for (seat, &points) in record.game.seats().zip(points) {
        // Before a princess everyone has 0, which the rule there shows already.
        if points != 0 {
            let place = plot.cell(plot.column_of(round), seat, points);
            canvas.put(place, marker(canvas, record, seat));
        }
    }
}

fn draw_round_label(canvas: &mut Canvas, plot: &Plot, round: usize) {
    let number = round + 1;
    let step = LABEL_STEP * plot.rounds.div_ceil(LABEL_STEP * MOST_LABELS);
    if number == 1 || number.is_multiple_of(step) {
        let place = Rect::new(plot.column_of(round), plot.area.bottom(), ROUND_LABEL_WIDTH, 1);
        canvas.put(place, number.to_string().set_style(canvas.theme.faint));
    }
}
