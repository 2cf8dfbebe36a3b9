//! The parts of a help page, made from the key map.

use ratatui::style::Styled;
use ratatui::text::Line;

use super::canvas::{Canvas, wrapped};
use crate::app::{Binding, Command, Key, Keymap};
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
    let keys = Keymap::with_arrows(&[])
        .moving()
        .iter()
        .flat_map(|binding| binding.keys_with(canvas.own_keys));
    let letters = keys.filter(|key| matches!(key, Key::Char(_))).map(|key| canvas.text.key(key));
    format!("{} {}", arrow_keys(canvas), String::from_iter(letters))
}

/// The names of a binding's keys, as they must be pressed.
pub fn key_names(canvas: &Canvas, keymap: Keymap, binding: Binding) -> Vec<String> {
    let name = |key| {
        canvas.text.key(key).repeat(1 + usize::from(keymap.needs_twice(key, canvas.own_keys)))
    };
    binding.keys_with(canvas.own_keys).into_iter().map(name).collect()
}

/// The keys of each command that has any but the help itself, and what it does.
pub fn bound_keys(
    canvas: &Canvas,
    keymap: Keymap,
    meanings: impl MessageId + Copy,
) -> Vec<(String, String)> {
    bound_keys_except(canvas, keymap, meanings, &[])
}

pub fn bound_keys_except(
    canvas: &Canvas,
    keymap: Keymap,
    meanings: impl MessageId + Copy,
    left_out: &[Command],
) -> Vec<(String, String)> {
    let row = |&binding: &Binding| {
        (
            key_names(canvas, keymap, binding).join(" "),
            canvas.text.command(meanings, binding.command),
        )
    };
    let is_listed = |binding: &&Binding| {
        binding.command != Command::Help && !left_out.contains(&binding.command)
    };
    keymap.bindings.iter().filter(is_listed).map(row).filter(|row| !row.0.is_empty()).collect()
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
