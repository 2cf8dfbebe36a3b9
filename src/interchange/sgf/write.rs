//! A game as SGF. `RU` has no agreed values, so it also carries the rules of our other boards.

use crate::boards::grid::Rule;
use crate::boards::rules::column_letter;
use crate::boards::{Outcome, Player, Rules};
use crate::interchange::draft::place_from_top;
use crate::interchange::sheet::ScoreSheet;
use crate::record::EarlyEnd;

const MOVES_PER_LINE: usize = 12;

pub fn write(sheet: &ScoreSheet) -> String {
    let rules = sheet.game.rules();
    let mut text = format!("(;{}", root_properties(sheet));
    for (ply, &spot) in sheet.game.moves().iter().enumerate() {
        if ply % MOVES_PER_LINE == 0 {
            text.push('\n');
        }
        let (column, row) = place_from_top(rules, spot);
        let point = format!("{}{}", column_letter(column), column_letter(row));
        text.push(';');
        text += &property(colour(Player::at_ply(ply)), &point);
        text += &comment(sheet, ply + 1);
    }
    text + ")\n"
}

/// The properties of the first node, which are about the whole game.
fn root_properties(sheet: &ScoreSheet) -> String {
    let rules = sheet.game.rules();
    let mut text = format!("FF[4]GM[4]CA[UTF-8]AP[sanmoku:{}]", env!("CARGO_PKG_VERSION"));
    text += &property("SZ", &size(rules));
    if !sheet.notes.is_rule_guessed {
        text += &property("RU", &rules_name(rules));
    }
    let [black, white] = &sheet.notes.names;
    text += &property("PB", black);
    text += &property("PW", white);
    text += &property("RE", &result(sheet));
    text += &comment(sheet, 0);
    text
}

/// The property with the comment on the position after so many moves, if there is one.
fn comment(sheet: &ScoreSheet, ply: usize) -> String {
    match sheet.notes.comments.get(&ply) {
        Some(comment) => property("C", comment),
        None => String::new(),
    }
}

fn colour(player: Player) -> &'static str {
    match player {
        Player::X => "B",
        Player::O => "W",
    }
}

/// A property with its value escaped, or nothing at all if the value is empty.
fn property(name: &str, value: &str) -> String {
    // A control character could steer a terminal, and is left out.
    let is_left_out = |character: char| character.is_control() && character != '\n';
    let plain = value.replace('\t', " ").replace(is_left_out, "");
    if plain.is_empty() {
        return String::new();
    }
    let escaped = plain.replace('\\', "\\\\").replace(']', "\\]");
    format!("{name}[{escaped}]")
}

fn size(rules: Rules) -> String {
    let (width, height) = rules.size();
    if width == height { width.to_string() } else { format!("{width}:{height}") }
}

fn rules_name(rules: Rules) -> String {
    let Some(shape) = rules.shape() else { return "Ultimate".to_owned() };
    match rules.rule() {
        Rule::Standard => "Standard".to_owned(),
        Rule::Renju => "Renju".to_owned(),
        Rule::Freestyle if shape.is_five_in_a_row() => "Freestyle".to_owned(),
        Rule::Freestyle if shape.is_misere() => format!("Line {} Misere", shape.line()),
        Rule::Freestyle => format!("Line {}", shape.line()),
    }
}

fn result(sheet: &ScoreSheet) -> String {
    let cause = match sheet.early_end() {
        Some(EarlyEnd::Resigned(_)) => "R",
        Some(EarlyEnd::OutOfTime(_)) => "T",
        Some(EarlyEnd::AgreedDraw) | None => "",
    };
    match sheet.result() {
        Some(Outcome::Won(winner)) => format!("{}+{cause}", colour(winner)),
        Some(Outcome::Drawn) => "0".to_owned(),
        None => String::new(),
    }
}
