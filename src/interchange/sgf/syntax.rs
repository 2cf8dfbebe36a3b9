//! The brackets and properties of SGF.
//!
//! The crates for SGF build the tree by recursion, and do not say where an error is.

use crate::interchange::error::{Fault, FaultAt};
use crate::interchange::node::{Node, Property};
use crate::interchange::tree::{NodeId, Tree};

/// The most variations within one another.
pub const MOST_NESTING: usize = 1000;
/// The most nodes in a game, and the most in one line of it.
pub const MOST_NODES: usize = 500_000;
pub const LONGEST_LINE: usize = 2000;

/// The node that the next one follows, and how many lie before it in its line.
#[derive(Clone, Copy)]
struct Last {
    id: NodeId,
    depth: usize,
}

/// Reads the game that begins at `start`, with a bracket and a semicolon.
pub fn parse(text: &str, start: usize) -> Result<Tree, FaultAt> {
    let mut scanner = Scanner { text, offset: start };
    scanner.next_sign()?;
    scanner.next_sign()?;
    let mut tree = Tree::new(scanner.node()?);
    let mut last = Last { id: Tree::ROOT, depth: 0 };
    // For each variation that is open, the node that it branches from.
    let mut open = Vec::new();
    loop {
        match scanner.next_sign()? {
            ('(', offset) if open.len() + 1 == MOST_NESTING => {
                return Err(Fault::TooDeep.at(offset));
            }
            ('(', _) => open.push(last),
            (')', _) => match open.pop() {
                Some(branching) => last = branching,
                None => return Ok(tree),
            },
            (';', offset) if tree.size() == MOST_NODES => {
                return Err(Fault::TooManyNodes.at(offset));
            }
            (';', offset) if last.depth == LONGEST_LINE => return Err(Fault::TooLong.at(offset)),
            (';', _) => {
                last =
                    Last { id: tree.add_uncounted(last.id, scanner.node()?), depth: last.depth + 1 }
            }
            (other, offset) => return Err(Fault::Unexpected(other).at(offset)),
        }
    }
}

struct Scanner<'a> {
    text: &'a str,
    /// How many bytes have been read.
    offset: usize,
}

impl<'a> Scanner<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    /// Skips any space, and returns the character after it.
    fn peek(&mut self) -> Result<char, FaultAt> {
        self.offset = self.text.len() - self.rest().trim_start().len();
        self.rest().chars().next().ok_or_else(|| Fault::CutShort.at(self.text.trim_end().len()))
    }

    /// Takes that character, and gives it with its offset.
    fn next_sign(&mut self) -> Result<(char, usize), FaultAt> {
        let sign = self.peek()?;
        let offset = self.offset;
        self.offset += sign.len_utf8();
        Ok((sign, offset))
    }

    fn node(&mut self) -> Result<Node, FaultAt> {
        let mut node = Node::default();
        while self.peek()?.is_ascii_alphanumeric() {
            node.properties.push(self.property()?);
        }
        node.properties.shrink_to_fit();
        Ok(node)
    }

    fn property(&mut self) -> Result<Property, FaultAt> {
        let name = leading_name(self.rest());
        self.offset += name.len();
        let next = self.peek()?;
        if next != '[' {
            return Err(Fault::Unexpected(next).at(self.offset));
        }
        let offset = self.offset;
        let mut values = vec![self.value()?];
        while self.peek()? == '[' {
            values.push(self.value()?);
        }
        Ok(Property { name: name.to_owned(), values, offset })
    }

    /// Some programs do not escape brackets, as in `PB[north[2d]]`. So a `]` that closes a `[` of the
    /// value's own is part of it, unless the record can go on from there.
    fn value(&mut self) -> Result<String, FaultAt> {
        let inside = &self.rest()[1..];
        let mut value = String::new();
        let mut open_brackets = 0;
        let mut characters = inside.char_indices();
        while let Some((index, character)) = characters.next() {
            match character {
                '\\' => {
                    let escaped = characters.next().map_or('\\', |(_, escaped)| escaped);
                    if escaped == ']' && open_brackets > 0 {
                        open_brackets -= 1;
                    }
                    value.extend(['\\', escaped]);
                }
                ']' if open_brackets == 0 || can_follow_value(&inside[index + 1..]) => {
                    self.offset += index + 2;
                    return Ok(value);
                }
                ']' => {
                    open_brackets -= 1;
                    value.push_str("\\]");
                }
                '[' => {
                    open_brackets += 1;
                    value.push('[');
                }
                other => value.push(other),
            }
        }
        Err(Fault::CutShort.at(self.offset))
    }
}

fn leading_name(text: &str) -> &str {
    &text[..text.bytes().take_while(u8::is_ascii_alphanumeric).count()]
}

fn can_follow_value(text: &str) -> bool {
    let text = text.trim_start();
    let name = leading_name(text);
    if name.is_empty() {
        return text.starts_with(['[', ';', '(', ')']);
    }
    name.contains(|letter: char| letter.is_ascii_uppercase())
        && text[name.len()..].trim_start().starts_with('[')
}
