//! Keys and their meanings in words, for the help and the key bar. They come from the key map.

use ratatui::style::Styled;
use ratatui::text::Line;

use super::canvas::{Canvas, wrapped};
use crate::app::shortcut::HELP;
use crate::app::{Keymap, Navigation, Shortcut};
use crate::text::{MessageId, Msg, padded, width};

/// A row of the help's table: some keys, and what they do.
pub type KeyRow = (String, String);

/// An entry of the key bar that is no single binding: some keys, and what they do.
pub type MainKey = [String; 2];

/// The columns between the keys and their meaning.
const TABLE_GAP: u16 = 2;

fn arrow_keys(canvas: &Canvas) -> String {
    match canvas.glyphs.arrows {
        Some(signs) => signs.to_owned(),
        None => canvas.text.say(Msg::KeyArrows),
    }
}

/// The key bar's entry for the arrows.
pub fn arrows(canvas: &Canvas, meaning: impl MessageId) -> MainKey {
    [arrow_keys(canvas), canvas.text.say(meaning)]
}

/// The key bar's entry for the Enter key.
pub fn enter(canvas: &Canvas, meaning: impl MessageId) -> MainKey {
    ["Enter".to_owned(), canvas.text.say(meaning)]
}

/// The arrows, and the letters that do the same.
pub fn moving_keys(canvas: &Canvas) -> String {
    let letters = Navigation::letters(canvas.own_keys).map(|key| canvas.text.key(key));
    format!("{} {}", arrow_keys(canvas), String::from_iter(letters))
}

/// The names of a shortcut's keys, as they must be pressed. A column's letter is pressed twice.
pub fn key_names<C: Copy>(canvas: &Canvas, keymap: &Keymap<C>, shortcut: Shortcut) -> Vec<String> {
    let mut names = Vec::new();
    for key in shortcut.keys_with(canvas.own_keys) {
        let presses = if keymap.is_typed(key) { 2 } else { 1 };
        names.push(canvas.text.key(key).repeat(presses));
    }
    names
}

/// The key that the key bar shows for a shortcut, for a sentence to name.
pub fn first_key<C: Copy>(canvas: &Canvas, keymap: &Keymap<C>, shortcut: Shortcut) -> String {
    key_names(canvas, keymap, shortcut).into_iter().next().unwrap_or_default()
}

/// A row for each shortcut that applies and has a key. The one that opens the help is left out.
pub fn bound_keys<C: Copy>(
    canvas: &Canvas,
    keymap: &Keymap<C>,
    meanings: impl MessageId + Copy,
) -> Vec<KeyRow> {
    let mut rows = Vec::new();
    for binding in keymap.bindings() {
        let keys = key_names(canvas, keymap, binding.shortcut).join(" ");
        if binding.is_in_help && binding.shortcut != HELP && !keys.is_empty() {
            rows.push((keys, canvas.text.shortcut(meanings, binding.shortcut)));
        }
    }
    rows
}

/// Lays rows out in two columns. A long meaning is wrapped within its column.
pub fn key_table(canvas: &Canvas, rows: &[KeyRow], room: u16) -> Vec<Line<'static>> {
    let widest_keys = rows.iter().map(|(keys, _)| width(keys)).max().unwrap_or(0);
    let keys_width = widest_keys + TABLE_GAP;
    let meaning_width = room.saturating_sub(keys_width);
    let key_style = canvas.theme.accent.bold();
    let mut lines = Vec::new();
    for (keys, meaning) in rows {
        for (index, mut line) in wrapped(meaning, meaning_width).into_iter().enumerate() {
            let keys = if index == 0 { keys } else { "" };
            line.spans.insert(0, padded(keys, keys_width).set_style(key_style));
            lines.push(line);
        }
    }
    lines
}
