//! The input as it arrives, and as a screen wants it.

use crate::app::Key;
use crate::boards::Rules;
use crate::boards::rules::Labels;
use crate::decode::{BYTE_ORDER_MARK, narrow};

/// How a screen wants the input divided up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    /// Each key counts by itself, without Enter where that is possible.
    Keys,
    /// A word of one character is a key, and a longer one is a cell's label.
    Words,
    /// Each line is one answer.
    Lines,
    /// Each character is a key just as it was typed, and a line ends with Enter.
    Text,
}

impl Reading {
    pub fn on_board(rules: Rules) -> Self {
        if rules.labels() == Labels::Digit { Self::Keys } else { Self::Words }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    /// A word of several characters, or a whole line.
    Text(String),
}

impl Input {
    /// The key that this is. Text is taken for a key that means nothing.
    pub fn key(&self) -> Key {
        match self {
            Self::Key(key) => *key,
            Self::Text(_) => Key::Other,
        }
    }

    /// Where each key counts by itself, a word of digits is so many moves.
    pub(super) fn divided(self, reading: Reading) -> Vec<Self> {
        match self {
            Self::Text(word)
                if reading == Reading::Keys && word.chars().all(|key| key.is_ascii_digit()) =>
            {
                word.chars().map(|digit| Self::Key(Key::Char(digit))).collect()
            }
            whole => vec![whole],
        }
    }
}

/// What a source of input delivers.
pub enum Piece {
    Key(Key),
    Line(String),
    LineTooLong,
    End,
}

impl Piece {
    /// The inputs that this holds. White space between keys or words is none.
    pub fn inputs(self, reading: Reading) -> Vec<Input> {
        match (self, reading) {
            (Self::Line(line), Reading::Text) => {
                line.chars().map(Key::Char).chain([Key::Enter]).map(Input::Key).collect()
            }
            (Self::Key(Key::Char('\n' | '\r')), Reading::Text) => vec![Input::Key(Key::Enter)],
            (Self::Key(key), Reading::Text) => vec![Input::Key(key)],
            (Self::Line(line), Reading::Lines) => vec![Input::Text(narrowed(line.trim()))],
            (Self::LineTooLong, Reading::Lines) => vec![Input::Text(String::new())],
            (Self::LineTooLong, _) => vec![Input::Key(Key::Other)],
            (Self::Line(line), _) => line.split_whitespace().filter_map(of_word).collect(),
            (Self::Key(key), _) => of_key(key).into_iter().collect(),
            (Self::End, _) => Vec::new(),
        }
    }
}

fn of_word(word: &str) -> Option<Input> {
    let word = narrowed(word);
    match word.parse() {
        Ok(character) => of_key(Key::Char(character)),
        Err(_) => Some(Input::Text(word)),
    }
}

fn of_key(key: Key) -> Option<Input> {
    match key {
        Key::Enter | Key::Tab | Key::Char(BYTE_ORDER_MARK) => None,
        Key::Char(blank) if blank.is_whitespace() => None,
        key => Some(Input::Key(key)),
    }
}

fn narrowed(text: &str) -> String {
    text.chars().map(narrow).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_divided_as_the_screen_wants() {
        let inputs = |reading| Piece::Line(" ４0 u ".to_owned()).inputs(reading);
        let key = |key| Input::Key(Key::Char(key));
        assert_eq!(Input::Text("40".to_owned()).divided(Reading::Keys), [key('4'), key('0')]);
        assert_eq!(inputs(Reading::Words), [Input::Text("40".to_owned()), key('u')]);
        assert_eq!(inputs(Reading::Lines), [Input::Text("40 u".to_owned())]);
    }
}
