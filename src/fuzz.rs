//! Feeds a parser its own samples with random damage. A failure prints the input.
//!
//! `SANMOKU_FUZZ=N cargo test --lib fuzz` tries N times as many cases.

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

pub fn each(samples: &[impl AsRef<[u8]>], cases: u64, mut check: impl FnMut(&[u8])) {
    let times = std::env::var("SANMOKU_FUZZ").map_or(1, |times| times.parse().unwrap());
    let mut rng = Rng::new(times);
    for _ in 0..cases * times {
        let mut input = samples[rng.below(samples.len())].as_ref().to_vec();
        for _ in 0..=rng.below(3) {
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

fn damage(input: &mut Vec<u8>, other: &[u8], rng: &mut Rng) {
    let mut stretch = |bytes: &[u8]| {
        let start = rng.below(bytes.len() + 1);
        start..bytes.len().min(start + [0, 1, 1, 2, 5, 12, 60][rng.below(7)])
    };
    let (mut place, borrowed) = (stretch(input), stretch(other));
    let new = match rng.below(6) {
        0 => Vec::new(),
        1 => vec![rng.below(256) as u8],
        2 => other[borrowed].to_vec(),
        3 => input[place.clone()].repeat(2 + rng.below(3)),
        // Another number in a number's place keeps the syntax whole, and so reaches further in.
        kind => {
            let run = |from: usize, is_digit| {
                from + input[from..]
                    .iter()
                    .take_while(|byte| byte.is_ascii_digit() == is_digit)
                    .count()
            };
            let start = run(place.start, false);
            place = start..run(start, true);
            if kind == 4 {
                PIECES[rng.below(PIECES.len())].into()
            } else {
                rng.below(12).to_string().into()
            }
        }
    };
    input.splice(place, new);
}
