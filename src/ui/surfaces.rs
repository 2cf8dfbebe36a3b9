//! Panels, headings and frames.

use ratatui::layout::{Margin, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::symbols::merge::MergeStrategy;
use ratatui::text::Line;
use ratatui::widgets::Block;

use super::blocks::Tile;
use super::canvas::Canvas;
use crate::app::{Command, Direction, Extent, Navigation};
use crate::text::{Msg, width};

impl Canvas<'_> {
    /// A surface that groups things, or in a flat theme a frame. Returns the room inside it.
    pub fn panel(&mut self, area: Rect) -> Rect {
        if self.theme.is_flat() {
            let frame = Block::bordered().border_set(self.glyphs.frame);
            self.put(area, frame.border_style(self.theme.lines));
        } else {
            self.slab(area, self.theme.panel);
        }
        area.inner(Margin::new(2, 1))
    }

    pub fn titled_panel(&mut self, area: Rect, title: &str) -> Rect {
        let inside = self.panel(area);
        let top = Rect { height: area.height.min(1), ..area };
        if !self.theme.is_flat() {
            self.erase(top, self.theme.tint(self.theme.faint, 0.16));
        }
        self.put(top.inner(Margin::new(1, 0)), format!(" {title} ").bold().not_dim());
        inside
    }

    /// A surface that ends halfway through its first row and its last.
    pub fn slab(&mut self, area: Rect, surface: Style) {
        self.erase(area.inner(Margin::new(0, 1)), surface);
        let mut rows = area.rows();
        for (row, tile) in [(rows.next(), Tile::LOWER_HALF), (rows.next_back(), Tile::UPPER_HALF)] {
            self.edge(row.unwrap_or_default(), tile, surface);
        }
    }

    /// A heavy frame around where play is. The grid's lines still run up to it.
    pub fn focus_frame(&mut self, area: Rect) {
        let frame = Block::bordered().border_set(self.glyphs.cursor);
        let style = self.theme.accent.not_dim();
        self.put(area, frame.border_style(style).merge_borders(MergeStrategy::Fuzzy));
    }

    /// Draws as many lines as fit in `inside`, with signs on the edges of `area` if there are more.
    pub fn scrolled(&mut self, area: Rect, inside: Rect, lines: Vec<Line>, scroll: usize) {
        let shown = usize::from(inside.height);
        self.drawn.extent = Extent { shown, hidden: lines.len().saturating_sub(shown) };
        let scroll = scroll.min(self.drawn.extent.hidden);
        self.lines(inside, lines.into_iter().skip(scroll));
        self.scroll_signs(area, scroll > 0, scroll < self.drawn.extent.hidden);
    }

    /// Marks the edges of a box beyond which there is more. A click on a sign goes that way.
    pub fn scroll_signs(&mut self, area: Rect, above: bool, below: bool) {
        let edges = area.inner(Margin::new(2, 0));
        let signs = [
            (above, self.glyphs.up, edges.rows().next(), Direction::Up),
            (below, self.glyphs.down, edges.rows().next_back(), Direction::Down),
        ];
        for (is_shown, arrow, edge, direction) in signs {
            if let (true, Some(edge)) = (is_shown, edge) {
                let sign = format!(" {arrow} {} ", self.text.say(Msg::More));
                let width = width(&sign).min(edge.width);
                let area = Rect { x: edge.right() - width, width, ..edge };
                self.erase(area, self.theme.panel);
                self.put(area, Line::styled(sign, self.theme.accent.not_dim()));
                self.clickable(area, Command::Navigate(Navigation::Step(direction)));
            }
        }
    }
}
