//! The surface that every screen draws on. Nothing drawn through it can fall outside the window.

use std::collections::HashMap;
use std::rc::Rc;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Modifier, Style};
use ratatui::text::Line;
use ratatui::widgets::{Clear, Widget};

use super::blocks::{Bitmap, Tile};
use super::finish::Finisher;
use super::glyphs::Glyphs;
use super::marks::{self, Piece};
use super::motion::Motion;
use super::theme::Theme;
use crate::app::{Command, Extent};
use crate::settings::OwnKeys;
use crate::text::{Text, clipped, width};

/// What the event loop needs to know about a frame.
#[derive(Clone, Debug, Default)]
pub struct Drawn {
    targets: Vec<(Rect, Command)>,
    pub extent: Extent,
    /// When to draw again, if something is moving.
    pub next_frame: Option<Duration>,
}

impl Drawn {
    /// What a click here means. What was drawn last lies on top.
    pub fn command_at(&self, column: u16, row: u16) -> Option<Command> {
        let mut targets = self.targets.iter().rev();
        targets.find(|(area, _)| area.contains(Position::new(column, row))).map(|target| target.1)
    }

    /// Where the thing with this command has been drawn.
    pub(super) fn place_of(&self, command: Command) -> Option<Position> {
        self.targets.iter().find(|target| target.1 == command).map(|target| target.0.as_position())
    }
}

/// What drawing keeps from one frame to the next.
#[derive(Default)]
pub struct Memory {
    /// The first row shown of each list, by its name.
    pub scrolls: HashMap<&'static str, usize>,
    pictures: HashMap<(char, u16, u16), Rc<[Piece]>>,
}

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: &'a Theme,
    pub glyphs: &'a Glyphs,
    pub text: &'a Text,
    pub memory: &'a mut Memory,
    pub finisher: &'a mut Finisher,
    pub own_keys: &'a [OwnKeys],
    pub motion: Motion,
    /// What a click would do where the mouse pointer is.
    pub pointed: Option<Command>,
    pub drawn: Drawn,
}

impl Canvas<'_> {
    pub fn finish(self) -> Drawn {
        self.finisher.finish(self.buffer);
        Drawn { next_frame: self.motion.next_frame, ..self.drawn }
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

    /// Like [`Self::lines`], with an ellipsis if some do not fit.
    pub fn paragraph<'l>(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'l>>) {
        let mut lines = Vec::from_iter(lines);
        self.cut_short(&mut lines, area);
        self.lines(area, lines);
    }

    /// Changes the style of what is there.
    pub fn paint(&mut self, area: Rect, style: Style) {
        self.buffer.set_style(area, style);
    }

    /// Empties an area, and gives it a surface.
    pub fn erase(&mut self, area: Rect, style: Style) {
        self.put(area, Clear);
        self.paint(area, self.theme.base.patch(style));
    }

    /// Inks a tile over the surface that is there.
    pub fn tile(&mut self, place: Position, tile: Tile, ink: Style) {
        if let Some(cell) = self.buffer.cell_mut(place) {
            cell.set_char(tile.symbol).set_style(ink);
            if tile.is_reversed {
                cell.modifier.toggle(Modifier::REVERSED);
            }
        }
    }

    /// Draws a bitmap in the middle of `area`, enlarged by `scale`.
    pub fn bitmap(&mut self, area: Rect, bitmap: Bitmap, scale: u16, ink: Style) {
        let from_middle = |at: u16, within: f32, length: u16| {
            (f32::from(at) + within - f32::from(length) / 2.0) / f32::from(scale)
        };
        for place in area.positions() {
            let is_inked = |across, down| {
                bitmap.is_inked(
                    from_middle(place.x - area.x, across, area.width),
                    from_middle(place.y - area.y, down, area.height),
                )
            };
            let tile = match self.glyphs.has_blocks {
                true => Tile::of_quarters(is_inked),
                false => Tile::plain(if is_inked(0.5, 0.75) { '#' } else { ' ' }),
            };
            self.tile(place, tile, ink);
        }
    }

    /// Continues a surface by half a row, with tiles in its colour.
    pub fn edge(&mut self, row: Rect, tile: Tile, surface: Style) {
        match surface.bg {
            Some(colour) if self.glyphs.has_blocks => {
                row.positions().for_each(|place| self.tile(place, tile, Style::new().fg(colour)));
            }
            _ => self.paint(row, surface),
        }
    }

    /// The pieces of a mark that fits `room`.
    pub fn picture(&mut self, sign: char, room: Rect) -> Rc<[Piece]> {
        let draw = || marks::picture(sign, room.as_size(), self.glyphs.has_blocks).into();
        Rc::clone(self.memory.pictures.entry((sign, room.width, room.height)).or_insert_with(draw))
    }

    /// Whether the page that has been drawn is longer than its box.
    pub fn can_scroll(&self) -> bool {
        self.drawn.extent.hidden > 0
    }

    pub fn is_blank(&self, area: Rect) -> bool {
        area.positions()
            .filter_map(|place| self.buffer.cell(place))
            .all(|cell| cell.symbol() == " ")
    }

    pub fn clickable(&mut self, area: Rect, command: Command) {
        self.drawn.targets.push((area, command));
    }

    /// Keeps the lines that fit in `area`, and ends them with an ellipsis if there were more.
    pub fn cut_short(&self, lines: &mut Vec<Line>, area: Rect) {
        let is_cut = lines.len() > area.height.into();
        lines.truncate(area.height.into());
        if let Some(last) = lines.last_mut().filter(|_| is_cut) {
            let words = self.shortened(&format!("{last}{}", self.glyphs.ellipsis), area.width);
            last.spans = vec![words.into()];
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

/// Sentences, each starting a line.
pub fn prose(sentences: &[(String, Style)], columns: u16) -> Vec<Line<'static>> {
    let lines = |(words, style): &(String, Style)| {
        let style = *style;
        wrapped(words, columns).into_iter().map(move |line| line.style(style))
    };
    sentences.iter().flat_map(lines).collect()
}
