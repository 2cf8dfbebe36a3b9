//! A person's name.

use std::str::FromStr;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// It is short, so that it fits on a card, and holds nothing that could steer a terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Name {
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
            if name.width() + character.width().unwrap_or(0) > Self::COLUMNS
                || name.len() + character.len_utf8() > Self::BYTES
            {
                break;
            }
            name.push(character);
        }
        let (name, mut bytes) = (name.trim_end(), [0; Self::BYTES]);
        bytes[..name.len()].copy_from_slice(name.as_bytes());
        (!name.is_empty()).then_some(Self { bytes, length: name.len() as u8 })
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..self.length.into()]).unwrap_or_default()
    }
}

/// With single spaces, and without control or invisible characters.
fn visible(text: &str) -> String {
    let shown =
        text.replace(|c: char| !c.is_whitespace() && (c.is_control() || c.width() == Some(0)), "");
    Vec::from_iter(shown.split_whitespace()).join(" ")
}

impl FromStr for Name {
    type Err = NotAName;

    fn from_str(text: &str) -> Result<Self, NotAName> {
        Self::clipped(text).filter(|name| name.as_str() == visible(text)).ok_or(NotAName)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_short_plain_text() {
        let clipped =
            |text| Name::clipped(text).map(|name| name.as_str().to_owned()).unwrap_or_default();
        assert_eq!(
            [" a\n\tb ", "\x1b[2J\u{202e}x", "三目並べの名人です", "\x07"].map(clipped),
            ["a b", "[2Jx", "三目並べの名", ""]
        );
        assert!("twelve chars".parse::<Name>().is_ok() && "thirteen long".parse::<Name>().is_err());
    }
}
