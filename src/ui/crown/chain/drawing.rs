//! A chain that has been laid out, so that it can be measured before it is put on the canvas.

use ratatui::layout::{Position, Rect};
use ratatui::style::Styled;
use ratatui::text::Span;

use crate::crown::Card;
use crate::text::width;
use crate::ui::canvas::Canvas;
use crate::ui::crown::ink;

/// The columns that names are cut to when a chain does not fit with them whole.
pub const SHORT_NAME: u16 = 12;

/// Its positions are counted from its own top left.
#[derive(Default)]
pub struct Drawing {
    pieces: Vec<Piece>,
    /// The rows that have been opened, with any gap under the last card.
    pub height: u16,
    pub newest_card: Position,
}

struct Piece {
    at: Position,
    span: Span<'static>,
}

impl Drawing {
    /// The cards in the order of play, like words on a page.
    pub fn in_rows(canvas: &Canvas, played: &[Card], columns: u16) -> Self {
        let mut drawing = Self::default();
        let mut at = Position::ORIGIN;
        for run in played.chunk_by(|a, b| a == b) {
            let card = run[0];
            let label = label(canvas, card, run.len(), SHORT_NAME);
            let label_width = width(&label);
            if at.x + label_width > columns {
                at = Position::new(0, at.y + 1);
            }
            drawing.add(at, label.set_style(canvas.theme.fill(ink::of_card(canvas.theme, card))));
            drawing.newest_card = at;
            at.x += label_width + 1;
        }
        drawing.height = at.y + 1;
        drawing
    }

    pub fn add(&mut self, at: Position, span: Span<'static>) {
        self.pieces.push(Piece { at, span });
    }

    /// The rows that it takes, without the gap under the last card.
    pub fn rows(&self) -> u16 {
        let inked_rows = self.pieces.iter().map(|piece| piece.at.y + 1).max().unwrap_or(0);
        inked_rows.max(self.height.saturating_sub(1))
    }

    /// Puts it in the middle rows of `area`, and returns where the newest card lies. If it is too
    /// tall, the newest cards matter most, and the top is left out.
    pub fn put(self, canvas: &mut Canvas, area: Rect) -> Position {
        let hidden_rows = self.newest_card.y.saturating_sub(area.height.saturating_sub(1));
        let top = area.y + area.height.saturating_sub(self.rows()) / 2;
        let on_screen = |at: Position| Position::new(area.x + at.x, top + at.y - hidden_rows);
        for Piece { at, span } in self.pieces {
            if at.y >= hidden_rows {
                let Position { x, y } = on_screen(at);
                let place = Rect::new(x, y, span.width() as u16, 1);
                canvas.put(place.intersection(area), span);
            }
        }
        on_screen(self.newest_card)
    }
}

/// A card's name in at most `longest` columns, and how many copies follow one another.
pub fn label(canvas: &Canvas, card: Card, copies: usize, longest: u16) -> String {
    let name = canvas.shortened(canvas.text.card(card), longest);
    if copies == 1 { name } else { format!("{name} x{copies}") }
}
