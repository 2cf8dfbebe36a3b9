//! The brackets and properties of SGF.
//!
//! The crates for SGF build the whole tree by recursion, and do not say where an error is. Only the
//! main line is wanted here, and that takes a single pass.

use crate::interchange::error::{Fault, FaultAt};

/// The most variations within one another.
pub const MOST_NESTING: usize = 1000;

/// One value of a property, still escaped.
pub struct Value<'a> {
    pub offset: usize,
    pub property: &'a str,
    pub raw: &'a str,
}

impl Value<'_> {
    /// A backslash keeps the next character, but removes a line break.
    pub fn text(&self) -> String {
        let (raw, mut text) = (self.raw.replace("\r\n", "\n"), String::new());
        let mut characters = raw.chars();
        while let Some(character) = characters.next() {
            text.extend(if character == '\\' {
                characters.next().filter(|&next| next != '\n')
            } else {
                Some(character)
            });
        }
        text.trim().to_owned()
    }
}

/// Passes on each value on the main line of the game whose bracket is at `start`, and returns
/// where that game ends.
pub fn main_line<'a>(
    text: &'a str,
    start: usize,
    mut take: impl FnMut(Value<'a>) -> Result<(), FaultAt>,
) -> Result<usize, FaultAt> {
    let (mut offset, mut depth, mut property) = (start, 0, "");
    // The first variation is the main line, so that ends at the first closing bracket.
    let mut is_main = true;
    // A node's properties have no order, but its comment is about its move, and so comes last.
    let mut comments = Vec::new();
    while let Some(character) = text[offset..].chars().next() {
        let (rest, mut length) = (&text[offset..], character.len_utf8());
        if "();".contains(character) {
            comments.drain(..).try_for_each(&mut take)?;
        }
        match character {
            '(' if depth == MOST_NESTING => return Err(Fault::TooDeep.at(offset)),
            '(' => (depth, property) = (depth + 1, ""),
            ')' if depth == 1 => return Ok(offset + 1),
            ')' => (depth, property, is_main) = (depth - 1, "", false),
            ';' => property = "",
            '[' if !property.is_empty() => {
                length = value_length(rest).ok_or(Fault::CutShort.at(offset))?;
                let value = Value { offset, property, raw: &rest[1..length - 1] };
                match property {
                    _ if !is_main => {}
                    "C" => comments.push(value),
                    _ => take(value)?,
                }
            }
            _ if character.is_ascii_alphabetic() => {
                length = rest.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(rest.len());
                property = &rest[..length];
                if let Some(next) =
                    rest[length..].trim_start().chars().next().filter(|&next| next != '[')
                {
                    return Err(
                        Fault::Unexpected(next).at(text.len() - rest[length..].trim_start().len())
                    );
                }
            }
            _ if character.is_whitespace() => {}
            _ => return Err(Fault::Unexpected(character).at(offset)),
        }
        offset += length;
    }
    Err(Fault::CutShort.at(text.trim_end().len()))
}

/// Up to and including its closing bracket.
fn value_length(text: &str) -> Option<usize> {
    let mut is_escaped = false;
    let is_end = |byte| {
        let was_escaped = std::mem::replace(&mut is_escaped, false);
        is_escaped = byte == b'\\' && !was_escaped;
        byte == b']' && !was_escaped
    };
    text.bytes().position(is_end).map(|end| end + 1)
}
