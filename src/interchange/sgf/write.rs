//! A game as SGF. `RU` has no agreed values, so it also carries the rules of our other boards.

use std::fmt::Write;

use crate::boards::grid::Rule;
use crate::boards::rules::column_letter;
use crate::boards::{Outcome, Player, Rules};
use crate::interchange::draft::place_from_top;
use crate::interchange::sheet::ScoreSheet;
use crate::record::EarlyEnd;

const MOVES_PER_LINE: usize = 12;

pub fn write(sheet: &ScoreSheet) -> String {
    let (rules, notes) = (sheet.game.rules(), &sheet.notes);
    let size = match rules.size() {
        (width, height) if width == height => width.to_string(),
        (width, height) => format!("{width}:{height}"),
    };
    let comment = |ply| property("C", notes.comments.get(&ply).map_or("", String::as_str));
    let mut text =
        format!("(;FF[4]GM[4]CA[UTF-8]AP[sanmoku:{}]SZ[{size}]", env!("CARGO_PKG_VERSION"));
    text.extend((!notes.is_rule_guessed).then(|| property("RU", &rules_name(rules))));
    text.extend([
        property("PB", &notes.names[0]),
        property("PW", &notes.names[1]),
        property("RE", &result(sheet)),
        comment(0),
    ]);
    for (ply, &spot) in sheet.game.moves().iter().enumerate() {
        let (column, row) = place_from_top(rules, spot);
        text.extend((ply % MOVES_PER_LINE == 0).then_some('\n'));
        let _ = write!(
            text,
            ";{}[{}{}]{}",
            colour(Player::at_ply(ply)),
            column_letter(column),
            column_letter(row),
            comment(ply + 1)
        );
    }
    text + ")\n"
}

fn colour(player: Player) -> char {
    if player == Player::X { 'B' } else { 'W' }
}

/// Nothing if the value is empty. A control character could steer a terminal, and is left out.
fn property(name: &str, value: &str) -> String {
    let plain = value.replace('\t', " ").replace(|c: char| c.is_control() && c != '\n', "");
    if plain.is_empty() {
        plain
    } else {
        format!("{name}[{}]", plain.replace('\\', "\\\\").replace(']', "\\]"))
    }
}

fn rules_name(rules: Rules) -> String {
    match (rules.shape(), rules.rule()) {
        (None, _) => "Ultimate".to_owned(),
        (_, Rule::Standard) => "Standard".to_owned(),
        (_, Rule::Renju) => "Renju".to_owned(),
        (Some(shape), _) if shape.is_five_in_a_row() => "Freestyle".to_owned(),
        (Some(shape), _) => {
            format!("Line {}{}", shape.line(), if shape.is_misere() { " Misere" } else { "" })
        }
    }
}

fn result(sheet: &ScoreSheet) -> String {
    let cause = match sheet.notes.ending.filter(|_| sheet.game.position().outcome().is_none()) {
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
