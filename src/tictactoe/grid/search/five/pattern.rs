//! What a stone would make on one line.

use crate::tictactoe::Player;

/// Each pattern is defined by what one more stone can turn it into, so broken shapes such as
/// `X.XX` need no list of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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
}

impl Pattern {
    pub const ALL: [Self; 12] = [
        Self::Dead,
        Self::ClosedOne,
        Self::OpenOne,
        Self::ClosedTwo,
        Self::OpenTwo,
        Self::WideTwo,
        Self::ClosedThree,
        Self::OpenThree,
        Self::WideThree,
        Self::Four,
        Self::OpenFour,
        Self::Five,
    ];
}

/// The eight neighbours of a point on one line: a byte for each player, and in it a bit for each
/// neighbour. A wall has both bits set, since it blocks both players.
#[derive(Clone, Copy, Debug, Default)]
pub struct Neighbours(u16);

impl Neighbours {
    pub const COUNT: usize = 1 << 16;

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// With a stone of `player`'s put on `place`, or taken off it.
    pub const fn toggled(self, player: Player, place: usize) -> Self {
        Self(self.0 ^ 1 << (8 * player as usize + place))
    }
}

/// Each player's pattern, for every value of [`Neighbours`].
pub fn table() -> Vec<[Pattern; 2]> {
    let mut known = vec![None; Neighbours::COUNT];
    let patterns = |bits| {
        let [x, o] = u16::to_le_bytes(bits);
        [classify(x & !o, o, &mut known), classify(o & !x, x, &mut known)]
    };
    (0..=u16::MAX).map(patterns).collect()
}

fn classify(own: u8, blocked: u8, known: &mut [Option<Pattern>]) -> Pattern {
    let index = usize::from(u16::from_le_bytes([own, blocked]));
    if let Some(pattern) = known[index] {
        return pattern;
    }
    // A five through the point is the point and four neighbours in a row.
    let fills_a_five = |places: u8| (0..=4).any(|start| places >> start & 0b1111 == 0b1111);
    let pattern = if fills_a_five(own) {
        Pattern::Five
    } else if fills_a_five(!blocked) {
        let free = (0..8).map(|place| 1 << place).filter(|bit| (own | blocked) & bit == 0);
        one_stone_before(&free.map(|bit| classify(own | bit, blocked, known)).collect::<Vec<_>>())
    } else {
        Pattern::Dead
    };
    known[index] = Some(pattern);
    pattern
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
