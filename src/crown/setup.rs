//! The choices made before a game.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Card, Group, UnknownName, facts, names};
use crate::rng::Rng;

const CARDS_IN_A_SET: usize = 10;

/// Which ten common cards feed the market. `Display` and `FromStr` use ids such as `first-play`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Set(usize);

struct SetDefinition {
    english: &'static str,
    japanese: &'static str,
    cards: Vec<Card>,
}

static DEFINITIONS: LazyLock<Vec<SetDefinition>> = LazyLock::new(|| {
    let definition = |[english, japanese, cards]: [&'static str; 3]| SetDefinition {
        english,
        japanese,
        cards: cards.split(' ').map(facts::field).collect(),
    };
    let commons = Card::all().filter(|card| card.group() == Group::Common).collect();
    let random = SetDefinition { english: "Random", japanese: "ランダム", cards: commons };
    facts::rows(include_str!("../../assets/crown/sets.txt"))
        .map(definition)
        .chain([random])
        .collect()
});

impl Set {
    /// Ten common cards drawn by the game's seed.
    pub const RANDOM: Self = Self(10);

    /// The ten recommended sets. The first, `first-play`, is the default.
    pub fn recommended() -> impl Iterator<Item = Self> {
        (0..Self::RANDOM.0).map(Self)
    }

    pub(crate) fn all() -> Vec<Self> {
        Self::recommended().chain([Self::RANDOM]).collect()
    }

    pub(crate) fn name(self, in_japanese: bool) -> &'static str {
        if in_japanese { DEFINITIONS[self.0].japanese } else { DEFINITIONS[self.0].english }
    }

    pub(super) fn cards(self, rng: &mut Rng) -> Vec<Card> {
        let mut cards = DEFINITIONS[self.0].cards.clone();
        rng.shuffle(&mut cards);
        cards.truncate(CARDS_IN_A_SET);
        cards
    }
}

impl fmt::Display for Set {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&names::id(self.name(false)))
    }
}

impl FromStr for Set {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let spellings = |set: Self| {
            [set.name(false), set.name(true), &set.name(false).replace("II", "2")]
                .map(|name| (names::key(name), set))
        };
        names::look_up(text, &Self::all().into_iter().flat_map(spellings).collect::<Vec<_>>())
    }
}

impl From<Set> for String {
    fn from(set: Set) -> Self {
        set.to_string()
    }
}

impl TryFrom<String> for Set {
    type Error = UnknownName;

    fn try_from(text: String) -> Result<Self, UnknownName> {
        text.parse()
    }
}

/// The number of players, the set, and the one optional rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub(crate) players: usize,
    pub(crate) set: Set,
    pub(crate) dukes_only: bool,
}

/// A number of players that the game is not for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the game is for 2 to 4 players, not {0}")]
pub struct PlayerCountError(usize);

impl Setup {
    pub(crate) const PLAYERS: std::ops::RangeInclusive<usize> = 2..=4;

    /// A game of the default set.
    ///
    /// # Errors
    ///
    /// Unless there are 2 to 4 players.
    pub fn new(players: usize) -> Result<Self, PlayerCountError> {
        let setup = Self { players, ..Self::default() };
        Self::PLAYERS.contains(&players).then_some(setup).ok_or(PlayerCountError(players))
    }

    /// The same with another set.
    pub fn with_set(self, set: Set) -> Self {
        Self { set, ..self }
    }

    /// With this on, judgement comes when the Dukes run out, and does not wait for the Senators
    /// and the Royal Maids.
    pub fn with_dukes_only(self, dukes_only: bool) -> Self {
        Self { dukes_only, ..self }
    }
}

/// Two players and the default set.
impl Default for Setup {
    fn default() -> Self {
        Self { players: 2, set: Set::default(), dukes_only: false }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::crown::CardSet;

    #[test]
    fn every_set_is_ten_different_common_cards_and_has_its_own_name() {
        assert_eq!(DEFINITIONS.len(), Set::all().len());
        for set in Set::all() {
            let cards = CardSet::of(&set.cards(&mut Rng::new(1)));
            assert_eq!(cards.keeping(|card| card.group() == Group::Common).len(), 10);
            assert_eq!(set.to_string().parse(), Ok(set));
        }
        assert_eq!("Beginner 2".parse::<Set>().unwrap().to_string(), "beginner-ii");
    }
}
