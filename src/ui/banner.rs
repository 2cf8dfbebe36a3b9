//! The result of a game or a puzzle, across the window.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, wrapped};
use super::layout::centred;
use crate::app::Command;

pub struct Banner {
    /// The fixed words.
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
        let star = if self.has_stars { canvas.glyphs.star } else { "" };
        let result = format!("{star} {} {star}", self.result).trim().to_owned().bold();
        let mut lines = vec![Line::from(result.clone())];
        if !self.comment.is_empty() {
            lines[0].extend([Span::from(format!("   {}", self.comment))]);
        }
        if lines[0].width() > area.width.into() || area.height >= 4 {
            lines = [vec![result.into()], wrapped(&self.comment, area.width)].concat();
            lines.retain(|line| line.width() > 0);
        }
        if lines.len() > area.height.into() {
            lines.truncate(1);
        }
        // The words are there from the first frame, and the colour spreads from them.
        let least = lines.iter().map(Line::width).max().unwrap_or(0) as u16 + 2;
        let eased = 1.0 - (1.0 - self.progress).powi(2);
        let width = least + (f32::from(area.width.saturating_sub(least)) * eased) as u16;
        let (open, fill) =
            (centred(area, Size::new(width, area.height)), canvas.theme.fill(self.ink));
        if usize::from(area.height) >= lines.len() + 2 {
            canvas.slab(open, fill);
            canvas.lines(open.inner(Margin::new(0, 1)), lines.into_iter().map(Line::centered));
        } else {
            canvas.erase(open, fill);
            canvas.lines(open, lines.into_iter().map(Line::centered));
        }
        canvas.clickable(area, self.command);
    }
}
