//! Bytes to characters, for text as people save it: UTF-8, or UTF-16 with a byte-order mark.
//!
//! `encoding_rs` tells them apart, drops the mark, and turns each malformed sequence into U+FFFD.

use std::io::{self, BufRead, Bytes};

use encoding_rs::{Decoder, UTF_8};

/// The decoder drops the first byte-order mark, but files that were joined together have more.
pub const BYTE_ORDER_MARK: char = '\u{feff}';

/// More bytes than the characters that one byte of input can complete.
const DECODED_CAPACITY: usize = 32;

/// The text of a whole file.
pub fn text(bytes: &[u8]) -> String {
    let (text, _encoding, _has_errors) = UTF_8.decode(bytes);
    text.replace(BYTE_ORDER_MARK, "")
}

/// The characters of a stream.
///
/// The decoder is given one byte at a time, so a script can send one key and wait for the answer.
/// The reader of `encoding_rs_io` would wait for three, in case they are a byte-order mark.
pub struct Chars<R> {
    bytes: Bytes<R>,
    /// This is `None` once the stream has ended.
    decoder: Option<Decoder>,
    /// The characters not yet returned. The decoder writes only within this string's capacity.
    decoded: String,
    last_byte: Option<u8>,
}

impl<R: BufRead> Chars<R> {
    pub fn new(reader: R) -> Self {
        Self {
            bytes: reader.bytes(),
            decoder: Some(UTF_8.new_decoder()),
            decoded: String::with_capacity(DECODED_CAPACITY),
            last_byte: None,
        }
    }

    /// The byte that completed the latest character, or showed it to be malformed.
    pub fn last_byte(&self) -> Option<u8> {
        self.last_byte
    }
}

impl<R: BufRead> Iterator for Chars<R> {
    type Item = io::Result<char>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.decoded.is_empty() {
            let decoder = self.decoder.as_mut()?;
            self.last_byte = match self.bytes.next().transpose() {
                Ok(byte) => byte,
                Err(error) => return Some(Err(error)),
            };
            let is_end = self.last_byte.is_none();
            let _ = decoder.decode_to_string(self.last_byte.as_slice(), &mut self.decoded, is_end);
            if is_end {
                self.decoder = None;
            }
        }
        Some(Ok(self.decoded.remove(0)))
    }
}

/// The lines of a stream, however they end, read in constant memory.
pub struct Lines<C> {
    chars: C,
    limit: usize,
    /// Whether the last character was a carriage return, whose line a newline does not end again.
    after_return: bool,
}

/// A line with more characters than the limit. It has been skipped.
#[derive(Debug, PartialEq, Eq)]
pub struct TooLong;

impl<R: BufRead> Lines<Chars<R>> {
    pub fn new(reader: R, limit: usize) -> Self {
        Self::of_chars(Chars::new(reader), limit)
    }
}

impl<C> Lines<C> {
    pub fn of_chars(chars: C, limit: usize) -> Self {
        Self { chars, limit, after_return: false }
    }
}

impl<C: Iterator<Item = io::Result<char>>> Iterator for Lines<C> {
    type Item = io::Result<Result<String, TooLong>>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut line = String::new();
        let mut length = 0;
        loop {
            let character = match self.chars.next() {
                Some(Ok(character)) => character,
                Some(Err(error)) => return Some(Err(error)),
                None if length == 0 => return None,
                None => break,
            };
            let follows_return = self.after_return;
            self.after_return = character == '\r';
            match character {
                '\n' if follows_return => {}
                '\n' | '\r' => break,
                BYTE_ORDER_MARK => {}
                _ => {
                    length += 1;
                    if length <= self.limit {
                        line.push(character);
                    }
                }
            }
        }
        if length > self.limit {
            return Some(Ok(Err(TooLong)));
        }
        Some(Ok(Ok(line)))
    }
}

/// The plain form of a full-width character, which is what a Japanese input method sends.
pub fn narrow(character: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match character {
        '！'..='～' => char::from((character as u32 - FULL_WIDTH_OFFSET) as u8),
        '\u{3000}' => ' ',
        plain => plain,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decoded(bytes: &[u8]) -> String {
        Chars::new(bytes).map(Result::unwrap).collect()
    }

    #[test]
    fn every_encoding_gives_the_same_text() {
        let plain = "4 ○×🎲";
        let marked = "\u{feff}4 ○×🎲";
        let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
        let encodings =
            [Vec::from(plain), Vec::from(marked), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)];
        for bytes in encodings {
            assert_eq!(decoded(&bytes), plain);
            assert_eq!(text(&bytes), plain);
        }
    }

    #[test]
    fn lines_end_in_any_way_and_a_long_one_is_skipped() {
        let lines: Vec<_> = Lines::new(&b"a\r\n\nlong\rb"[..], 3).map(Result::unwrap).collect();
        assert_eq!(lines, [Ok("a".into()), Ok("".into()), Err(TooLong), Ok("b".into())]);
    }

    #[test]
    fn a_malformed_sequence_does_not_swallow_what_follows() {
        assert_eq!(decoded(b"\xe34\x80\xff8\xe3\x81"), "\u{fffd}4\u{fffd}\u{fffd}8\u{fffd}");
    }
}
