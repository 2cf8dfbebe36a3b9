//! Numbers of any width in bits, packed into digits of base 32 with the highest bit first.

use std::collections::VecDeque;

/// These are Crockford's digits, which leave out the letters that look like figures.
const DIGITS: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const BITS_PER_DIGIT: u32 = 5;

/// A queue of bits. Numbers are put in at the back, and taken out at the front.
#[derive(Default)]
pub struct Bits(VecDeque<bool>);

impl Bits {
    /// The bits that the digits spell, or `None` if any character is not a digit.
    pub fn from_digits(digits: &str) -> Option<Self> {
        let mut bits = Self::default();
        for digit in digits.chars() {
            bits.put(BITS_PER_DIGIT, DIGITS.find(digit)?);
        }
        Some(bits)
    }

    /// Zeros fill the last digit.
    pub fn into_digits(mut self) -> String {
        let filled_length = self.0.len().next_multiple_of(BITS_PER_DIGIT as usize);
        self.0.resize(filled_length, false);
        let mut digits = String::new();
        while let Some(value) = self.take(BITS_PER_DIGIT) {
            digits.push(char::from(DIGITS.as_bytes()[value]));
        }
        digits
    }

    /// Adds the lowest `width` bits of `value`.
    pub fn put(&mut self, width: u32, value: usize) {
        for bit in (0..width).rev() {
            self.0.push_back((value >> bit) & 1 == 1);
        }
    }

    /// The next `width` bits as a number, or `None` if there are too few.
    pub fn take(&mut self, width: u32) -> Option<usize> {
        let mut value = 0;
        for _ in 0..width {
            let bit = self.0.pop_front()?;
            value = (value << 1) | usize::from(bit);
        }
        Some(value)
    }
}

/// How many digits it takes to spell so many bits.
pub fn digits_for(bits: u32) -> usize {
    bits.div_ceil(BITS_PER_DIGIT) as usize
}
