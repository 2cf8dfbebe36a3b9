//! The help page, made from the key map.

use ratatui::layout::{Rect, Size};
use ratatui::style::Styled;
use ratatui::text::Line;

use super::canvas::{Canvas, wrapped};
use super::layout::centred;
use crate::app::{App, Context};
use crate::text::{Msg, Text, padded, width};

const WIDTH: u16 = 76;

pub fn draw(canvas: &mut Canvas, body: Rect, app: &App, scroll: usize) {
    let room = body.width.min(WIDTH) - 4;
    let mut lines = wrapped(&canvas.text.say(Msg::HelpRules), room);
    lines.push(Line::default());
    lines.extend(key_table(canvas, &key_rows(canvas.text, app), room));
    let area = centred(body, Size::new(WIDTH, lines.len() as u16 + 2));
    canvas.page(area, &canvas.text.say(Msg::Help), lines, scroll);
}

/// Each way to give a command, and what the command does.
fn key_rows(text: &Text, app: &App) -> Vec<(String, String)> {
    let mut rows = vec![
        (app.settings.keys.range().to_owned(), text.say(Msg::HelpCell)),
        (text.say(Msg::KeyClick), text.say(Msg::HelpClick)),
        (format!("{} hjkl", text.say(Msg::KeyArrows)), text.say(Msg::HelpMove)),
    ];
    rows.extend(Context::Board.bindings().iter().map(|binding| {
        let keys: Vec<String> = binding.keys.iter().map(|&key| text.key(key)).collect();
        (keys.join(" "), text.command(Msg::HelpCommand, binding.command))
    }));
    rows.push(("Ctrl-L".to_owned(), text.say(Msg::HelpRepaint)));
    rows
}

fn key_table(canvas: &Canvas, rows: &[(String, String)], room: u16) -> Vec<Line<'static>> {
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
