//! What a stone would make on its four lines together.

use strum::VariantArray;

use super::pattern::Pattern;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, strum::EnumCount)]
pub enum Threat {
    #[default]
    None,
    /// A closed three or an open two, which may prepare a four-three.
    Preparation,
    Three,
    DoubleThree,
    /// A four that builds nothing on the other lines.
    BareFour,
    /// A four that also prepares something on another line.
    Four,
    FourThree,
    /// An open four, or two fours at once.
    OpenFour,
    Five,
}

impl Threat {
    pub fn is_four(self) -> bool {
        self >= Self::BareFour
    }

    /// A point that may be forbidden never counts as a sure win. But a four there stays a four,
    /// since a white stone may yet make it legal.
    fn of_possible_foul(patterns: [Pattern; 4]) -> Option<Self> {
        use Pattern::*;
        let count =
            |kinds: [Pattern; 2]| patterns.iter().filter(|pattern| kinds.contains(pattern)).count();
        match (count([Four, OpenFour]), count([OpenThree, WideThree])) {
            _ if patterns.contains(&Five) => None,
            _ if patterns.contains(&Foul) => Some(Self::BareFour),
            (2.., _) | (1, 2..) => Some(Self::BareFour),
            (0, 2..) => Some(Self::DoubleThree),
            _ => None,
        }
    }

    fn of(mut patterns: [Pattern; 4]) -> Self {
        use Pattern::*;
        patterns = patterns.map(|pattern| if pattern == Foul { Dead } else { pattern });
        patterns.sort_unstable();
        match (patterns[3], patterns[2]) {
            (Five, _) => Self::Five,
            (OpenFour, _) | (Four, Four) => Self::OpenFour,
            (Four, OpenThree | WideThree) => Self::FourThree,
            (Four, OpenTwo | WideTwo | ClosedThree) => Self::Four,
            (Four, _) => Self::BareFour,
            (_, OpenThree | WideThree) => Self::DoubleThree,
            (OpenThree | WideThree, _) => Self::Three,
            (OpenTwo | WideTwo | ClosedThree, _) => Self::Preparation,
            _ => Self::None,
        }
    }
}

/// One player's patterns on the four lines that cross at a point, four bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Crossing(u16);

impl Crossing {
    pub const COUNT: usize = 1 << 16;

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn with(self, line: usize, pattern: Pattern) -> Self {
        Self(self.0 & !(0xf << (4 * line)) | (pattern as u16) << (4 * line))
    }

    pub const fn has(self, line: usize, pattern: Pattern) -> bool {
        self.0 >> (4 * line) & 0xf == pattern as u16
    }
}

/// What a free point is to one player.
#[derive(Clone, Copy, Debug, Default)]
pub struct PointEval {
    pub threat: Threat,
    /// For Black in renju. Only the rules can tell for sure, since a three may be a false one.
    pub may_be_foul: bool,
}

/// The evaluation of every [`Crossing`].
pub fn table(has_fouls: bool) -> Vec<PointEval> {
    let mut table = vec![PointEval::default(); Crossing::COUNT];
    let kinds = Pattern::VARIANTS.len();
    for number in 0..kinds.pow(4) {
        let patterns =
            [0, 1, 2, 3].map(|digit| Pattern::VARIANTS[number / kinds.pow(digit) % kinds]);
        let crossing = (0..4).fold(Crossing::default(), |all, line| all.with(line, patterns[line]));
        let foul = Threat::of_possible_foul(patterns).filter(|_| has_fouls);
        let threat = foul.unwrap_or_else(|| Threat::of(patterns));
        table[crossing.index()] = PointEval { threat, may_be_foul: foul.is_some() };
    }
    table
}
