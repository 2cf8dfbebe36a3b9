//! The buttons for the choice of colour in Swap2.

use ratatui::layout::Rect;
use ratatui::style::{Styled, Stylize};

use crate::app::board::SWAP_KEYS;
use crate::app::{BoardCommand, BoardScreen, Command};
use crate::text::width;
use crate::ui::canvas::Canvas;

pub fn draw(canvas: &mut Canvas, row: Rect, screen: &BoardScreen) {
    let padding = if row.width >= 44 { " " } else { "" };
    let label =
        |(key, &choice)| format!("{padding}{key} {}{padding}", canvas.text.swap_choice(choice));
    let labels: Vec<String> =
        SWAP_KEYS.chars().zip(screen.record.swap_choices()).map(label).collect();
    let mut x = row.x
        + (row.width + 2).saturating_sub(labels.iter().map(|label| width(label) + 2).sum()) / 2;
    canvas.erase(row, canvas.theme.panel);
    for (index, label) in labels.into_iter().enumerate() {
        let (place, theme) = (Rect { x, width: width(&label), ..row }, canvas.theme);
        let style = if index == screen.swap_row { theme.fill(theme.accent) } else { theme.accent };
        canvas.put(place, label.set_style(style).bold());
        canvas.clickable(place, Command::Board(BoardCommand::Choose(index)));
        x = place.right() + 2;
    }
}

pub fn help_rows(canvas: &Canvas, screen: &BoardScreen) -> Vec<(String, String)> {
    let row = |(key, &choice): (char, _)| (key.to_string(), canvas.text.swap_choice(choice));
    SWAP_KEYS.chars().zip(screen.record.swap_choices()).map(row).collect()
}
