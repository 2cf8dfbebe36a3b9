//! Lists of moves as text, read as people write them.

use std::fmt;

use super::basics::{Refusal, Spot};
use super::game::Game;
use super::notation::is_separator;
use super::position::Position;
use super::rules::{INDEX_DIGITS, Labels, Rules};
use crate::decode::narrow;

/// An error quotes at most this many characters of a label.
const LONGEST_QUOTE: usize = 12;

/// Why text is not a list of moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MoveListError {
    NotACell(String),
    /// The move with this number, counted from 1, is illegal.
    Illegal(usize, Spot, Refusal),
}

/// The labels in a list of moves, as parts of it. They need nothing between them,
/// and may come in numbered turns, as in `1. h8 i9 2. j10`.
pub fn labels(list: &str, kind: Labels) -> impl Iterator<Item = &str> {
    list.split(is_gap).map(without_turn_number).flat_map(move |word| labels_in_word(word, kind))
}

fn is_gap(character: char) -> bool {
    let character = narrow(character);
    is_separator(character) || matches!(character, '_' | '-')
}

fn is_digit(character: char) -> bool {
    narrow(character).is_ascii_digit()
}

/// Takes a number such as `1.` or `12)` off the front of a word.
pub fn without_turn_number(word: &str) -> &str {
    let ends_number = |character| matches!(narrow(character), '.' | ')');
    let after_digits = word.trim_start_matches(is_digit);
    if word.starts_with(is_digit) && after_digits.starts_with(ends_number) {
        after_digits.trim_start_matches(ends_number)
    } else {
        word
    }
}

/// Cuts apart labels that are written together, as in `h8i9`.
fn labels_in_word(mut word: &str, kind: Labels) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        if word.is_empty() {
            return None;
        }
        let end = start_of_second_label(word, kind).unwrap_or(word.len());
        let (label, rest) = word.split_at(end);
        word = rest;
        Some(label)
    })
}

fn start_of_second_label(word: &str, kind: Labels) -> Option<usize> {
    let mut characters = word.char_indices();
    let (start, _) = match kind {
        Labels::Digit => characters.nth(1),
        Labels::TwoDigits => characters.nth(2),
        Labels::Coordinates => {
            let mut from_row = characters.skip_while(|&(_, character)| !is_digit(character));
            from_row.find(|&(_, character)| !is_digit(character))
        }
    }?;
    Some(start)
}

/// Reads a list of labels, and checks it by playing it on `position`.
pub fn play_list(position: &mut Position, list: &str) -> Result<Vec<Spot>, MoveListError> {
    play_each(position.rules(), list, |spot| position.play(spot))
}

/// Hands each move of a list to `play`, and returns them all unless one is unreadable or refused.
fn play_each(
    rules: Rules,
    list: &str,
    mut play: impl FnMut(Spot) -> Result<(), Refusal>,
) -> Result<Vec<Spot>, MoveListError> {
    let mut moves = Vec::new();
    for label in labels(list, rules.labels()) {
        let Some(spot) = rules.spot_labelled(label, INDEX_DIGITS) else {
            return Err(MoveListError::NotACell(label.chars().take(LONGEST_QUOTE).collect()));
        };
        if let Err(refusal) = play(spot) {
            return Err(MoveListError::Illegal(moves.len() + 1, spot, refusal));
        }
        moves.push(spot);
    }
    Ok(moves)
}

/// The moves' labels, with spaces between.
impl fmt::Display for Game {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let labels: Vec<String> =
            self.moves().iter().map(|&spot| self.rules().label(spot, INDEX_DIGITS)).collect();
        formatter.write_str(&labels.join(" "))
    }
}

impl Game {
    /// The game that a list of labels describes.
    pub fn replay(rules: Rules, list: &str) -> Result<Self, MoveListError> {
        Self::new(rules).continued(list)
    }

    /// The game with these moves more.
    pub fn continued(mut self, list: &str) -> Result<Self, MoveListError> {
        play_each(self.rules(), list, |spot| self.play(spot))?;
        Ok(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_list_takes_any_separators_and_is_checked() {
        let replay = |board: &str, list| {
            Game::replay(board.parse().unwrap(), list).map(|game| game.to_string())
        };
        assert_eq!(replay("3x3", "4, ０ 81").unwrap(), "4 0 8 1");
        assert_eq!(replay("gomoku", "H8,a15").unwrap(), "h8 a15");
        assert_eq!(replay("3x3", "4 9"), Err(MoveListError::NotACell("9".into())));
        assert_eq!(
            replay("3x3", "4 4"),
            Err(MoveListError::Illegal(2, Spot::new(4), Refusal::Taken))
        );
        assert_eq!(
            replay("ultimate", "18 00"),
            Err(MoveListError::Illegal(2, Spot::new(0), Refusal::WrongBoard))
        );
    }
}
