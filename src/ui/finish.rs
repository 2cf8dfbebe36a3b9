//! The last pass over a frame, which fits it to the terminal.

use std::collections::BTreeMap;

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use super::colour::{Colours, basic};
use crate::text::width;

/// The colours of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Paint {
    ink: Color,
    paper: Color,
    /// Whether the ink is text, which must be legible.
    is_text: bool,
}

/// A [`Paint`] in a form that can be ordered, which a `Color` cannot.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct PaintKey {
    ink: u32,
    paper: u32,
    is_text: bool,
}

#[derive(Clone, Copy, Debug)]
struct Reduction {
    from: Paint,
    to: Paint,
}

#[derive(Debug)]
pub struct Finisher {
    colours: Colours,
    /// Finding the nearest of 256 colours is slow, and a frame has few pairs of them.
    known: BTreeMap<PaintKey, Paint>,
    /// Most cells have the colours of the cell before, which saves looking them up.
    latest: Option<Reduction>,
}

impl Finisher {
    pub fn new(colours: Colours) -> Self {
        Self { colours, known: BTreeMap::new(), latest: None }
    }

    /// Reduces the colours to the terminal's, and keeps text legible on whatever tint it is on.
    pub fn finish(&mut self, buffer: &mut Buffer) {
        let mut cells = buffer.content.iter_mut();
        while let Some(cell) = cells.next() {
            let symbol = cell.symbol();
            let is_text = is_text(symbol);
            let is_wide = is_text && symbol.len() > 1 && width(symbol) == 2;
            if is_text || self.colours != Colours::True {
                self.recolour(cell, is_text);
            }
            // ratatui leaves the cell under a wide character's right half unstyled. It would then
            // not repaint that cell when the character goes, and the old background would stay.
            if is_wide && let Some(right_half) = cells.next() {
                right_half.set_style(cell.style());
            }
        }
    }

    fn recolour(&mut self, cell: &mut Cell, is_text: bool) {
        let paint = Paint { ink: cell.fg, paper: cell.bg, is_text };
        let reduced = match self.latest {
            Some(latest) if latest.from == paint => latest.to,
            _ => self.look_up(paint),
        };
        cell.fg = reduced.ink;
        cell.bg = reduced.paper;
        // Many terminals show bold in the bright colour, which may be grey or unreadable.
        if matches!(cell.fg, Color::Indexed(..basic::BRIGHT)) {
            cell.modifier.remove(Modifier::BOLD);
        }
    }

    fn look_up(&mut self, paint: Paint) -> Paint {
        let reduced = *self.known.entry(paint.key()).or_insert_with(|| paint.reduced(self.colours));
        self.latest = Some(Reduction { from: paint, to: reduced });
        reduced
    }
}

impl Paint {
    fn reduced(self, colours: Colours) -> Self {
        let paper = colours.reduce(self.paper);
        let ink =
            if self.is_text { colours.legible(self.ink, paper) } else { colours.reduce(self.ink) };
        Self { ink, paper, ..self }
    }

    fn key(self) -> PaintKey {
        PaintKey { ink: number_of(self.ink), paper: number_of(self.paper), is_text: self.is_text }
    }
}

/// A number for each colour that the themes use. Its first byte tells the kind of colour.
fn number_of(colour: Color) -> u32 {
    match colour {
        Color::Rgb(red, green, blue) => u32::from_be_bytes([2, red, green, blue]),
        Color::Indexed(index) => u32::from_be_bytes([1, index, 0, 0]),
        _ => 0,
    }
}

/// Whether a symbol is there to be read, unlike a space or a part of a picture.
fn is_text(symbol: &str) -> bool {
    // The second pattern is the UTF-8 of U+2500 to U+25FF: lines, blocks and shapes.
    !matches!(symbol.as_bytes(), b" " | [0xe2, 0x94..=0x97, _])
}
