//! What a stone would make on its four lines together.

use strum::VariantArray;

use super::crossing::Crossing;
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

    fn of(patterns: [Pattern; 4]) -> Self {
        use Pattern::*;
        let mut patterns = patterns.map(|pattern| if pattern == Foul { Dead } else { pattern });
        patterns.sort_unstable();
        let [_, _, second_best, best] = patterns;
        match (best, second_best) {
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

    /// The threat of a point that renju may forbid to Black, or `None` if it is sure to be allowed.
    ///
    /// Such a point never counts as a sure win. But a four there stays a four, since a white stone
    /// may yet make it legal.
    fn of_possible_foul(patterns: [Pattern; 4]) -> Option<Self> {
        use Pattern::*;
        if patterns.contains(&Five) {
            return None;
        }
        if patterns.contains(&Foul) {
            return Some(Self::BareFour);
        }
        let fours = patterns.iter().filter(|pattern| matches!(pattern, Four | OpenFour)).count();
        let threes =
            patterns.iter().filter(|pattern| matches!(pattern, OpenThree | WideThree)).count();
        if fours < 2 && threes < 2 {
            None
        } else if fours > 0 {
            Some(Self::BareFour)
        } else {
            Some(Self::DoubleThree)
        }
    }
}

/// What a free point is to one side.
#[derive(Clone, Copy, Debug, Default)]
pub struct PointEval {
    pub threat: Threat,
    /// Whether renju may forbid it to Black. Only the rules can tell for sure, since a three may be
    /// a false one.
    pub may_be_foul: bool,
}

impl PointEval {
    /// The evaluation for a side that may play anywhere.
    pub fn without_fouls(patterns: [Pattern; 4]) -> Self {
        Self { threat: Threat::of(patterns), may_be_foul: false }
    }

    /// The evaluation for Black in renju.
    pub fn with_fouls(patterns: [Pattern; 4]) -> Self {
        match Threat::of_possible_foul(patterns) {
            Some(threat) => Self { threat, may_be_foul: true },
            None => Self::without_fouls(patterns),
        }
    }
}

/// An evaluation for every [`Crossing`]. With its length in its type, it needs no bounds check.
pub type PointEvals = [PointEval; Crossing::COUNT];

/// Evaluates every combination of four patterns.
pub fn table(evaluate: fn([Pattern; 4]) -> PointEval) -> Box<PointEvals> {
    let mut table = vec![PointEval::default(); Crossing::COUNT];
    let kinds = Pattern::VARIANTS.len();
    for number in 0..kinds.pow(4) {
        // Each digit of the number, in base `kinds`, picks the pattern of one line.
        let digits = [0, 1, 2, 3].map(|line| number / kinds.pow(line) % kinds);
        let patterns = digits.map(|digit| Pattern::VARIANTS[digit]);
        table[Crossing::of(patterns).index()] = evaluate(patterns);
    }
    table.try_into().expect("the table has an entry for every crossing")
}
