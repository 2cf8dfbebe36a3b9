//! What the network is told about one line through a free point.
//!
//! An arm is the neighbours on one side of the point, read outwards.

use strum::VariantArray;

use super::pattern::{Neighbours, Pattern};
use super::point::REACH;
use crate::boards::basics::{ByPlayer, Player};
use crate::boards::grid::Rule;

const PATTERNS: usize = Pattern::VARIANTS.len();
const PATTERN_PAIRS: usize = PATTERNS * PATTERNS;
/// An arm has up to four points before a wall, each free or one side's: 1 + 3 + 9 + 27 + 81.
const ARMS: usize = 121;
/// To one side an arm has up to four points before a block, each free or its own, which makes 31
/// kinds. A shape is a pair of those, in either order.
const SHAPES: usize = 31 * 32 / 2;

// The inputs come in groups, which start at these numbers. The first group is the pairs of the two
// sides' patterns, and the second has them again for each kind of `Fouls`.
const FIRST_PAIR_UNDER_RULE: usize = PATTERN_PAIRS;
const FIRST_OWN_SHAPE: usize = FIRST_PAIR_UNDER_RULE + Fouls::VARIANTS.len() * PATTERN_PAIRS;
const FIRST_OTHER_SHAPE: usize = FIRST_OWN_SHAPE + SHAPES;
const FIRST_ARM: usize = FIRST_OTHER_SHAPE + SHAPES;
pub const INPUTS: usize = FIRST_ARM + ARMS;

/// The places of the two arms among a point's neighbours, from the point outwards.
const LEFT_ARM: [usize; REACH] = [3, 2, 1, 0];
const RIGHT_ARM: [usize; REACH] = [4, 5, 6, 7];

/// The inputs that a line turns on. They are the same in a mirror, and in every direction.
pub type LineInputs = [u16; 6];

/// Who has forbidden moves.
#[derive(Clone, Copy, VariantArray)]
pub enum Fouls {
    Nobody,
    Viewer,
    Opponent,
}

impl Fouls {
    pub fn seen_by(colour: Player, rule: Rule) -> Self {
        if rule.has_fouls(colour) {
            Self::Viewer
        } else if rule.has_fouls(colour.opponent()) {
            Self::Opponent
        } else {
            Self::Nobody
        }
    }
}

/// The inputs of a line as `viewer` sees it.
pub fn of(
    line: Neighbours,
    patterns: ByPlayer<Pattern>,
    viewer: Player,
    fouls: Fouls,
) -> LineInputs {
    let opponent = viewer.opponent();
    let pair = patterns[viewer] as usize * PATTERNS + patterns[opponent] as usize;
    let [lower_arm, higher_arm] = arm_numbers(3, |place| occupant_digit(line, viewer, place));
    let inputs = [
        pair,
        FIRST_PAIR_UNDER_RULE + fouls as usize * PATTERN_PAIRS + pair,
        FIRST_OWN_SHAPE + shape_number(line, viewer),
        FIRST_OTHER_SHAPE + shape_number(line, opponent),
        FIRST_ARM + lower_arm,
        FIRST_ARM + higher_arm,
    ];
    inputs.map(|input| input as u16)
}

/// Numbers the shape that `side`'s stones make in the room that they have on a line.
fn shape_number(line: Neighbours, side: Player) -> usize {
    let [lower, higher] = arm_numbers(2, |place| own_stone_digit(line, side, place));
    higher * (higher + 1) / 2 + lower
}

/// 0 for a free place and 1 for a stone of `side`'s, or `None` where `side` is blocked.
fn own_stone_digit(line: Neighbours, side: Player, place: usize) -> Option<usize> {
    if line.has(side.opponent(), place) {
        return None;
    }
    Some(usize::from(line.has(side, place)))
}

/// 0 for a free place, 1 for the viewer's stone and 2 for the opponent's, or `None` for a wall.
fn occupant_digit(line: Neighbours, viewer: Player, place: usize) -> Option<usize> {
    let is_own = line.has(viewer, place);
    let is_other = line.has(viewer.opponent(), place);
    if is_own && is_other {
        return None;
    }
    Some(usize::from(is_own) + 2 * usize::from(is_other))
}

/// Numbers the two arms of a line, each read until `digit_at` gives out. The lower comes first.
fn arm_numbers(base: usize, digit_at: impl Fn(usize) -> Option<usize>) -> [usize; 2] {
    let left = arm_number(LEFT_ARM, base, &digit_at);
    let right = arm_number(RIGHT_ARM, base, &digit_at);
    [left.min(right), left.max(right)]
}

fn arm_number(
    arm: [usize; REACH],
    base: usize,
    digit_at: impl Fn(usize) -> Option<usize>,
) -> usize {
    let mut number = 0;
    for place in arm {
        let Some(digit) = digit_at(place) else { break };
        // Digits count from 1, so that arms of different lengths have different numbers.
        number = number * base + digit + 1;
    }
    number
}
