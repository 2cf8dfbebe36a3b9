//! The parts of a help page, made from the key map.

use ratatui::style::Styled;
use ratatui::text::Line;

use super::canvas::{Canvas, wrapped};
use crate::app::shortcut::HELP;
use crate::app::{Keymap, Navigation, Shortcut};
use crate::text::{MessageId, Msg, padded, width};

fn arrow_keys(canvas: &Canvas) -> String {
    canvas.glyphs.arrows.map_or_else(|| canvas.text.say(Msg::KeyArrows), String::from)
}

/// The key bar's entry for the arrows.
pub fn arrows(canvas: &Canvas, meaning: impl MessageId) -> [String; 2] {
    [arrow_keys(canvas), canvas.text.say(meaning)]
}

/// The arrows, and the letters that do the same.
pub fn moving_keys(canvas: &Canvas) -> String {
    let letters = Navigation::letters(canvas.own_keys).map(|key| canvas.text.key(key));
    format!("{} {}", arrow_keys(canvas), String::from_iter(letters))
}

/// The names of a shortcut's keys, as they must be pressed. A column's letter is pressed twice.
pub fn key_names<C: Copy>(canvas: &Canvas, keymap: &Keymap<C>, shortcut: Shortcut) -> Vec<String> {
    let name = |key| {
        let presses = if keymap.is_typed(key) { 2 } else { 1 };
        canvas.text.key(key).repeat(presses)
    };
    shortcut.keys_with(canvas.own_keys).into_iter().map(name).collect()
}

/// The keys of each shortcut that has any but the help itself, and what it does.
pub fn bound_keys<C: Copy>(
    canvas: &Canvas,
    keymap: &Keymap<C>,
    meanings: impl MessageId + Copy,
) -> Vec<(String, String)> {
    let mut rows = Vec::new();
    for binding in keymap.bindings() {
        let keys = key_names(canvas, keymap, binding.shortcut).join(" ");
        if binding.is_in_help && binding.shortcut != HELP && !keys.is_empty() {
            rows.push((keys, canvas.text.shortcut(meanings, binding.shortcut)));
        }
    }
    rows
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
