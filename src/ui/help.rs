//! The help page, made from the key map.

use ratatui::style::Styled;
use ratatui::text::Line;

use super::canvas::{Canvas, wrapped};
use crate::app::{App, Context};
use crate::text::{CrownMsg, Message, Msg, Text, padded, width};
use crate::tictactoe::Rules;

pub fn of_board(canvas: &Canvas, app: &App, room: u16) -> Vec<Line<'static>> {
    let text = canvas.text;
    let mut rows = vec![
        (text.say(Msg::KeyClick), text.say(Msg::HelpClick)),
        (moving_keys(text), text.say(Msg::HelpMove)),
    ];
    let rules = app.play.rules();
    let digits = if rules == Rules::Ultimate {
        Some(Msg::HelpUltimateDigits)
    } else {
        rules.is_three_by_three().then_some(Msg::HelpCell)
    };
    rows.splice(..0, digits.map(|meaning| (app.settings.keys.range(), text.say(meaning))));
    let context = if rules.is_three_by_three() { Context::Board } else { Context::LargeBoard };
    rows.extend(bound_keys(text, context, Msg::HelpCommand));
    rows.push(("Ctrl-L".to_owned(), text.say(Msg::HelpRepaint)));
    [
        wrapped(&text.rules_in_words(rules).unwrap_or_else(|| text.say(Msg::HelpRules)), room),
        vec![Line::default()],
        key_table(canvas, &rows, room),
    ]
    .concat()
}

pub fn of_review(canvas: &Canvas, room: u16) -> Vec<Line<'static>> {
    let text = canvas.text;
    let mut rows = vec![(moving_keys(text), text.say(Msg::HelpStep))];
    rows.extend(bound_keys(text, Context::Review, Msg::HelpReviewCommand));
    let about = wrapped(&text.say(Msg::HelpReview), room);
    [key_table(canvas, &rows, room), vec![Line::default()], about].concat()
}

/// The keys of the card table. The rules and the cards follow them on the page.
pub fn of_cards(canvas: &Canvas, room: u16) -> Vec<Line<'static>> {
    let text = canvas.text;
    let mut rows = vec![
        ("0-9 a-d".to_owned(), text.say(CrownMsg::HelpLabel)),
        (text.say(Msg::KeyClick), text.say(CrownMsg::HelpClick)),
        (moving_keys(text), text.say(CrownMsg::HelpMove)),
    ];
    rows.extend(bound_keys(text, Context::Cards, CrownMsg::HelpCommand));
    [key_table(canvas, &rows, room), vec![Line::default()]].concat()
}

fn moving_keys(text: &Text) -> String {
    format!("{} hjkl", text.say(Msg::KeyArrows))
}

/// The keys of each command, and what it does.
fn bound_keys(
    text: &Text,
    context: Context,
    meanings: impl Message + Copy,
) -> impl Iterator<Item = (String, String)> {
    context.bindings().iter().map(move |binding| {
        let keys: Vec<String> = binding.keys.iter().map(|&key| text.key(key)).collect();
        (keys.join(" "), text.command(meanings, binding.command))
    })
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
