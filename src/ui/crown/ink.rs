//! The colours of cards.

use ratatui::style::Style;

use crate::crown::{Card, Type};
use crate::ui::canvas::Canvas;

/// The colour of a card's kind.
pub fn ink(canvas: &Canvas, card: Card) -> Style {
    match card {
        _ if card.is(Type::Succession) || card.is(Type::Princess) => canvas.theme.machine,
        _ if card.is(Type::Territory) => canvas.theme.user,
        _ if card.is(Type::Attack) || card == Card::Curse => canvas.theme.bad,
        _ => Style::new(),
    }
}
