//! The brackets and properties of SGF.
//!
//! The crates for SGF build the whole tree by recursion, and do not say where an error is. Only the
//! main line is wanted here, and that takes a single pass.

use crate::interchange::error::{Fault, FaultAt};

/// The most variations within one another.
pub const MOST_NESTING: usize = 1000;

/// One value of a property.
pub struct Value<'a> {
    /// How many bytes into the text the value's opening bracket is.
    pub offset: usize,
    pub property: &'a str,
    /// What stands between the brackets, still escaped.
    pub raw: &'a str,
}

impl Value<'_> {
    /// The value without its escapes. A backslash keeps the next character, but removes a line break.
    pub fn text(&self) -> String {
        let raw = self.raw.replace("\r\n", "\n");
        let mut characters = raw.chars();
        let mut text = String::new();
        while let Some(character) = characters.next() {
            if character != '\\' {
                text.push(character);
            } else if let Some(escaped) = characters.next()
                && escaped != '\n'
            {
                text.push(escaped);
            }
        }
        text.trim().to_owned()
    }

    /// The two sides of a value such as `15:19`. A value without a colon stands for both.
    pub fn halves(&self) -> (&str, &str) {
        self.raw.split_once(':').unwrap_or((self.raw, self.raw))
    }
}

/// Passes on each value on the main line of the game whose bracket is at `start`, and returns
/// where that game ends.
pub fn main_line<'a>(
    text: &'a str,
    start: usize,
    mut take: impl FnMut(Value<'a>) -> Result<(), FaultAt>,
) -> Result<usize, FaultAt> {
    let mut scanner = Scanner { text, offset: start, property: None };
    let mut depth = 0;
    // The first variation is the main line, so that ends at the first closing bracket.
    let mut is_on_main_line = true;
    // A node's properties have no order, but its comment is about its move, and so comes last.
    let mut comments = Vec::new();
    loop {
        let token = scanner.next_token()?;
        if !matches!(token, Token::Value(_)) {
            for comment in comments.drain(..) {
                take(comment)?;
            }
        }
        match token {
            Token::Open { offset } if depth == MOST_NESTING => {
                return Err(Fault::TooDeep.at(offset));
            }
            Token::Open { .. } => depth += 1,
            Token::Close if depth == 1 => return Ok(scanner.offset),
            Token::Close => {
                depth -= 1;
                is_on_main_line = false;
            }
            Token::Node => {}
            Token::Value(_) if !is_on_main_line => {}
            Token::Value(value) if value.property == "C" => comments.push(value),
            Token::Value(value) => take(value)?,
        }
    }
}

enum Token<'a> {
    /// `(` begins a game or a variation.
    Open {
        offset: usize,
    },
    /// `)` ends a game or a variation.
    Close,
    /// `;` begins a node.
    Node,
    Value(Value<'a>),
}

struct Scanner<'a> {
    text: &'a str,
    /// How many bytes have been read.
    offset: usize,
    /// The property whose values are being read. One name may be followed by several.
    property: Option<&'a str>,
}

impl<'a> Scanner<'a> {
    fn next_token(&mut self) -> Result<Token<'a>, FaultAt> {
        let mut next = self.peek()?;
        if next.is_ascii_alphabetic() {
            self.read_property_name();
            next = self.peek()?;
            if next != '[' {
                return Err(Fault::Unexpected(next).at(self.offset));
            }
        }
        let token = match next {
            '[' if let Some(property) = self.property => return self.read_value(property),
            '(' => Token::Open { offset: self.offset },
            ')' => Token::Close,
            ';' => Token::Node,
            _ => return Err(Fault::Unexpected(next).at(self.offset)),
        };
        self.offset += 1;
        self.property = None;
        Ok(token)
    }

    fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    /// Skips any space, and returns the character after it.
    fn peek(&mut self) -> Result<char, FaultAt> {
        self.offset = self.text.len() - self.rest().trim_start().len();
        self.rest().chars().next().ok_or_else(|| Fault::CutShort.at(self.text.trim_end().len()))
    }

    fn read_property_name(&mut self) {
        let rest = self.rest();
        let length = rest.bytes().take_while(u8::is_ascii_alphabetic).count();
        self.property = Some(&rest[..length]);
        self.offset += length;
    }

    fn read_value(&mut self, property: &'a str) -> Result<Token<'a>, FaultAt> {
        let rest = self.rest();
        let end = closing_bracket(rest).ok_or(Fault::CutShort.at(self.offset))?;
        let value = Value { offset: self.offset, property, raw: &rest[1..end] };
        self.offset += end + 1;
        Ok(Token::Value(value))
    }
}

/// The offset of the first `]` that is not escaped.
fn closing_bracket(text: &str) -> Option<usize> {
    let mut is_escaped = false;
    for (offset, byte) in text.bytes().enumerate() {
        if is_escaped {
            is_escaped = false;
        } else if byte == b'\\' {
            is_escaped = true;
        } else if byte == b']' {
            return Some(offset);
        }
    }
    None
}
