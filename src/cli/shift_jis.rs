//! The signs of a position as Japanese Excel saves them, in Shift JIS.

use std::io::{self, BufRead};
use std::iter;

use crate::decode::Chars;

/// The first byte of every sign. No character of UTF-8 starts with it.
const LEAD: u8 = 0x81;

/// The sign that has this second byte.
fn sign(second_byte: u8) -> Option<char> {
    match second_byte {
        0x40 => Some('\u{3000}'),
        0x41 => Some('、'),
        0x45 => Some('・'),
        0x5a => Some('〇'),
        0x5b => Some('ー'),
        0x5e => Some('／'),
        0x7e => Some('×'),
        0x9b => Some('○'),
        _ => None,
    }
}

/// A character as Unicode decoding gave it, and the byte at which it did so.
struct Decoded {
    character: io::Result<char>,
    last_byte: Option<u8>,
}

impl Decoded {
    fn is_lead(&self) -> bool {
        matches!(self.character, Ok(char::REPLACEMENT_CHARACTER)) && self.last_byte == Some(LEAD)
    }

    /// The sign that this completes, if it follows the lead.
    fn as_sign(&self) -> Option<char> {
        match self.character {
            Ok(_) => sign(self.last_byte?),
            Err(_) => None,
        }
    }
}

/// The same characters, but with a sign in place of the two that its bytes were decoded to.
pub fn with_signs(mut chars: Chars<impl BufRead>) -> impl Iterator<Item = io::Result<char>> {
    let decoded = iter::from_fn(move || {
        let character = chars.next()?;
        Some(Decoded { character, last_byte: chars.last_byte() })
    });
    let mut decoded = decoded.peekable();
    iter::from_fn(move || {
        let first = decoded.next()?;
        if first.is_lead()
            && let Some(sign) = decoded.peek().and_then(Decoded::as_sign)
        {
            decoded.next();
            return Some(Ok(sign));
        }
        Some(first.character)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: &[u8]) -> String {
        with_signs(Chars::new(bytes)).map(Result::unwrap).collect()
    }

    #[test]
    fn the_signs_are_read_and_no_other_pair_is_taken_for_one() {
        assert_eq!(read(b"\x81\x7e,\x81\x9b\x81\x45\x814\x81"), "×,○・\u{fffd}4\u{fffd}");
        assert_eq!(read(b"\x81\xa0\x82\x9b"), "\u{fffd}".repeat(4));
    }

    #[test]
    fn fuzz_encodings() {
        let samples: [&[u8]; 3] = [b"\x81\x7e,\x81\x9b", b"\xff\xfe\x81\x7e", "○、×".as_bytes()];
        crate::fuzz::each(&samples, 3000, |bytes| {
            assert!(read(bytes).chars().count() <= bytes.len())
        });
    }

    #[test]
    fn the_same_bytes_inside_unicode_are_left_alone() {
        assert_eq!(read("、[".as_bytes()), "、[");
        assert_eq!(read(b"\xff\xfe\x81\x7e"), "\u{7e81}");
    }
}
