//! Putting one mark on the canvas.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use crate::ui::blocks::Tile;
use crate::ui::canvas::Canvas;
use crate::ui::layout::middle_cell;

/// How a mark is drawn.
#[derive(Clone, Copy)]
pub struct Ink {
    pub style: Style,
    /// How much of the mark the pen has drawn, from 0 to 1.
    pub progress: f32,
    /// Where the surface has the mark's colour, so that the mark takes the surface's text colour.
    pub lit: Rect,
    /// Whether the mark only shows where a move would go.
    pub is_ghost: bool,
}

impl From<Style> for Ink {
    fn from(style: Style) -> Self {
        Self { style, progress: 1.0, lit: Rect::ZERO, is_ghost: false }
    }
}

impl Ink {
    fn style_at(self, place: Position) -> Style {
        if self.lit.contains(place) { Style::new() } else { self.style }
    }
}

/// Draws a large mark where there is room, and else a letter.
pub fn draw_mark(canvas: &mut Canvas, area: Rect, sign: char, ink: Ink) {
    let pieces = canvas.picture(sign, area);
    if pieces.is_empty() {
        draw_letter(canvas, middle_cell(area).as_position(), sign, ink);
        return;
    }
    // Not every terminal can dim, so a ghost without a colour of its own is a stipple.
    let is_stippled = ink.is_ghost && (canvas.theme.is_flat() || !canvas.glyphs.has_blocks);
    for piece in pieces.iter().filter(|piece| piece.order <= ink.progress) {
        let place = Position::new(area.x + piece.column, area.y + piece.row);
        if !is_stippled {
            canvas.tile(place, piece.tile, ink.style_at(place));
        } else if piece.is_solid {
            canvas.tile(place, Tile::plain(canvas.glyphs.stipple), ink.style);
        }
    }
}

fn draw_letter(canvas: &mut Canvas, place: Position, letter: char, ink: Ink) {
    if ink.is_ghost {
        canvas.tile(place, Tile::plain(letter.to_ascii_lowercase()), ink.style);
    } else {
        canvas.tile(place, Tile::plain(letter), ink.style_at(place).bold());
    }
}
