//! A filled curve of how a figure has gone, from the oldest value to the newest.

use ratatui::layout::Rect;
use ratatui::style::{Style, Styled};
use ratatui::text::Line;

use super::canvas::Canvas;

const EIGHTHS_IN_ROW: u16 = 8;
/// The columns of the scale, with the gap after it.
pub const SCALE_WIDTH: u16 = 5;
/// The ends of a rating's scale are multiples of this.
const RATING_STEP: i16 = 50;

pub struct Curve {
    values: Vec<f32>,
    lowest: f32,
    highest: f32,
    /// What the scale writes after a figure.
    unit: &'static str,
}

impl Curve {
    pub fn of_rating(course: &[i16]) -> Self {
        let least = course.iter().copied().min().unwrap_or_default();
        let most = course.iter().copied().max().unwrap_or_default();
        Self {
            values: course.iter().copied().map(f32::from).collect(),
            // Even the lowest value has some height.
            lowest: f32::from((least / RATING_STEP - 1) * RATING_STEP),
            highest: f32::from((most / RATING_STEP + 1) * RATING_STEP),
            unit: "",
        }
    }

    pub fn of_shares(shares: impl Iterator<Item = f64>) -> Self {
        let values = shares.map(|share| 100.0 * share as f32).collect();
        Self { values, lowest: 0.0, highest: 100.0, unit: "%" }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, ink: Style) {
        if area.width <= SCALE_WIDTH || area.height < 2 || self.values.is_empty() {
            return;
        }
        self.draw_scale(canvas, Rect { width: SCALE_WIDTH - 1, ..area });
        let plot = Rect { x: area.x + SCALE_WIDTH, width: area.width - SCALE_WIDTH, ..area };
        for (index, column) in plot.columns().enumerate() {
            let along = index as f32 / f32::from(plot.width - 1).max(1.0);
            let share = (self.value_at(along) - self.lowest) / (self.highest - self.lowest);
            draw_bar(canvas, column, share, ink);
        }
    }

    fn draw_scale(&self, canvas: &mut Canvas, area: Rect) {
        for (y, value) in [(area.y, self.highest), (area.bottom() - 1, self.lowest)] {
            let label = format!("{value:.0}{}", self.unit).set_style(canvas.theme.faint);
            canvas.put(Rect { y, height: 1, ..area }, Line::from(label).right_aligned());
        }
    }

    /// The value at a share of the way from the first to the last, on the line between two.
    fn value_at(&self, along: f32) -> f32 {
        let place = along * (self.values.len() - 1) as f32;
        let before = self.values[place.floor() as usize];
        let after = self.values[place.ceil() as usize];
        before + (after - before) * place.fract()
    }
}

/// Fills a share of `area` from the bottom. Even a share of zero shows a sliver.
pub fn draw_bar(canvas: &mut Canvas, area: Rect, share: f32, ink: Style) {
    let full_height = f32::from(EIGHTHS_IN_ROW * area.height);
    let eighths = ((share * full_height).round() as usize).max(1);
    for place in area.positions() {
        let rows_below = area.bottom() - 1 - place.y;
        let eighths_here = eighths.saturating_sub(usize::from(EIGHTHS_IN_ROW * rows_below));
        canvas.tile(place, canvas.glyphs.bar(eighths_here), ink);
    }
}

/// The columns for one of `count` bars. Where there are more bars than columns, several share one.
pub fn slot(area: Rect, index: usize, count: usize) -> Rect {
    let offset = |index: usize| (index * usize::from(area.width) / count) as u16;
    let width = (offset(index + 1) - offset(index)).max(1);
    Rect { x: area.x + offset(index), width, ..area }
}
