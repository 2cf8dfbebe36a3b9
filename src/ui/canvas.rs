//! The surface that every screen draws on. Nothing drawn through it can fall outside the window.

use std::collections::HashMap;
use std::rc::Rc;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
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

/// An area that can be clicked.
#[derive(Clone, Copy, Debug)]
struct Target {
    area: Rect,
    command: Command,
}

/// What the event loop needs to know about a frame.
#[derive(Clone, Debug, Default)]
pub struct Drawn {
    targets: Vec<Target>,
    /// How much of a page that scrolls is in sight, and how much is not.
    pub extent: Extent,
    /// When to draw again, if something is moving.
    pub next_frame: Option<Duration>,
    /// Whether the mouse is to be left to the terminal, so that dragging selects text.
    pub has_text_to_select: bool,
}

impl Drawn {
    /// What a click here means. What was drawn last lies on top.
    pub fn command_at(&self, column: u16, row: u16) -> Option<Command> {
        let click = Position::new(column, row);
        let target = self.targets.iter().rfind(|target| target.area.contains(click))?;
        Some(target.command)
    }

    /// Where the thing with this command has been drawn.
    pub(super) fn place_of(&self, command: Command) -> Option<Position> {
        let target = self.targets.iter().find(|target| target.command == command)?;
        Some(target.area.as_position())
    }
}

/// What drawing keeps from one frame to the next.
#[derive(Default)]
pub struct Memory {
    /// The first row shown of each list, by its name.
    pub scrolls: HashMap<&'static str, usize>,
    /// The marks that have been drawn before, since fitting tiles to one is slow.
    pictures: HashMap<PictureKey, Rc<[Piece]>>,
}

#[derive(PartialEq, Eq, Hash)]
struct PictureKey {
    sign: char,
    size: Size,
}

/// A frame that is being drawn, and all that it is drawn with.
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
    /// Fits the frame to the terminal's colours, and ends the drawing.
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

    /// Puts lines as [`Self::lines`] does, and ends them with an ellipsis if some do not fit.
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
        // The bitmap measures from its middle, in cells of its own size.
        let from_middle = |at: f32, length: u16| (at - f32::from(length) / 2.0) / f32::from(scale);
        for place in area.positions() {
            let column = f32::from(place.x - area.x);
            let row = f32::from(place.y - area.y);
            let is_inked = |across: f32, down: f32| {
                let x = from_middle(column + across, area.width);
                let y = from_middle(row + down, area.height);
                bitmap.is_inked(x, y)
            };
            let tile = if self.glyphs.has_blocks {
                Tile::of_quarters(is_inked)
            } else {
                ascii_tile(is_inked)
            };
            self.tile(place, tile, ink);
        }
    }

    /// Continues a surface by half a row, with tiles in its colour.
    pub fn edge(&mut self, row: Rect, tile: Tile, surface: Style) {
        match surface.bg {
            Some(colour) if self.glyphs.has_blocks => {
                for place in row.positions() {
                    self.tile(place, tile, Style::new().fg(colour));
                }
            }
            _ => self.paint(row, surface),
        }
    }

    /// The pieces of a mark that fits `room`.
    pub fn picture(&mut self, sign: char, room: Rect) -> Rc<[Piece]> {
        let size = room.as_size();
        let draw = || marks::picture(sign, size, self.glyphs.has_blocks).into();
        let pieces = self.memory.pictures.entry(PictureKey { sign, size }).or_insert_with(draw);
        Rc::clone(pieces)
    }

    /// Whether the page that has been drawn is longer than its box.
    pub fn can_scroll(&self) -> bool {
        self.drawn.extent.hidden > 0
    }

    pub fn is_blank(&self, area: Rect) -> bool {
        let mut cells = area.positions().filter_map(|place| self.buffer.cell(place));
        cells.all(|cell| cell.symbol() == " ")
    }

    pub fn clickable(&mut self, area: Rect, command: Command) {
        self.drawn.targets.push(Target { area, command });
    }

    /// Keeps the lines that fit in `area`, and ends them with an ellipsis if there were more.
    pub fn cut_short(&self, lines: &mut Vec<Line>, area: Rect) {
        let rows = usize::from(area.height);
        if lines.len() <= rows {
            return;
        }
        lines.truncate(rows);
        if let Some(last) = lines.last_mut() {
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

/// Without blocks, a whole cell is inked if the middle of its lower half is.
fn ascii_tile(is_inked: impl Fn(f32, f32) -> bool) -> Tile {
    if is_inked(0.5, 0.75) { Tile::plain('#') } else { Tile::EMPTY }
}

/// The text, broken into lines of at most so many columns.
pub fn wrapped(text: &str, columns: u16) -> Vec<Line<'static>> {
    let lines = textwrap::wrap(text, usize::from(columns.max(1)));
    lines.into_iter().map(|line| Line::from(line.into_owned())).collect()
}
