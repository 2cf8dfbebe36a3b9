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

use super::error::Fault;
use crate::boards::grid::{Rule, Shape};
use crate::boards::{Game, Player, Rules, Spot};
use crate::decode::{BYTE_ORDER_MARK, narrow};
use crate::record::correspondence::Tag;
use crate::record::{EarlyEnd, SharedGame, Swap2};

const PREFIX: &str = "SM";
const VERSION: &str = "1";
/// Crockford's, which leaves out the letters that look like digits.
const DIGITS: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const CHECK_DIGITS: usize = 6;
const GROUP: usize = 5;
/// More than a full board of the largest size takes.
const MOST_DIGITS: usize = 1000;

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

/// The signs that count, without what a chat program or the command around them may add.
fn signs(text: &str) -> impl Iterator<Item = char> {
    let text = text.trim_start().strip_prefix("sanmoku open").unwrap_or(text);
    let is_layout = |c: char| {
        c.is_whitespace() || "-‐‑–—−`.。\u{200b}\u{ad}".contains(c) || c == BYTE_ORDER_MARK
    };
    text.chars().map(|c| narrow(c).to_ascii_uppercase()).filter(move |&c| !is_layout(c))
}

/// No list of labels starts with two letters.
pub fn is_code(text: &str) -> bool {
    signs(text).take(PREFIX.len()).eq(PREFIX.chars())
}

pub fn write(SharedGame { game, swap2, ending }: &SharedGame, tag: Tag) -> String {
    fn place<T: PartialEq>(list: &[T], item: &T) -> usize {
        list.iter().position(|other| other == item).unwrap_or_default()
    }
    let (rules, shape) = (game.rules(), game.rules().shape());
    let header = [
        (5, shape.map_or(0, Shape::width)),
        (5, shape.map_or(0, Shape::height)),
        (5, shape.map_or(0, Shape::line)),
        (1, shape.is_some_and(Shape::is_misere).into()),
        (2, place(&RULES, &rules.rule())),
        (3, place(&STAGES, swap2)),
        (3, place(&ENDINGS, ending)),
        (Tag::BITS, tag.0 as usize),
        (9, game.moves().len()),
    ];
    let fields =
        header.into_iter().chain(game.moves().iter().map(|spot| (move_bits(rules), spot.index())));
    let body = digits(fields.flat_map(|(width, value)| bits(width, value)));
    let all = format!("{body}{}", check(&body));
    let groups =
        (0..all.len()).step_by(GROUP).map(|start| &all[start..all.len().min(start + GROUP)]);
    format!("{PREFIX}{VERSION}-{}", Vec::from_iter(groups).join("-"))
}

pub fn read(text: &str) -> Result<(SharedGame, Tag), Fault> {
    let signs: String = signs(text).take(MOST_DIGITS).collect();
    let rest = signs.strip_prefix(PREFIX).filter(|rest| rest.is_ascii()).ok_or(Fault::BadCode)?;
    let Some(rest) = rest.strip_prefix(VERSION) else {
        return Err(if rest.starts_with(|c| ('2'..='9').contains(&c)) {
            Fault::NewerCode
        } else {
            Fault::BadCode
        });
    };
    let (body, sum) = rest.split_at(rest.len().saturating_sub(CHECK_DIGITS));
    (sum == check(body)).then(|| decode(body)).flatten().ok_or(Fault::BadCode)
}

/// Anybody can work out a check, so the game is still replayed through the rules.
fn decode(body: &str) -> Option<(SharedGame, Tag)> {
    let values: Vec<usize> = body.chars().map(|digit| DIGITS.find(digit)).collect::<Option<_>>()?;
    let mut stream = values.into_iter().flat_map(|value| bits(5, value));
    let mut take =
        |width| (0..width).try_fold(0, |value, _| Some(value << 1 | usize::from(stream.next()?)));
    let rules = match (take(5)?, take(5)?, take(5)?, take(1)? == 1) {
        (0, 0, 0, false) => Rules::Ultimate,
        (width, height, line, misere) => {
            Rules::Grid(Shape::new(width, height, Some(line), misere).ok()?)
        }
    };
    let mut game = Game::new(rules.under(*RULES.get(take(2)?)?).ok()?);
    let (swap2, ending, tag) =
        (*STAGES.get(take(3)?)?, *ENDINGS.get(take(3)?)?, Tag(take(Tag::BITS)? as u32));
    for _ in 0..take(9)? {
        game.play(Spot::new(take(move_bits(rules))?)).ok()?;
    }
    let is_sound = swap2.is_none_or(|swap2| swap2.fits(&game))
        && (ending.is_none() || game.position().outcome().is_none());
    (is_sound && take(5).is_none()).then_some((SharedGame { game, swap2, ending }, tag))
}

fn move_bits(rules: Rules) -> u32 {
    (rules.spots().count() - 1).ilog2() + 1
}

fn bits(width: u32, value: usize) -> impl Iterator<Item = bool> {
    (0..width).rev().map(move |bit| value >> bit & 1 == 1)
}

fn digits(bits: impl Iterator<Item = bool>) -> String {
    let value = |five: &[bool]| {
        (0..5).fold(0, |value, bit| value << 1 | usize::from(five.get(bit) == Some(&true)))
    };
    Vec::from_iter(bits).chunks(5).map(|five| char::from(DIGITS.as_bytes()[value(five)])).collect()
}

fn check(body: &str) -> String {
    let hash = Blake2s256::digest(format!("{PREFIX}{VERSION}{body}"));
    digits(hash.iter().flat_map(|&byte| bits(8, byte.into())).take(5 * CHECK_DIGITS))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Damage seldom gets past the check, so these are given a right one.
    #[test]
    fn fuzz_codes() {
        crate::fuzz::each_text(
            &["FF50000000DR814", "33300000000D08", "00000000005184"],
            5000,
            |body| {
                if let Ok((play, tag)) = read(&format!("{PREFIX}{VERSION}{body}{}", check(body))) {
                    assert_eq!(read(&write(&play, tag)), Ok((play, tag)));
                }
            },
        );
    }
}
