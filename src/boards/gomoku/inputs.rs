//! What the network is told about one line through a free point.

use strum::VariantArray;

use super::pattern::{Neighbours, Pattern};
use super::point::REACH;
use crate::boards::basics::Player;

const PATTERN_PAIRS: usize = Pattern::VARIANTS.len() * Pattern::VARIANTS.len();
/// Up to four points before a wall, each free or one side's: 1 + 3 + 9 + 27 + 81.
const ARMS: usize = 121;
/// Up to four points before a block, each free or taken, make 31 arms. These are their pairs.
const OWN_SHAPES: usize = 31 * 32 / 2;
pub const INPUTS: usize = 4 * PATTERN_PAIRS + 2 * OWN_SHAPES + ARMS;

/// The inputs that a line turns on. They are the same in a mirror, and in every direction.
pub type LineInputs = [u16; 6];

/// Who has forbidden moves.
#[derive(Clone, Copy)]
pub enum Fouls {
    Nobody,
    Viewer,
    Opponent,
}

/// The line as `viewer` sees it.
pub fn of(line: Neighbours, patterns: [Pattern; 2], viewer: Player, fouls: Fouls) -> LineInputs {
    let sides = [viewer, viewer.opponent()];
    let pair = sides
        .iter()
        .fold(0, |pair, &side| pair * Pattern::VARIANTS.len() + patterns[side as usize] as usize);
    let [own, other] = sides.map(|side| {
        let [short, long] = arms(2, |place| {
            (!line.has(side.opponent(), place)).then(|| usize::from(line.has(side, place)))
        });
        long * (long + 1) / 2 + short
    });
    let [short, long] = arms(3, |place| match sides.map(|side| line.has(side, place)) {
        [true, true] => None,
        [own, other] => Some(usize::from(own) + 2 * usize::from(other)),
    });
    let (shapes, arms) = (4 * PATTERN_PAIRS, INPUTS - ARMS);
    let under_the_rule = (1 + fouls as usize) * PATTERN_PAIRS + pair;
    [pair, under_the_rule, shapes + own, shapes + OWN_SHAPES + other, arms + short, arms + long]
        .map(|input| input as u16)
}

/// Numbers the two arms of a line, read outwards until `digit` gives out. The lower comes first.
fn arms(base: usize, digit: impl Fn(usize) -> Option<usize>) -> [usize; 2] {
    // Digits count from 1, so that arms of different lengths have different numbers.
    let number = |places: [usize; REACH]| {
        places.into_iter().map_while(&digit).fold(0, |number, digit| number * base + digit + 1)
    };
    let (left, right) = (number([3, 2, 1, 0]), number([4, 5, 6, 7]));
    [left.min(right), left.max(right)]
}
