//! The way frames reach the terminal.

use std::io::{self, Write};

// A colour is set by a layer, then a form, and then the numbers that the form takes.
const FOREGROUND: u8 = 38;
const BACKGROUND: u8 = 48;
const INDEXED: u8 = 5;
const RGB: u8 = 2;

// A basic colour has a single code. These are the codes of black, which seven more colours follow.
const DARK_FOREGROUND: u8 = 30;
const DARK_BACKGROUND: u8 = 40;
const BRIGHT_FOREGROUND: u8 = 90;
const BRIGHT_BACKGROUND: u8 = 100;

/// Sends each frame in one write, so that none is seen half drawn.
///
/// It also respells colours. crossterm writes even the 16 basic ones in the 256-colour form,
/// which a 16-colour terminal ignores or takes for blinking.
#[derive(Debug, Default)]
pub struct FrameWriter {
    frame: Vec<u8>,
}

impl Write for FrameWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.frame.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let frame = with_basic_colours(&String::from_utf8_lossy(&self.frame));
        self.frame.clear();
        let mut out = io::stdout().lock();
        out.write_all(frame.as_bytes())?;
        out.flush()
    }
}

fn with_basic_colours(frame: &str) -> String {
    const INTRODUCER: &str = "\x1b[";
    let mut pieces = frame.split(INTRODUCER);
    let mut respelled = String::with_capacity(frame.len());
    respelled.extend(pieces.next());
    for piece in pieces {
        respelled.push_str(INTRODUCER);
        let end = piece.bytes().position(|byte| byte.is_ascii_alphabetic()).unwrap_or(piece.len());
        let (parameters, rest) = piece.split_at(end);
        if rest.starts_with('m') && may_be_basic(parameters) {
            let codes: Vec<u8> = parameters.split(';').flat_map(str::parse::<u8>).collect();
            let codes: Vec<String> = basic_codes(&codes).iter().map(u8::to_string).collect();
            respelled.push_str(&codes.join(";"));
        } else {
            respelled.push_str(parameters);
        }
        respelled.push_str(rest);
    }
    respelled
}

/// Looks for a palette index below 20. This is a shortcut, since most frames have thousands of
/// colour codes and no basic one.
fn may_be_basic(parameters: &str) -> bool {
    let bytes = parameters.as_bytes();
    (0..bytes.len()).any(|at| bytes[at..].strip_prefix(b";5;").is_some_and(starts_below_twenty))
}

fn starts_below_twenty(numbers: &[u8]) -> bool {
    matches!(numbers, [_] | [_, b';', ..] | [b'1', _] | [b'1', _, b';', ..])
}

/// Returns the same codes, with each of the palette's first 16 colours as a single code.
fn basic_codes(mut codes: &[u8]) -> Vec<u8> {
    let mut basic = Vec::new();
    while !codes.is_empty() {
        let length = match codes {
            [FOREGROUND | BACKGROUND, INDEXED, _, ..] => 3,
            [FOREGROUND | BACKGROUND, RGB, _, _, _, ..] => 5,
            _ => 1,
        };
        let (attribute, rest) = codes.split_at(length);
        match *attribute {
            [FOREGROUND, INDEXED, index @ 0..8] => basic.push(DARK_FOREGROUND + index),
            [BACKGROUND, INDEXED, index @ 0..8] => basic.push(DARK_BACKGROUND + index),
            [FOREGROUND, INDEXED, index @ 8..16] => basic.push(BRIGHT_FOREGROUND + index - 8),
            [BACKGROUND, INDEXED, index @ 8..16] => basic.push(BRIGHT_BACKGROUND + index - 8),
            _ => basic.extend(attribute),
        }
        codes = rest;
    }
    basic
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_basic_colours_are_respelled() {
        let untouched = "\x1b[38;5;16;48;2;38;5;1m38;5;1m\x1b[38;5H\x1b[?25l";
        assert_eq!(with_basic_colours(untouched), untouched);
        assert_eq!(with_basic_colours("a\x1b[38;5;6;48;5;8mb"), "a\x1b[36;100mb");
    }
}
