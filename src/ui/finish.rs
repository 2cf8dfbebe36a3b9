//! The last pass over a frame, which fits it to the terminal.

use std::collections::BTreeMap;

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier};

use super::colour::Colours;
use crate::text::width;

/// An ink, a paper, and whether the ink is text.
type Use = (Color, Color, bool);

#[derive(Debug)]
pub struct Finisher {
    colours: Colours,
    /// Finding the nearest of 256 colours is slow, and a frame has few pairs of them.
    known: BTreeMap<(u32, u32, bool), (Color, Color)>,
}

impl Finisher {
    pub fn new(colours: Colours) -> Self {
        Self { colours, known: BTreeMap::new() }
    }

    /// Reduces the colours to the terminal's, and keeps text legible on whatever tint it is on.
    pub fn finish(&mut self, buffer: &mut Buffer) {
        let (mut last, mut wide_style) = (None, None);
        for cell in &mut buffer.content {
            // ratatui leaves the cell under a wide character's right half unstyled. It would then
            // not repaint that cell when the character goes, and the old background would stay.
            if let Some(style) = wide_style.take() {
                cell.set_style(style);
                continue;
            }
            // The second pattern is U+2500 to U+25FF: lines, blocks and shapes.
            let symbol = cell.symbol();
            let is_text = !matches!(symbol.as_bytes(), b" " | [0xe2, 0x94..=0x97, _]);
            let is_wide = is_text && symbol.len() > 1 && width(symbol) == 2;
            if is_text || self.colours != Colours::True {
                let used = (cell.fg, cell.bg, is_text);
                let (_, reduced) = match last {
                    Some(same @ (before, _)) if before == used => same,
                    _ => *last.insert((used, self.reduce(used))),
                };
                (cell.fg, cell.bg) = reduced;
                // Many terminals show bold in the bright colour, which may be grey or unreadable.
                if matches!(cell.fg, Color::Indexed(..8)) {
                    cell.modifier.remove(Modifier::BOLD);
                }
            }
            wide_style = is_wide.then(|| cell.style());
        }
    }

    fn reduce(&mut self, (ink, paper, is_text): Use) -> (Color, Color) {
        let key = |colour| {
            u32::from_be_bytes(match colour {
                Color::Rgb(red, green, blue) => [2, red, green, blue],
                Color::Indexed(index) => [1, index, 0, 0],
                _ => [0; 4],
            })
        };
        let colours = self.colours;
        *self.known.entry((key(ink), key(paper), is_text)).or_insert_with(|| {
            let paper = colours.reduce(paper);
            (if is_text { colours.legible(ink, paper) } else { colours.reduce(ink) }, paper)
        })
    }
}
