//! The signs of a position as Japanese Excel saves them, in Shift JIS.

use std::io::{self, BufRead};
use std::iter;

use crate::decode::Chars;

/// The first byte of every sign. No character of UTF-8 starts with it.
const LEAD: u8 = 0x81;

/// The signs, by their second byte.
const SIGNS: [(u8, char); 8] = [
    (0x40, '\u{3000}'),
    (0x41, '、'),
    (0x45, '・'),
    (0x5a, '〇'),
    (0x5b, 'ー'),
    (0x5e, '／'),
    (0x7e, '×'),
    (0x9b, '○'),
];

/// The same characters, but with a sign in place of the two that its bytes were decoded to.
pub fn with_signs(mut chars: Chars<impl BufRead>) -> impl Iterator<Item = io::Result<char>> {
    let mut chars = iter::from_fn(move || Some((chars.next()?, chars.last_byte()))).peekable();
    iter::from_fn(move || {
        let (character, byte) = chars.next()?;
        if matches!((&character, byte), (Ok(char::REPLACEMENT_CHARACTER), Some(LEAD)))
            && let Some(&(Ok(_), Some(second))) = chars.peek()
            && let Some(&(_, sign)) = SIGNS.iter().find(|&&(known, _)| known == second)
        {
            chars.next();
            return Some(Ok(sign));
        }
        Some(character)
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
