//! Panels and frames, and the signs that there is more to scroll to.

use ratatui::layout::{Margin, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::symbols::merge::MergeStrategy;
use ratatui::text::Line;
use ratatui::widgets::Block;

use super::blocks::Tile;
use super::canvas::Canvas;
use crate::app::{Command, Direction, Extent, Navigation};
use crate::text::{Msg, width};

/// The space between the edge of a panel and what is on it.
const PANEL_MARGIN: Margin = Margin::new(2, 1);
/// The columns and the rows that a panel needs besides what is on it.
pub const PANEL_EXTRA_COLUMNS: u16 = 2 * PANEL_MARGIN.horizontal;
pub const PANEL_EXTRA_ROWS: u16 = 2 * PANEL_MARGIN.vertical;
/// The share of the faint ink that is mixed into the row of a panel's title.
const TITLE_TINT: f32 = 0.16;

/// The height of a panel that holds so many lines.
pub fn panel_height(lines: usize) -> u16 {
    lines as u16 + PANEL_EXTRA_ROWS
}

impl Canvas<'_> {
    /// Draws a surface that groups things, or in a flat theme a frame. Returns the room inside it.
    pub fn panel(&mut self, area: Rect) -> Rect {
        if self.theme.is_flat() {
            let frame = Block::bordered().border_set(self.glyphs.frame);
            self.put(area, frame.border_style(self.theme.lines));
        } else {
            self.slab(area, self.theme.panel);
        }
        area.inner(PANEL_MARGIN)
    }

    /// Draws a panel with a title in its first row. Returns the room inside it.
    pub fn titled_panel(&mut self, area: Rect, title: &str) -> Rect {
        let inside = self.panel(area);
        let top = Rect { height: area.height.min(1), ..area };
        if !self.theme.is_flat() {
            self.erase(top, self.theme.tint(self.theme.faint, TITLE_TINT));
        }
        self.put(top.inner(Margin::new(1, 0)), format!(" {title} ").bold().not_dim());
        inside
    }

    /// Draws a surface that ends halfway through its first row and its last.
    pub fn slab(&mut self, area: Rect, surface: Style) {
        self.erase(area.inner(Margin::new(0, 1)), surface);
        let mut rows = area.rows();
        if let Some(first) = rows.next() {
            self.edge(first, Tile::LOWER_HALF, surface);
        }
        if let Some(last) = rows.next_back() {
            self.edge(last, Tile::UPPER_HALF, surface);
        }
    }

    /// Draws a heavy frame around where play is. The grid's lines still run up to it.
    pub fn focus_frame(&mut self, area: Rect) {
        let frame = Block::bordered().border_set(self.glyphs.cursor);
        let style = self.theme.accent.not_dim();
        self.put(area, frame.border_style(style).merge_borders(MergeStrategy::Fuzzy));
    }

    /// Draws as many lines as fit in `inside`, with signs on the edges of `area` if there are more.
    pub fn scrolled(&mut self, area: Rect, inside: Rect, lines: Vec<Line>, scroll: usize) {
        let shown = usize::from(inside.height);
        let hidden = lines.len().saturating_sub(shown);
        self.drawn.extent = Extent { shown, hidden };
        let hidden_above = scroll.min(hidden);
        let hidden_below = hidden - hidden_above;
        self.lines(inside, lines.into_iter().skip(hidden_above));
        self.scroll_signs(area, hidden_above > 0, hidden_below > 0);
    }

    /// Marks the edges of a box beyond which there is more. A click on a sign goes that way.
    pub fn scroll_signs(&mut self, area: Rect, has_more_above: bool, has_more_below: bool) {
        let between_corners = area.inner(Margin::new(PANEL_MARGIN.horizontal, 0));
        if has_more_above && let Some(top) = between_corners.rows().next() {
            self.scroll_sign(top, self.glyphs.up, Direction::Up);
        }
        if has_more_below && let Some(bottom) = between_corners.rows().next_back() {
            self.scroll_sign(bottom, self.glyphs.down, Direction::Down);
        }
    }

    /// Draws one sign at the right end of a row.
    fn scroll_sign(&mut self, row: Rect, arrow: &str, direction: Direction) {
        let sign = format!(" {arrow} {} ", self.text.say(Msg::More));
        let width = width(&sign).min(row.width);
        let place = Rect { x: row.right() - width, width, ..row };
        self.erase(place, self.theme.panel);
        self.put(place, Line::styled(sign, self.theme.accent.not_dim()));
        self.clickable(place, Command::Navigate(Navigation::Step(direction)));
    }
}
