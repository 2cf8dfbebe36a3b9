//! The buttons for the choice of colour in Swap2.

use ratatui::layout::Rect;
use ratatui::style::{Styled, Stylize};

use crate::app::board::SWAP_KEYS;
use crate::app::{BoardCommand, BoardScreen, Command};
use crate::text::width;
use crate::ui::canvas::Canvas;
use crate::ui::help::KeyRow;

/// The columns between one button and the next.
const GAP: u16 = 2;
/// In a row narrower than this, a button has no space around its words.
const NARROW: u16 = 44;

/// Draws the buttons in the middle of a row.
pub fn draw(canvas: &mut Canvas, row: Rect, screen: &BoardScreen) {
    let theme = canvas.theme;
    let padding = if row.width < NARROW { "" } else { " " };
    let mut labels = Vec::new();
    for (key, choice) in help_rows(canvas, screen) {
        labels.push(format!("{padding}{key} {choice}{padding}"));
    }
    let with_gaps: u16 = labels.iter().map(|label| width(label) + GAP).sum();
    // The last button needs no gap after it.
    let spare = (row.width + GAP).saturating_sub(with_gaps);

    canvas.erase(row, theme.panel);
    let mut x = row.x + spare / 2;
    for (index, label) in labels.into_iter().enumerate() {
        let place = Rect { x, width: width(&label), ..row };
        let style = if index == screen.swap_row { theme.fill(theme.accent) } else { theme.accent };
        canvas.put(place, label.set_style(style).bold());
        canvas.clickable(place, Command::Board(BoardCommand::Choose(index)));
        x = place.right() + GAP;
    }
}

/// The key and the words of each choice.
pub fn help_rows(canvas: &Canvas, screen: &BoardScreen) -> Vec<KeyRow> {
    let choices = SWAP_KEYS.chars().zip(screen.record.swap_choices());
    choices.map(|(key, &choice)| (key.to_string(), canvas.text.swap_choice(choice))).collect()
}
