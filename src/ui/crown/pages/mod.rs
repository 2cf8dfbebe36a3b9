//! The table's pages: the log, and the piles.

mod log;
mod piles;

use ratatui::style::{Style, Styled};
use ratatui::text::Line;

pub use self::log::log;
pub use self::piles::piles;
use crate::text::padded;
use crate::ui::canvas::Canvas;

const HEADING_TINT: f32 = 0.16;

/// A heading across the whole page.
fn band(canvas: &Canvas, words: &str, ink: Style, columns: u16) -> Line<'static> {
    let style = ink.patch(canvas.theme.tint(ink, HEADING_TINT)).bold();
    padded(&canvas.shortened(words, columns), columns).set_style(style).into()
}
