//! What a stone would make on one line.

use super::point::OFFSETS;
use crate::boards::basics::{ByPlayer, Player};
use crate::boards::grid::Rule;

/// Each pattern is defined by what one more stone can turn it into, so broken shapes such as
/// `X.XX` need no list of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::VariantArray)]
pub enum Pattern {
    /// There is no room for five.
    Dead,
    ClosedOne,
    OpenOne,
    ClosedTwo,
    OpenTwo,
    /// An open two that can become an open three in four ways or more.
    WideTwo,
    ClosedThree,
    OpenThree,
    /// An open three that can become an open four in two ways.
    WideThree,
    /// One point completes it.
    Four,
    /// Either of two points completes it, so it cannot be blocked.
    OpenFour,
    Five,
    /// An overline or two fours on this one line, which renju forbids to Black.
    Foul,
}

/// The eight neighbours of a point on one line: a byte for each side, and in it a bit for each
/// neighbour. A wall has both bits set, since it blocks both sides.
///
/// Where only exactly five wins, the next stone out at each end matters too, and each side has two
/// more bits for those.
///
/// ```text
/// bits   19 18      17 16      15 .. 8        7 .. 0
///        O beyond   X beyond   O neighbours   X neighbours
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Neighbours(u32);

/// The number of bits in [`Neighbours`], without those for the points beyond and with them.
const NEAR_BITS: usize = 16;
const ALL_BITS: usize = 20;

impl Neighbours {
    pub const fn from_index(index: usize) -> Self {
        Self(index as u32)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Whether `place` has a stone of `side`'s, or a wall.
    pub const fn has(self, side: Player, place: usize) -> bool {
        (self.near(side) >> place) & 1 == 1
    }

    /// The places that have neither a stone nor a wall, as a bit each.
    pub const fn free_places(self) -> u8 {
        !(self.near(Player::X) | self.near(Player::O))
    }

    /// Whether a board can give this: there is nothing but wall behind a wall.
    pub fn is_possible(self) -> bool {
        let walls = self.near(Player::X) & self.near(Player::O);
        // From the lowest bit up, the walls must come first on the left and last on the right.
        let left_walls = walls & 0x0f;
        let right_points = !walls >> 4;
        (left_walls + 1).is_power_of_two() && (right_points + 1).is_power_of_two()
    }

    pub const fn without_beyond(self) -> Self {
        Self(self.0 & ((1 << NEAR_BITS) - 1))
    }

    /// Puts a wall on `place`, which must be free.
    pub const fn with_wall(self, place: usize) -> Self {
        self.toggled(Player::X, place).toggled(Player::O, place)
    }

    /// Puts a stone of `side`'s on `place`, or takes it off.
    pub const fn toggled(self, side: Player, place: usize) -> Self {
        Self(self.0 ^ (1 << (8 * side as usize + place)))
    }

    /// Puts a stone of `side`'s just beyond the neighbours, or takes it off. `end` is 0 or 1.
    pub const fn toggled_beyond(self, side: Player, end: usize) -> Self {
        Self(self.0 ^ (1 << (NEAR_BITS + 2 * side as usize + end)))
    }

    /// The neighbours that are `side`'s stones or walls, as a bit each.
    const fn near(self, side: Player) -> u8 {
        (self.0 >> (8 * side as usize)) as u8
    }

    /// `side`'s two bits for the points beyond the neighbours.
    const fn beyond(self, side: Player) -> usize {
        (self.index() >> (NEAR_BITS + 2 * side as usize)) & 0b11
    }
}

/// Each side's pattern, for every value of [`Neighbours`] that the rule can give.
pub fn table(rule: Rule, colours: ByPlayer<Player>) -> Vec<ByPlayer<Pattern>> {
    let mut classifiers = ByPlayer::from_fn(|side| {
        [0b00, 0b01, 0b10, 0b11].map(|beyond| Classifier::new(rule, colours[side], beyond))
    });
    let bits = if rule == Rule::Freestyle { NEAR_BITS } else { ALL_BITS };
    let mut table = Vec::with_capacity(1 << bits);
    for index in 0..1 << bits {
        let line = Neighbours::from_index(index);
        table.push(ByPlayer::from_fn(|side| {
            let blocked = line.near(side.opponent());
            let own = line.near(side) & !blocked;
            classifiers[side][line.beyond(side)].classify(own, blocked)
        }));
    }
    table
}

/// The bit of the point itself in a whole line, which has eleven:
///
/// ```text
/// bits   10       9 .. 6       5       4 .. 1       0
///        beyond   neighbours   point   neighbours   beyond
/// ```
const POINT: u32 = 5;

/// Spreads the bits of eight neighbours to their places in a whole line.
fn whole_line(neighbours: u8) -> u16 {
    let left = u16::from(neighbours & 0x0f);
    let right = u16::from(neighbours >> 4);
    (left << 1) | (right << (POINT + 1))
}

/// The length of the unbroken run of stones through the point of a whole line.
fn run_length(stones: u16) -> u32 {
    let from_the_point_up = (stones >> POINT).trailing_ones();
    let below_the_point = (stones << (u16::BITS - POINT)).leading_ones();
    from_the_point_up + below_the_point
}

/// Finds the patterns of one colour, for one arrangement of its stones beyond the neighbours.
struct Classifier {
    needs_exactly_five: bool,
    has_fouls: bool,
    /// The colour's stones beyond the neighbours, as bits of a whole line.
    beyond: u16,
    /// The patterns found so far. It stays empty until it is needed, which in freestyle most never
    /// are.
    known: Vec<Option<Pattern>>,
}

impl Classifier {
    /// `beyond` has a bit for each end.
    fn new(rule: Rule, colour: Player, beyond: u16) -> Self {
        let left = beyond & 1;
        let right = beyond >> 1;
        Self {
            needs_exactly_five: rule.needs_exactly_five(colour),
            has_fouls: rule.has_fouls(colour),
            beyond: left | (right << (2 * POINT)),
            known: Vec::new(),
        }
    }

    /// The pattern of a stone whose neighbours are `own` stones, `blocked` or else free.
    fn classify(&mut self, own: u8, blocked: u8) -> Pattern {
        if self.known.is_empty() {
            self.known.resize(1 << NEAR_BITS, None);
        }
        let index = usize::from(u16::from_le_bytes([own, blocked]));
        if let Some(pattern) = self.known[index] {
            return pattern;
        }
        let pattern = self.work_out(own, blocked);
        self.known[index] = Some(pattern);
        pattern
    }

    fn work_out(&mut self, own: u8, blocked: u8) -> Pattern {
        let stones = whole_line(own) | (1 << POINT) | self.beyond;
        let run = run_length(stones);
        if run > 5 && self.has_fouls {
            return Pattern::Foul;
        }
        if !self.has_room(stones, whole_line(blocked)) {
            return Pattern::Dead;
        }
        if run >= 5 {
            return Pattern::Five;
        }
        let pattern = one_stone_before(&self.successors(own, blocked));
        // Unless the four stones stand in a row, two ways to make five are two separate fours.
        if pattern == Pattern::OpenFour && run < 4 && self.has_fouls {
            return Pattern::Foul;
        }
        pattern
    }

    /// Whether a winning five through the point still fits on a whole line.
    fn has_room(&self, stones: u16, blocked: u16) -> bool {
        for start in 1..=POINT {
            let five = 0b11111 << start;
            let ends = 0b1000001 << (start - 1);
            let is_too_long = self.needs_exactly_five && stones & ends != 0;
            if blocked & five == 0 && !is_too_long {
                return true;
            }
        }
        false
    }

    /// The patterns that one more stone can make, other than fouls.
    fn successors(&mut self, own: u8, blocked: u8) -> Vec<Pattern> {
        let mut successors = Vec::new();
        for place in 0..OFFSETS.len() {
            let stone = 1 << place;
            if (own | blocked) & stone != 0 {
                continue;
            }
            let successor = self.classify(own | stone, blocked);
            if successor != Pattern::Foul {
                successors.push(successor);
            }
        }
        successors
    }
}

/// The pattern that one more stone can turn into any of `successors`.
fn one_stone_before(successors: &[Pattern]) -> Pattern {
    use Pattern::*;
    let ways_to = |least| successors.iter().filter(|&&successor| successor >= least).count();
    match successors.iter().max() {
        Some(Five) if ways_to(Five) >= 2 => OpenFour,
        Some(Five) => Four,
        Some(OpenFour) if ways_to(OpenFour) >= 2 => WideThree,
        Some(OpenFour) => OpenThree,
        Some(Four) => ClosedThree,
        Some(OpenThree | WideThree) if ways_to(OpenThree) >= 4 => WideTwo,
        Some(OpenThree | WideThree) => OpenTwo,
        Some(ClosedThree) => ClosedTwo,
        Some(OpenTwo | WideTwo) => OpenOne,
        _ => ClosedOne,
    }
}
