//! The surface that every screen draws on. Nothing drawn through it can fall outside the window.

use std::collections::HashMap;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::symbols::merge::MergeStrategy;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders, Clear, Widget};

use super::glyphs::Glyphs;
use super::theme::Theme;
use crate::app::Command;
use crate::text::{Msg, Text, clipped, width};

/// What the event loop needs to know about a frame.
#[derive(Clone, Debug, Default)]
pub struct Drawn {
    targets: Vec<(Rect, Command)>,
    pub scroll_limit: usize,
}

impl Drawn {
    /// What a click here means. What was drawn last lies on top.
    pub fn command_at(&self, column: u16, row: u16) -> Option<Command> {
        let mut targets = self.targets.iter().rev();
        targets.find(|(area, _)| area.contains(Position::new(column, row))).map(|target| target.1)
    }
}

/// The first row shown of each list, by its name. It is kept between frames.
pub type Scrolls = HashMap<&'static str, usize>;

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub theme: &'a Theme,
    pub glyphs: &'a Glyphs,
    pub text: &'a Text,
    pub scrolls: &'a mut Scrolls,
    drawn: Drawn,
}

impl<'a> Canvas<'a> {
    pub fn new(
        buffer: &'a mut Buffer,
        theme: &'a Theme,
        glyphs: &'a Glyphs,
        text: &'a Text,
        scrolls: &'a mut Scrolls,
    ) -> Self {
        buffer.set_style(buffer.area, theme.base);
        Self { buffer, theme, glyphs, text, scrolls, drawn: Drawn::default() }
    }

    pub fn finish(self) -> Drawn {
        // ratatui leaves the cell under a wide character's right half unstyled. It would then not
        // repaint that cell when the character goes, and the old background would stay there.
        for index in 1..self.buffer.content.len() {
            let left = &self.buffer.content[index - 1];
            if left.symbol().len() > 1 && width(left.symbol()) == 2 {
                let style = left.style();
                self.buffer.content[index].set_style(style);
            }
        }
        self.drawn
    }

    pub fn put(&mut self, area: Rect, widget: impl Widget) {
        widget.render(area.intersection(self.buffer.area), self.buffer);
    }

    /// Puts lines from the top of `area` down, as many as fit.
    pub fn lines<'l>(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'l>>) {
        for (row, line) in area.rows().zip(lines) {
            self.put(row, line);
        }
    }

    pub fn erase(&mut self, area: Rect) {
        self.put(area, Clear);
        self.put(area, Block::new().style(self.theme.base));
    }

    /// A heavy frame around where play is. The grid's lines still run up to it.
    pub fn focus_frame(&mut self, area: Rect) {
        let frame = Block::bordered().border_set(self.glyphs.cursor);
        self.put(
            area,
            frame.border_style(self.theme.accent.bold()).merge_borders(MergeStrategy::Fuzzy),
        );
    }

    /// A double frame around what is being talked about. Merged, its corners would sprout stubs.
    pub fn hint_frame(&mut self, area: Rect) {
        let frame = Block::bordered().border_set(self.glyphs.concerned);
        self.put(area, frame.border_style(self.theme.hint));
    }

    /// Whether the page that has been drawn is longer than its box.
    pub fn can_scroll(&self) -> bool {
        self.drawn.scroll_limit > 0
    }

    pub fn is_blank(&self, area: Rect) -> bool {
        area.positions()
            .filter_map(|place| self.buffer.cell(place))
            .all(|cell| cell.symbol() == " ")
    }

    /// The style of a row in a list.
    pub fn selection(&self, is_selected: bool) -> Style {
        if is_selected { self.theme.accent.reversed().bold() } else { Style::new() }
    }

    pub fn clickable(&mut self, area: Rect, command: Command) {
        self.drawn.targets.push((area, command));
    }

    /// Draws a titled box, and returns the room inside it.
    pub fn framed(&mut self, area: Rect, title: &str) -> Rect {
        let title = Line::from(format!(" {title} ")).style(self.theme.base).bold();
        let block = Block::bordered().border_set(self.glyphs.frame).border_style(self.theme.faint);
        self.put(area, block.title(title));
        area.inner(Margin::new(2, 1))
    }

    /// Draws a heading on a rule, with an aside at its right end, and returns the room under it.
    pub fn section(&mut self, area: Rect, title: &str, aside: &str, style: Style) -> Rect {
        let rule = Block::new()
            .borders(Borders::TOP)
            .border_set(self.glyphs.frame)
            .border_style(self.theme.faint);
        let mut rule = rule.title(Line::from_iter([
            Span::styled(title, self.theme.base.patch(style).bold()),
            " ".into(),
        ]));
        if !aside.is_empty() && width(title) + width(aside) + 3 <= area.width {
            rule = rule.title(Line::from(format!(" {aside}")).right_aligned());
        }
        let inside = rule.inner(area);
        self.put(area, rule);
        inside
    }

    pub fn banner(&mut self, area: Rect, words: &str, style: Style) {
        self.put(area, Block::new().style(style.reversed().bold()));
        let middle = Rect { y: area.y + area.height / 2, height: area.height.min(1), ..area };
        self.put(middle, Line::from(words).centered());
    }

    /// Draws lines in a titled box that scrolls if they do not fit.
    pub fn page(&mut self, area: Rect, title: &str, lines: Vec<Line>, scroll: usize) {
        let inside = self.framed(area, title);
        self.drawn.scroll_limit = lines.len().saturating_sub(inside.height.into());
        let scroll = scroll.min(self.drawn.scroll_limit);
        self.lines(inside, lines.into_iter().skip(scroll));
        self.scroll_signs(area, scroll > 0, scroll < self.drawn.scroll_limit);
    }

    /// Marks the edges of a box beyond which there is more.
    pub fn scroll_signs(&mut self, area: Rect, above: bool, below: bool) {
        let edges = area.inner(Margin::new(2, 0));
        let signs = [
            (above, self.glyphs.up, edges.rows().next()),
            (below, self.glyphs.down, edges.rows().next_back()),
        ];
        for (is_shown, arrow, edge) in signs {
            if let (true, Some(edge)) = (is_shown, edge) {
                let sign = format!(" {arrow} {} ", self.text.say(Msg::More));
                let width = width(&sign).min(edge.width);
                let area = Rect { x: edge.right() - width, width, ..edge };
                self.put(area, Line::styled(sign, self.theme.accent));
            }
        }
    }

    /// Keeps the lines that fit in `area`, and ends them with an ellipsis if there were more.
    pub fn cut_short(&self, lines: &mut Vec<Line>, area: Rect) {
        let is_cut = lines.len() > area.height.into();
        lines.truncate(area.height.into());
        if let Some(last) = lines.last_mut().filter(|_| is_cut) {
            *last = self.shortened(&format!("{last}{}", self.glyphs.ellipsis), area.width).into();
        }
    }

    /// The text, cut with an ellipsis if it is wider than `room`.
    pub fn shortened(&self, text: &str, room: u16) -> String {
        if width(text) <= room {
            return text.to_owned();
        }
        let room = room.saturating_sub(width(self.glyphs.ellipsis));
        format!("{}{}", clipped(text, room), self.glyphs.ellipsis)
    }
}

pub fn wrapped(text: &str, columns: u16) -> Vec<Line<'static>> {
    let lines = textwrap::wrap(text, usize::from(columns.max(1)));
    lines.into_iter().map(|line| Line::from(line.into_owned())).collect()
}
