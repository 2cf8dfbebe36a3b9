//! A person's name.

use std::str::FromStr;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// A name is short, so that it fits on a card, and holds nothing that could steer a terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Name {
    /// The name in UTF-8, followed by zeros. An array lets a name be `Copy`.
    bytes: [u8; Self::BYTES],
    length: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a name is from 1 to 12 columns wide")]
pub struct NotAName;

impl Name {
    const COLUMNS: usize = 12;
    const BYTES: usize = 4 * Self::COLUMNS;

    /// As much of some text as can be a name, if any.
    pub fn clipped(text: &str) -> Option<Self> {
        let mut name = String::new();
        for character in visible(text).chars() {
            let is_too_wide = name.width() + character.width().unwrap_or(0) > Self::COLUMNS;
            let is_too_long = name.len() + character.len_utf8() > Self::BYTES;
            if is_too_wide || is_too_long {
                break;
            }
            name.push(character);
        }
        let name = name.trim_end();
        if name.is_empty() {
            return None;
        }
        let mut bytes = [0; Self::BYTES];
        bytes[..name.len()].copy_from_slice(name.as_bytes());
        Some(Self { bytes, length: name.len() as u8 })
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..self.length.into()]).unwrap_or_default()
    }
}

/// The text with single spaces, and without control or invisible characters.
fn visible(text: &str) -> String {
    let shown = text.replace(is_invisible, "");
    let words: Vec<&str> = shown.split_whitespace().collect();
    words.join(" ")
}

fn is_invisible(character: char) -> bool {
    !character.is_whitespace() && (character.is_control() || character.width() == Some(0))
}

impl FromStr for Name {
    type Err = NotAName;

    fn from_str(text: &str) -> Result<Self, NotAName> {
        let name = Self::clipped(text).ok_or(NotAName)?;
        let is_whole = name.as_str() == visible(text);
        if is_whole { Ok(name) } else { Err(NotAName) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn clipped(text: &str) -> String {
        Name::clipped(text).map(|name| name.as_str().to_owned()).unwrap_or_default()
    }

    #[test]
    fn a_name_is_short_plain_text() {
        assert_eq!(clipped(" a\n\tb "), "a b");
        assert_eq!(clipped("\x1b[2J\u{202e}x"), "[2Jx");
        assert_eq!(clipped("三目並べの名人です"), "三目並べの名");
        assert_eq!(clipped("\x07"), "");
        assert!("twelve chars".parse::<Name>().is_ok());
        assert!("thirteen long".parse::<Name>().is_err());
    }
}
