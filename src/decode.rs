//! Bytes to characters, for text as people save it: UTF-8, or UTF-16 as Windows writes it.
//!
//! It never reads ahead, so a script can send one key and wait for the answer. The decoders on
//! offer wait for three bytes, in case they are a byte-order mark.

use std::io::{self, BufRead};

pub const BYTE_ORDER_MARK: char = '\u{feff}';

/// The characters of a stream. Each malformed sequence becomes U+FFFD.
pub struct Chars<R> {
    reader: R,
    encoding: Option<Encoding>,
}

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16 { unit: fn([u8; 2]) -> u16 },
}

impl<R: BufRead> Chars<R> {
    pub fn new(reader: R) -> Self {
        Self { reader, encoding: None }
    }

    fn read(&mut self) -> io::Result<Option<char>> {
        let encoding = match self.encoding {
            Some(known) => known,
            None => match self.reader.fill_buf()? {
                [] => return Ok(None),
                [0xff, 0xfe, ..] => Encoding::Utf16 { unit: u16::from_le_bytes },
                [0xfe, 0xff, ..] => Encoding::Utf16 { unit: u16::from_be_bytes },
                _ => Encoding::Utf8,
            },
        };
        self.encoding = Some(encoding);
        match encoding {
            Encoding::Utf8 => self.read_utf8(),
            Encoding::Utf16 { unit } => self.read_utf16(unit),
        }
    }

    fn read_utf8(&mut self) -> io::Result<Option<char>> {
        let Some(first) = self.byte_if(|_| true)? else { return Ok(None) };
        if first == SHIFT_JIS_SIGNS {
            let sign = |second| shift_jis_sign(second).is_some();
            return Ok(self
                .byte_if(sign)?
                .and_then(shift_jis_sign)
                .or(Some(char::REPLACEMENT_CHARACTER)));
        }
        let mut bytes = [first, 0, 0, 0];
        let wanted = (first.leading_ones() as usize).min(4);
        let mut length = 1;
        while length < wanted
            && let Some(byte) = self.byte_if(|byte| byte.leading_ones() == 1)?
        {
            bytes[length] = byte;
            length += 1;
        }
        Ok(String::from_utf8_lossy(&bytes[..length]).chars().next())
    }

    fn read_utf16(&mut self, unit: fn([u8; 2]) -> u16) -> io::Result<Option<char>> {
        let Some(first) = self.pair()?.map(unit) else { return Ok(None) };
        let is_high_surrogate = (0xd800..0xdc00).contains(&first);
        let second = if is_high_surrogate { self.pair()?.map(unit) } else { None };
        let decoded = char::decode_utf16([first].into_iter().chain(second)).next();
        Ok(decoded.map(|result| result.unwrap_or(char::REPLACEMENT_CHARACTER)))
    }

    fn pair(&mut self) -> io::Result<Option<[u8; 2]>> {
        Ok(self.byte_if(|_| true)?.zip(self.byte_if(|_| true)?).map(Into::into))
    }

    fn byte_if(&mut self, wanted: impl Fn(u8) -> bool) -> io::Result<Option<u8>> {
        let byte = self.reader.fill_buf()?.first().copied().filter(|&byte| wanted(byte));
        self.reader.consume(usize::from(byte.is_some()));
        Ok(byte)
    }
}

impl<R: BufRead> Iterator for Chars<R> {
    type Item = io::Result<char>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}

/// Japanese Excel saves in Shift JIS, where the signs that a position is written with all start
/// with this byte. No character of UTF-8 does, so they can be read without guessing.
const SHIFT_JIS_SIGNS: u8 = 0x81;

fn shift_jis_sign(second: u8) -> Option<char> {
    let signs = [
        (0x40, '\u{3000}'),
        (0x41, '、'),
        (0x45, '・'),
        (0x5a, '〇'),
        (0x5b, 'ー'),
        (0x5e, '／'),
        (0x7e, '×'),
        (0x9b, '○'),
    ];
    signs.into_iter().find(|&(byte, _)| byte == second).map(|(_, sign)| sign)
}

/// The lines of a stream, however they end, read in constant memory.
pub struct Lines<R> {
    chars: Chars<R>,
    limit: usize,
    after_return: bool,
}

/// A line with more characters than the limit. It has been skipped.
#[derive(Debug, PartialEq, Eq)]
pub struct TooLong;

impl<R: BufRead> Lines<R> {
    pub fn new(reader: R, limit: usize) -> Self {
        Self { chars: Chars::new(reader), limit, after_return: false }
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = io::Result<Result<String, TooLong>>;

    fn next(&mut self) -> Option<Self::Item> {
        let (mut line, mut length) = (String::new(), 0);
        loop {
            let character = match self.chars.next() {
                Some(Ok(character)) => character,
                Some(Err(error)) => return Some(Err(error)),
                None if length == 0 => return None,
                None => break,
            };
            let follows_return = std::mem::replace(&mut self.after_return, character == '\r');
            match character {
                '\n' if follows_return => {}
                '\n' | '\r' => break,
                BYTE_ORDER_MARK => {}
                _ => {
                    length += 1;
                    line.extend((length <= self.limit).then_some(character));
                }
            }
        }
        Some(Ok(if length <= self.limit { Ok(line) } else { Err(TooLong) }))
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
        let text = "\u{feff}4 ○×🎲";
        let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        for bytes in [Vec::from(text), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
            assert_eq!(decoded(&bytes), text);
        }
    }

    #[test]
    fn the_signs_of_a_position_are_read_in_shift_jis() {
        assert_eq!(decoded(b"\x81\x7e,\x81\x9b\x81\x45\x814"), "×,○・\u{fffd}4");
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
