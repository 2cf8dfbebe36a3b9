//! A game as a short code, to be sent in a message.
//!
//! After `SM` and the version come digits of base 32, which spell these fields, highest bit first.
//!
//! | Bits | Field |
//! |---|---|
//! | 5, 5, 5 | width, height and line; all 0 for Ultimate |
//! | 1, 2 | misère, and the rule |
//! | 3, 3 | the stage of Swap2, and the ending |
//! | 20 | the game's tag |
//! | 9 | the number of moves |
//! | as many as the board's last cell needs | each move |
//!
//! Zeros fill the last digit. Six more digits are the start of the BLAKE2s hash of all before them.

use blake2::{Blake2s256, Digest};

use super::base32::{Bits, digits_for};
use super::error::Fault;
use crate::boards::grid::{Rule, Shape};
use crate::boards::{Game, Player, Rules, Spot};
use crate::decode::{BYTE_ORDER_MARK, narrow};
use crate::record::correspondence::Tag;
use crate::record::{EarlyEnd, SharedGame, Swap2};

const PREFIX: &str = "SM";
const VERSION: &str = "1";
const CHECK_DIGITS: usize = 6;
/// A hyphen is written before each group of so many digits.
const DIGITS_PER_GROUP: usize = 5;
/// So many characters of a message are searched. The largest game's code has under 800.
pub const LONGEST_MESSAGE: usize = 4000;

const SIZE_BITS: u32 = 5;
const MISERE_BITS: u32 = 1;
const RULE_BITS: u32 = 2;
const STAGE_BITS: u32 = 3;
const ENDING_BITS: u32 = 3;
const MOVE_COUNT_BITS: u32 = 9;
const HEADER_BITS: u32 = 3 * SIZE_BITS
    + MISERE_BITS
    + RULE_BITS
    + STAGE_BITS
    + ENDING_BITS
    + Tag::BITS
    + MOVE_COUNT_BITS;

// A code holds a place in each of these lists, so they may only grow.
const RULES: [Rule; 3] = [Rule::Freestyle, Rule::Standard, Rule::Renju];
const STAGES: [Option<Swap2>; 7] = [
    None,
    Some(Swap2::Offer),
    Some(Swap2::CounterOffer),
    Some(Swap2::Settled { stones: 3, is_swapped: false }),
    Some(Swap2::Settled { stones: 3, is_swapped: true }),
    Some(Swap2::Settled { stones: 5, is_swapped: false }),
    Some(Swap2::Settled { stones: 5, is_swapped: true }),
];
const ENDINGS: [Option<EarlyEnd>; 6] = [
    None,
    Some(EarlyEnd::Resigned(Player::X)),
    Some(EarlyEnd::Resigned(Player::O)),
    Some(EarlyEnd::OutOfTime(Player::X)),
    Some(EarlyEnd::OutOfTime(Player::O)),
    Some(EarlyEnd::AgreedDraw),
];

/// Whether a text is meant as a code, or as a message with one in it. No list of labels starts
/// with two letters.
pub fn is_code(text: &str) -> bool {
    let typed: String = text.chars().take(LONGEST_MESSAGE).collect();
    let has_a_start = typed.to_ascii_uppercase().contains(&format!("{PREFIX}{VERSION}-"));
    has_a_start || signs(text).starts_with(PREFIX) || read(text).is_ok()
}

pub fn write(shared: &SharedGame, tag: Tag) -> String {
    let body = encode(shared, tag);
    let digits = format!("{body}{}", check_digits(&body));
    let mut code = format!("{PREFIX}{VERSION}");
    for (index, digit) in digits.chars().enumerate() {
        if index % DIGITS_PER_GROUP == 0 {
            code.push('-');
        }
        code.push(digit);
    }
    code
}

/// Finds the code in a text. Of several the one that has come furthest counts, since a reply may
/// quote the code that it answers.
pub fn read(text: &str) -> Result<(SharedGame, Tag), Fault> {
    let signs = signs(text);
    let starts = signs.match_indices(PREFIX).map(|(start, _)| &signs[start + PREFIX.len()..]);
    let codes = starts.filter_map(|rest| read_leading_digits(rest.strip_prefix(VERSION)?));
    if let Some(found) = codes.max_by_key(|(game, _)| (game.steps().len(), game.is_over())) {
        return Ok(found);
    }
    // The letters may also be those of a word, or of a damaged code's digits.
    let mut versions =
        signs.split(PREFIX).skip(1).filter_map(|rest| rest.chars().next()?.to_digit(10));
    if versions.next().is_some_and(|version| version > 1) {
        Err(Fault::NewerCode)
    } else {
        Err(Fault::BadCode)
    }
}

/// The first digits say how long the code is, which tells it from any words that follow.
fn read_leading_digits(digits: &str) -> Option<(SharedGame, Tag)> {
    let header = Header::take(&mut Bits::from_digits(digits.get(..digits_for(HEADER_BITS))?)?)?;
    let length = digits_for(HEADER_BITS + header.move_count * bits_per_move(header.rules));
    let (body, rest) = digits.split_at_checked(length)?;
    if !rest.starts_with(&check_digits(body)) {
        return None;
    }
    decode(body)
}

/// The signs that count, without the layout that a chat program may add.
fn signs(text: &str) -> String {
    let signs = text.chars().take(LONGEST_MESSAGE).map(|sign| narrow(sign).to_ascii_uppercase());
    signs.filter(|&sign| !is_layout(sign)).collect()
}

fn is_layout(sign: char) -> bool {
    sign.is_whitespace() || sign == BYTE_ORDER_MARK || "-‐‑–—−`>.。\u{200b}\u{ad}".contains(sign)
}

fn check_digits(body: &str) -> String {
    let mut bits = Bits::default();
    for byte in Blake2s256::digest(format!("{PREFIX}{VERSION}{body}")) {
        bits.put(u8::BITS, byte.into());
    }
    let mut digits = bits.into_digits();
    digits.truncate(CHECK_DIGITS);
    digits
}

fn encode(shared: &SharedGame, tag: Tag) -> String {
    let rules = shared.game.rules();
    let moves = shared.game.moves();
    let mut bits = Bits::default();
    put_rules(&mut bits, rules);
    bits.put(STAGE_BITS, place_in(&STAGES, &shared.swap2));
    bits.put(ENDING_BITS, place_in(&ENDINGS, &shared.ending));
    bits.put(Tag::BITS, tag.0 as usize);
    bits.put(MOVE_COUNT_BITS, moves.len());
    for spot in moves {
        bits.put(bits_per_move(rules), spot.index());
    }
    bits.into_digits()
}

/// The fields before the moves.
struct Header {
    rules: Rules,
    swap2: Option<Swap2>,
    ending: Option<EarlyEnd>,
    tag: Tag,
    move_count: u32,
}

impl Header {
    fn take(bits: &mut Bits) -> Option<Self> {
        Some(Self {
            rules: take_rules(bits)?,
            swap2: *STAGES.get(bits.take(STAGE_BITS)?)?,
            ending: *ENDINGS.get(bits.take(ENDING_BITS)?)?,
            tag: Tag(bits.take(Tag::BITS)? as u32),
            move_count: bits.take(MOVE_COUNT_BITS)? as u32,
        })
    }
}

/// Anybody can work out a check, so the game is still replayed through the rules.
fn decode(body: &str) -> Option<(SharedGame, Tag)> {
    let mut bits = Bits::from_digits(body)?;
    let Header { rules, swap2, ending, tag, move_count } = Header::take(&mut bits)?;
    let mut game = Game::new(rules);
    for _ in 0..move_count {
        let spot = Spot::new(bits.take(bits_per_move(rules))?);
        game.play(spot).ok()?;
    }
    let stage_fits = swap2.is_none_or(|swap2| swap2.fits(&game));
    let ends_twice = ending.is_some() && game.position().outcome().is_some();
    if !stage_fits || ends_twice {
        return None;
    }
    Some((SharedGame { game, swap2, ending }, tag))
}

fn put_rules(bits: &mut Bits, rules: Rules) {
    let shape = rules.shape();
    bits.put(SIZE_BITS, shape.map_or(0, Shape::width));
    bits.put(SIZE_BITS, shape.map_or(0, Shape::height));
    bits.put(SIZE_BITS, shape.map_or(0, Shape::line));
    bits.put(MISERE_BITS, shape.is_some_and(Shape::is_misere).into());
    bits.put(RULE_BITS, place_in(&RULES, &rules.rule()));
}

fn take_rules(bits: &mut Bits) -> Option<Rules> {
    let width = bits.take(SIZE_BITS)?;
    let height = bits.take(SIZE_BITS)?;
    let line = bits.take(SIZE_BITS)?;
    let misere = bits.take(MISERE_BITS)? == 1;
    let rule = *RULES.get(bits.take(RULE_BITS)?)?;
    let board = if width == 0 && height == 0 && line == 0 && !misere {
        Rules::Ultimate
    } else {
        Rules::Grid(Shape::new(width, height, Some(line), misere).ok()?)
    };
    board.under(rule).ok()
}

fn place_in<T: PartialEq>(list: &[T], item: &T) -> usize {
    list.iter().position(|listed| listed == item).unwrap_or_default()
}

fn bits_per_move(rules: Rules) -> u32 {
    let last_cell = rules.spots().count() - 1;
    last_cell.ilog2() + 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_found_in_a_chat_message() {
        let code = "SM1-33301-XD580-D0GB0-S8K9";
        let older = "SM1-33300-00000-0KP0P-QJ";
        for message in [
            format!("your go! {code}"),
            format!("your go!\n{code}\n> {older}"),
            format!("smile: \"{code}\" and 2 more after lunch"),
            format!("どうぞ「{}」です", code.to_lowercase()),
            format!("> {older}\n> {}\n> {}", &code[..12], &code[12..]),
        ] {
            assert!(is_code(&message), "{message}");
            assert_eq!(read(&message).map(|(game, tag)| write(&game, tag)), Ok(code.to_owned()));
        }
        let cut = format!("your go! {}", &code[..20].to_lowercase());
        assert!(is_code(&cut) && !is_code("h8 s5 m1"));
        assert_eq!(read(&cut), Err(Fault::BadCode));
    }

    /// Damage seldom gets past the check, so these are given a right one.
    #[test]
    fn fuzz_codes() {
        let bodies = ["FF50000000DR814", "33300000000D08", "00000000005184"];
        crate::fuzz::each_text(&bodies, 5000, |body| {
            let code = format!("{PREFIX}{VERSION}{body}{}", check_digits(body));
            if let Ok((shared, tag)) = read(&code) {
                assert_eq!(read(&write(&shared, tag)), Ok((shared, tag)));
            }
        });
    }
}
