//! The patterns of the four lines that cross at a point, packed so that they are quick to update.
//!
//! A pattern takes four bits. Its code is one more than its number, which sets the highest of them
//! exactly for an open three or better.

use super::pattern::Pattern;
use crate::boards::basics::{ByPlayer, Player};

const CODE_BITS: usize = 4;
const SHARP_BIT: u8 = 0b1000;
const _: () = assert!(code(Pattern::OpenThree) == SHARP_BIT);

const fn code(pattern: Pattern) -> u8 {
    pattern as u8 + 1
}

/// Both sides' patterns on one line: X's in the low half of a byte, and O's in the high half.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PatternPair(u8);

impl PatternPair {
    pub fn new(patterns: ByPlayer<Pattern>) -> Self {
        Self(code(patterns.x) | (code(patterns.o) << CODE_BITS))
    }

    pub fn has(self, side: Player, pattern: Pattern) -> bool {
        (self.0 >> (CODE_BITS * side as usize)) & 0x0f == code(pattern)
    }

    /// Whether either side has an open three or better, in this pair or in `other`.
    pub fn is_either_sharp(self, other: Self) -> bool {
        (self.0 | other.0) & (SHARP_BIT | (SHARP_BIT << CODE_BITS)) != 0
    }
}

/// One side's patterns on the four lines, in the low half of a byte each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crossing(u32);

impl Crossing {
    /// The number of values that [`index`](Self::index) can have.
    pub const COUNT: usize = 1 << (4 * CODE_BITS);

    pub fn of(patterns: [Pattern; 4]) -> Self {
        Self(u32::from_le_bytes(patterns.map(code)))
    }

    pub fn of_side(pairs: [PatternPair; 4], side: Player) -> Self {
        let both_sides = u32::from_le_bytes(pairs.map(|PatternPair(codes)| codes));
        Self((both_sides >> (CODE_BITS * side as usize)) & 0x0f0f_0f0f)
    }

    /// Moves the codes of the last two lines into the unused halves of the first two bytes.
    pub const fn index(self) -> usize {
        (self.0 | (self.0 >> (16 - CODE_BITS))) as usize % Self::COUNT
    }

    /// Replaces the pattern of one line.
    pub const fn with(self, line: usize, pattern: Pattern) -> Self {
        let other_lines = self.0 & !(0xff << (8 * line));
        Self(other_lines | ((code(pattern) as u32) << (8 * line)))
    }

    pub const fn has(self, line: usize, pattern: Pattern) -> bool {
        self.code_of(line) == code(pattern)
    }

    /// Whether a line has an open three or better.
    pub const fn is_sharp(self, line: usize) -> bool {
        self.code_of(line) & SHARP_BIT != 0
    }

    /// Whether none of the four lines has room for a five.
    pub fn is_dead(self) -> bool {
        self == Self::of([Pattern::Dead; 4])
    }

    const fn code_of(self, line: usize) -> u8 {
        (self.0 >> (8 * line)) as u8
    }
}
