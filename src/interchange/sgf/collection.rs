//! Finding one game in a file of several, each of which names its own encoding.
//!
//! In Shift JIS and its kin the second byte of a character can be a backslash or a square bracket,
//! so a game's end is found only by decoding it. No such byte is a round bracket or a semicolon.

use encoding_rs::{Encoding, UTF_8};

use crate::interchange::error::Fault;

/// The rest of a game's file, byte for byte, for writing the game back into it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Surroundings {
    pub before: Vec<u8>,
    pub after: Vec<u8>,
    pub has_other_games: bool,
}

pub struct Found {
    /// The file up to the game's end, so that a place in it has the file's line and column.
    pub text: String,
    /// Where the game begins in that.
    pub start: usize,
    /// The game's encoding, if its bytes are not valid in it.
    pub invalid_in: Option<&'static Encoding>,
    pub surroundings: Surroundings,
}

struct DecodedGame {
    text: String,
    /// How many bytes it took.
    length: usize,
    invalid_in: Option<&'static Encoding>,
}

pub fn has_game(bytes: &[u8]) -> bool {
    next_start(bytes).is_some()
}

/// The game with this number, counted from 1. An encoding that is `given` overrules those named.
pub fn find_game(
    bytes: &[u8],
    number: usize,
    given: Option<&'static Encoding>,
) -> Result<Found, Fault> {
    let mut start = next_start(bytes).ok_or(Fault::NoSuchGame(0))?;
    for games_passed in 1..number {
        start += decode_game(&bytes[start..], given).length;
        start += next_start(&bytes[start..]).ok_or(Fault::NoSuchGame(games_passed))?;
    }
    let game = decode_game(&bytes[start..], given);
    let end = start + game.length;
    let surroundings = Surroundings {
        before: bytes[..start].to_vec(),
        after: bytes[end..].to_vec(),
        has_other_games: number > 1 || has_game(&bytes[end..]),
    };
    let before = crate::decode::text(&surroundings.before);
    let start = before.len();
    Ok(Found { text: before + &game.text, start, invalid_in: game.invalid_in, surroundings })
}

/// Where the next game or variation begins. Anything may come before it.
fn next_start(bytes: &[u8]) -> Option<usize> {
    let is_start = |&index: &usize| {
        bytes[index] == b'(' && bytes[index + 1..].trim_ascii_start().starts_with(b";")
    };
    (0..bytes.len()).find(is_start)
}

/// Decodes the game that the bytes begin with.
fn decode_game(bytes: &[u8], given: Option<&'static Encoding>) -> DecodedGame {
    let declared = declared_encoding(bytes);
    // A game that has been saved here is in UTF-8, whatever the others in its file need.
    if given.is_some() && declared == Some(UTF_8) {
        let game = decode_game_in(UTF_8, bytes);
        if game.invalid_in.is_none() {
            return game;
        }
    }
    decode_game_in(given.or(declared).unwrap_or(UTF_8), bytes)
}

fn decode_game_in(encoding: &'static Encoding, bytes: &[u8]) -> DecodedGame {
    let mut game = DecodedGame { text: String::new(), length: 0, invalid_in: None };
    let mut brackets = Brackets::default();
    for piece in bytes.split_inclusive(|&byte| byte == b')') {
        let (text, has_errors) = encoding.decode_without_bom_handling(piece);
        let text = if encoding == UTF_8 {
            text.into_owned()
        } else {
            with_cut_values_closed(&text, encoding)
        };
        game.text.push_str(&text);
        game.length += piece.len();
        if has_errors {
            game.invalid_in = Some(encoding);
        }
        brackets.follow(&text);
        if brackets.open_variations == 0 {
            break;
        }
    }
    game
}

/// Some programs cut a label off in the middle of a character, whose first byte then swallows the
/// closing bracket. A move or a label right after such a character shows that.
fn with_cut_values_closed(text: &str, encoding: &'static Encoding) -> String {
    let mut closed = String::new();
    for (index, character) in text.char_indices() {
        let (own, rest) = text[index..].split_at(character.len_utf8());
        let is_before_property =
            || [";B[", ";W[", "LB["].iter().any(|start| rest.starts_with(start));
        if !character.is_ascii() && is_before_property() && encoding.encode(own).0.ends_with(b"]") {
            closed.extend([char::REPLACEMENT_CHARACTER, ']']);
        } else {
            closed.push(character);
        }
    }
    closed
}

/// The encoding that the game's `CA` names. That comes before any variation or other game.
fn declared_encoding(game: &[u8]) -> Option<&'static Encoding> {
    const PROPERTY: &[u8] = b"CA[";
    let rest = &game[1..];
    let head = &rest[..next_start(rest).unwrap_or(rest.len())];
    // The same letters can end a longer name, or stand in a comment.
    let begins_property = |&index: &usize| {
        head[index..].starts_with(PROPERTY)
            && matches!(head[..index].trim_ascii_end().last(), Some(b';' | b']'))
    };
    let start = (0..head.len()).find(begins_property)?;
    let label = head[start + PROPERTY.len()..].split(|&byte| byte == b']').next()?;
    // A file in which `CA[` can be read as ASCII is not in UTF-16, whatever it says.
    Encoding::for_label_no_replacement(label).map(Encoding::output_encoding)
}

/// Tells the round brackets of variations from those within values.
#[derive(Default)]
struct Brackets {
    open_variations: usize,
    is_in_value: bool,
    is_escaped: bool,
}

impl Brackets {
    fn follow(&mut self, text: &str) {
        for character in text.chars() {
            match (self.is_in_value, character) {
                _ if self.is_escaped => self.is_escaped = false,
                (true, '\\') => self.is_escaped = true,
                (true, ']') => self.is_in_value = false,
                (false, '[') => self.is_in_value = true,
                (false, '(') => self.open_variations += 1,
                (false, ')') => self.open_variations = self.open_variations.saturating_sub(1),
                _ => {}
            }
        }
    }
}
