//! What a stone would make on one line.

use crate::boards::basics::Player;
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
    /// One cell completes it.
    Four,
    /// Two cells complete it, so it cannot be blocked.
    OpenFour,
    Five,
    /// For Black in renju: an overline, or two fours on this one line.
    Foul,
}

/// The eight neighbours of a point on one line: a byte for each player, and in it a bit for each
/// neighbour. A wall has both bits set, since it blocks both players.
///
/// Where only exactly five wins, the next stone out at each end matters too, and each player has
/// two more bits for those.
#[derive(Clone, Copy, Debug, Default)]
pub struct Neighbours(u32);

impl Neighbours {
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Whether `place` has a stone of `player`'s, or a wall.
    pub const fn has(self, player: Player, place: usize) -> bool {
        self.0 >> (8 * player as usize + place) & 1 == 1
    }

    /// Whether a board can give this: there is nothing but wall behind a wall.
    pub fn is_possible(self) -> bool {
        let walls = self.0 & self.0 >> 8 & 0xff;
        let (left, right) = (walls & 0xf, !walls >> 4 & 0xf);
        (left + 1).is_power_of_two() && (right + 1).is_power_of_two()
    }

    pub const fn without_beyond(self) -> Self {
        Self(self.0 & 0xffff)
    }

    /// With a stone of `player`'s put on `place`, or taken off it.
    pub const fn toggled(self, player: Player, place: usize) -> Self {
        Self(self.0 ^ 1 << (8 * player as usize + place))
    }

    /// The same for the point beyond the first `end` of the neighbours, or the second.
    pub const fn toggled_beyond(self, player: Player, end: usize) -> Self {
        Self(self.0 ^ 1 << (16 + 2 * player as usize + end))
    }
}

/// Every value of [`Neighbours`] that the rule can give, in order, with each side's pattern.
pub fn all(rule: Rule, colours: [Player; 2]) -> impl Iterator<Item = (Neighbours, [Pattern; 2])> {
    let mut classifiers =
        colours.map(|colour| [0, 1, 2, 3].map(|beyond| Classifier::new(rule, colour, beyond)));
    (0..1 << if rule == Rule::Freestyle { 16 } else { 20 }).map(move |bits: u32| {
        let [x, o, beyond, _] = bits.to_le_bytes();
        let [for_x, for_o] = &mut classifiers;
        let patterns = [
            for_x[usize::from(beyond & 3)].classify(x & !o, o),
            for_o[usize::from(beyond >> 2)].classify(o & !x, x),
        ];
        (Neighbours(bits), patterns)
    })
}

struct Classifier {
    is_exact: bool,
    has_fouls: bool,
    /// The player's stones beyond the neighbours, as bits of a whole line.
    beyond: u16,
    known: Vec<Option<Pattern>>,
}

/// A whole line has the point in this bit, its neighbours around it, and a bit beyond each end.
const POINT: u32 = 5;

fn whole_line(neighbours: u8) -> u16 {
    u16::from(neighbours & 0x0f) << 1 | u16::from(neighbours & 0xf0) << 2
}

impl Classifier {
    fn new(rule: Rule, colour: Player, beyond: u16) -> Self {
        let (is_exact, has_fouls) = (rule.needs_exactly_five(colour), rule.has_fouls(colour));
        Self {
            is_exact,
            has_fouls,
            beyond: beyond & 1 | beyond >> 1 << (2 * POINT),
            known: Vec::new(),
        }
    }

    fn classify(&mut self, own: u8, blocked: u8) -> Pattern {
        let index = usize::from(u16::from_le_bytes([own, blocked]));
        self.known.resize(1 << 16, None);
        if let Some(pattern) = self.known[index] {
            return pattern;
        }
        let stones = whole_line(own) | 1 << POINT | self.beyond;
        let run = (stones >> POINT).trailing_ones() + (stones << (16 - POINT)).leading_ones();
        let has_room_at = |start: u32| {
            let (five, ends) = (0b11111 << start, 0b1000001 << (start - 1));
            whole_line(blocked) & five == 0 && !(self.is_exact && stones & ends != 0)
        };
        let pattern = match run {
            6.. if self.has_fouls => Pattern::Foul,
            _ if !(1..=POINT).any(has_room_at) => Pattern::Dead,
            5.. => Pattern::Five,
            _ => {
                let free = (0..8).map(|place| 1 << place).filter(|bit| (own | blocked) & bit == 0);
                let successors = free.map(|bit| self.classify(own | bit, blocked));
                match one_stone_before(&Vec::from_iter(
                    successors.filter(|&next| next != Pattern::Foul),
                )) {
                    Pattern::OpenFour if self.has_fouls && run < 4 => Pattern::Foul,
                    pattern => pattern,
                }
            }
        };
        self.known[index] = Some(pattern);
        pattern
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
