//! The way frames reach the terminal.

use std::io::{self, Write};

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

/// A quick look, since most frames have thousands of colour codes and no basic one.
fn may_be_basic(parameters: &str) -> bool {
    let is_basic =
        |index: &[u8]| matches!(index, [_] | [_, b';', ..] | [b'1', _] | [b'1', _, b';', ..]);
    let bytes = parameters.as_bytes();
    (0..bytes.len()).any(|at| bytes[at..].strip_prefix(b";5;").is_some_and(is_basic))
}

/// 38 sets the foreground and 48 the background; 5 then takes a palette index, and 2 takes RGB.
fn basic_codes(mut codes: &[u8]) -> Vec<u8> {
    let mut basic = Vec::new();
    while !codes.is_empty() {
        let length = match codes {
            [38 | 48, 5, _, ..] => 3,
            [38 | 48, 2, _, _, _, ..] => 5,
            _ => 1,
        };
        match codes[..length] {
            [layer, 5, dark @ 0..8] => basic.push(layer - 8 + dark),
            [layer, 5, bright @ 8..16] => basic.push(layer + 44 + bright),
            ref other => basic.extend(other),
        }
        codes = &codes[length..];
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
