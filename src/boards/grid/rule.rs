//! The rules that clubs play five in a row by.

use crate::boards::basics::Player;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Rule {
    /// A run longer than the line wins too. Every board that is not five in a row has this rule.
    #[default]
    Freestyle,
    /// Only exactly five wins. A longer run is allowed, and wins nothing.
    Standard,
    /// Black wins only with exactly five, and has forbidden moves. White has no limits.
    Renju,
}

impl Rule {
    /// Whether a run longer than five fails to win for this colour. Black is X.
    pub fn needs_exactly_five(self, colour: Player) -> bool {
        self == Self::Standard || self.has_fouls(colour)
    }

    pub fn has_fouls(self, colour: Player) -> bool {
        self == Self::Renju && colour == Player::X
    }
}
