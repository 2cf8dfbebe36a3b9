//! The result of a game or a puzzle, across the window.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;

use super::canvas::{Canvas, wrapped};
use super::layout::centred;
use crate::app::Command;

/// A banner of this height or more has the result and the comment on separate lines.
const TALL: u16 = 4;
/// The columns that are coloured besides the words, even before the banner has opened.
const PADDING: u16 = 2;
/// The rows of a banner's upper and lower edge.
const EDGE_ROWS: usize = 2;

pub struct Banner {
    /// The fixed words for how it ended, such as "won by user."
    pub result: String,
    pub comment: String,
    pub ink: Style,
    pub has_stars: bool,
    /// How far it has opened from the middle, from 0 to 1.
    pub progress: f32,
    /// What a click on it does.
    pub command: Command,
}

impl Banner {
    pub fn draw(self, canvas: &mut Canvas, area: Rect) {
        let lines = self.lines(canvas, area);
        let open = centred(area, Size::new(self.open_width(&lines, area), area.height));
        let fill = canvas.theme.fill(self.ink);
        let has_room_for_edges = usize::from(area.height) >= lines.len() + EDGE_ROWS;
        let inside = if has_room_for_edges {
            canvas.slab(open, fill);
            open.inner(Margin::new(0, 1))
        } else {
            canvas.erase(open, fill);
            open
        };
        canvas.lines(inside, lines.into_iter().map(Line::centered));
        canvas.clickable(area, self.command);
    }

    /// The result, with the comment after it or under it. A comment that does not fit is left out.
    fn lines(&self, canvas: &Canvas, area: Rect) -> Vec<Line<'static>> {
        let star = if self.has_stars { canvas.glyphs.star } else { "" };
        let starred = format!("{star} {} {star}", self.result);
        let result = Line::from(starred.trim().to_owned().bold());

        let mut together = result.clone();
        if !self.comment.is_empty() {
            together.push_span(format!("   {}", self.comment));
        }
        if together.width() <= area.width.into() && area.height < TALL {
            return vec![together];
        }

        let mut lines = vec![result];
        lines.extend(wrapped(&self.comment, area.width));
        lines.retain(|line| line.width() > 0);
        if lines.len() > area.height.into() {
            lines.truncate(1);
        }
        lines
    }

    /// The words are there from the first frame, and the colour spreads from them, slowing down.
    fn open_width(&self, lines: &[Line], area: Rect) -> u16 {
        let widest_line = lines.iter().map(Line::width).max().unwrap_or(0) as u16;
        let at_first = widest_line + PADDING;
        let still_to_cover = area.width.saturating_sub(at_first);
        let eased = 1.0 - (1.0 - self.progress).powi(2);
        at_first + (f32::from(still_to_cover) * eased) as u16
    }
}
