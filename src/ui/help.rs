//! The parts of a help page, made from the key map.

use ratatui::style::Styled;
use ratatui::text::Line;

use super::canvas::{Canvas, wrapped};
use crate::app::Keymap;
use crate::text::{MessageId, Msg, Text, padded, width};

fn arrow_keys(canvas: &Canvas) -> String {
    canvas.glyphs.arrows.map_or_else(|| canvas.text.say(Msg::KeyArrows), String::from)
}

/// The key bar's entry for the arrows.
pub fn arrows(canvas: &Canvas, meaning: Msg) -> [String; 2] {
    [arrow_keys(canvas), canvas.text.say(meaning)]
}

pub fn moving_keys(canvas: &Canvas) -> String {
    format!("{} hjkl", arrow_keys(canvas))
}

/// The keys of each command, and what it does.
pub fn bound_keys(
    text: &Text,
    keymap: Keymap,
    meanings: impl MessageId + Copy,
) -> impl Iterator<Item = (String, String)> {
    keymap.bindings.iter().map(move |binding| {
        let keys: Vec<String> = binding.keys.iter().map(|&key| text.key(key)).collect();
        (keys.join(" "), text.command(meanings, binding.command))
    })
}

pub fn key_table(canvas: &Canvas, rows: &[(String, String)], room: u16) -> Vec<Line<'static>> {
    let column = rows.iter().map(|(keys, _)| width(keys)).max().unwrap_or(0) + 2;
    let mut lines = Vec::new();
    for (keys, meaning) in rows {
        for (index, mut line) in
            wrapped(meaning, room.saturating_sub(column)).into_iter().enumerate()
        {
            let keys = padded(if index == 0 { keys } else { "" }, column);
            line.spans.insert(0, keys.set_style(canvas.theme.accent.bold()));
            lines.push(line);
        }
    }
    lines
}
