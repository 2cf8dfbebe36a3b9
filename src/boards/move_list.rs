//! Lists of moves as text, read as people write them.

use std::fmt;

use super::basics::{Refusal, Spot};
use super::notation::is_separator;
use super::rules::{INDEX_DIGITS, Labels};
use super::{Game, Position, Rules};
use crate::decode::narrow;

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
    let is_gap = |c| is_separator(narrow(c)) || "_-".contains(narrow(c));
    let is_digit = |c| narrow(c).is_ascii_digit();
    let words = list.split(is_gap).map(move |word| match word.trim_start_matches(is_digit) {
        rest if rest.len() < word.len() && rest.starts_with(|c| ".)".contains(narrow(c))) => {
            rest.trim_start_matches(|c| ".)".contains(narrow(c)))
        }
        _ => word,
    });
    let split = move |word| {
        let mut rest: &str = word;
        std::iter::from_fn(move || {
            let mut starts = rest.char_indices().skip(1);
            let end = match kind {
                Labels::Digit => starts.next().map(|(start, _)| start),
                Labels::TwoDigits => starts.nth(1).map(|(start, _)| start),
                Labels::Coordinates => starts
                    .zip(rest.chars())
                    .find(|&((_, c), before)| is_digit(before) && !is_digit(c))
                    .map(|((start, _), _)| start),
            };
            let label;
            (label, rest) = rest.split_at(end.unwrap_or(rest.len()));
            (!label.is_empty()).then_some(label)
        })
    };
    words.flat_map(split)
}

/// Reads a list of labels, and checks it by playing it on `position`.
pub fn play_list(position: &mut Position, list: &str) -> Result<Vec<Spot>, MoveListError> {
    let rules = position.rules();
    let labels = labels(list, rules.labels());
    let play = |(number, label): (usize, &str)| {
        let spot = rules
            .spot_labelled(label, INDEX_DIGITS)
            .ok_or_else(|| MoveListError::NotACell(label.chars().take(12).collect()))?;
        position
            .play(spot)
            .map(|()| spot)
            .map_err(|refusal| MoveListError::Illegal(number, spot, refusal))
    };
    (1..).zip(labels).map(play).collect()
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
    pub fn replay(rules: Rules, list: &str) -> Result<Self, MoveListError> {
        let mut position = Position::new(rules);
        Ok(Self { moves: play_list(&mut position, list)?, position })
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
