//! Feeds a parser its own samples with random damage. A failure prints the input.
//!
//! `SANMOKU_FUZZ=N cargo test --lib fuzz` tries N times as many cases.

use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::rng::Rng;

/// What parsers tend to trip over.
const PIECES: [&str; 16] = [
    "0",
    "-1",
    "99",
    "255",
    "65536",
    "4294967295",
    "18446744073709551615",
    "1e308",
    "null",
    "あ",
    "\u{feff}",
    "\x1b[2J",
    "\r\n",
    "\"",
    "\\",
    "[]",
];

/// The lengths of the stretches that are damaged. Short ones are the likelier.
const LENGTHS: [usize; 7] = [0, 1, 1, 2, 5, 12, 60];

/// Calls `check` with `cases` inputs, each of which is a sample with up to three faults.
pub fn each(samples: &[impl AsRef<[u8]>], cases: u64, mut check: impl FnMut(&[u8])) {
    let times = std::env::var("SANMOKU_FUZZ").map_or(1, |times| times.parse().unwrap());
    let mut rng = Rng::new(times);
    for _ in 0..cases * times {
        let mut input = samples[rng.below(samples.len())].as_ref().to_vec();
        let faults = 1 + rng.below(3);
        for _ in 0..faults {
            let other = samples[rng.below(samples.len())].as_ref();
            damage(&mut input, other, &mut rng);
        }
        let result = catch_unwind(AssertUnwindSafe(|| check(&input)));
        assert!(result.is_ok(), "for the input b\"{}\"", input.escape_ascii());
    }
}

pub fn each_text(samples: &[&str], cases: u64, mut check: impl FnMut(&str)) {
    each(samples, cases, |bytes| check(&String::from_utf8_lossy(bytes)));
}

/// Replaces a stretch of the input, perhaps with one from the `other` sample.
fn damage(input: &mut Vec<u8>, other: &[u8], rng: &mut Rng) {
    let mut place = random_stretch(input, rng);
    let borrowed = random_stretch(other, rng);
    let replacement = match rng.below(6) {
        0 => Vec::new(),
        1 => vec![rng.below(256) as u8],
        2 => other[borrowed].to_vec(),
        3 => input[place.clone()].repeat(2 + rng.below(3)),
        4 => {
            place = next_number(input, place.start);
            PIECES[rng.below(PIECES.len())].into()
        }
        // Another number in a number's place keeps the syntax whole, and so reaches further in.
        _ => {
            place = next_number(input, place.start);
            rng.below(12).to_string().into()
        }
    };
    input.splice(place, replacement);
}

fn random_stretch(bytes: &[u8], rng: &mut Rng) -> Range<usize> {
    let start = rng.below(bytes.len() + 1);
    let length = LENGTHS[rng.below(LENGTHS.len())];
    start..bytes.len().min(start + length)
}

/// The first run of digits at or after `from`. Without one, it is the empty stretch at the end.
fn next_number(bytes: &[u8], from: usize) -> Range<usize> {
    let gap = bytes[from..].iter().take_while(|byte| !byte.is_ascii_digit()).count();
    let start = from + gap;
    let digits = bytes[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    start..start + digits
}
