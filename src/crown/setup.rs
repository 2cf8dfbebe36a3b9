//! The choices made before a game.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Card, CardSet, Group, UnknownName, facts, names};
use crate::rng::Rng;

/// Which ten common cards feed the market.
///
/// `Display` and `FromStr` use ids such as `first-play`, or up to ten cards with commas between,
/// such as `bank,library`. The game's seed then draws the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Set(Source);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Source {
    /// A row of `sets.txt`.
    Recommended(usize),
    Chosen(CardSet),
}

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
    facts::rows(include_str!("../../assets/crown/sets.txt")).map(definition).collect()
});

impl Set {
    /// Ten common cards drawn by the game's seed.
    pub const RANDOM: Self = Self(Source::Chosen(CardSet::EMPTY));
    pub(crate) const KINDS: usize = 10;

    /// The ten recommended sets. The first, `first-play`, is the default.
    pub fn recommended() -> impl Iterator<Item = Self> {
        (0..DEFINITIONS.len()).map(|row| Self(Source::Recommended(row)))
    }

    /// The sets that have a name.
    pub(crate) fn all() -> Vec<Self> {
        Self::recommended().chain([Self::RANDOM]).collect()
    }

    /// `None` unless they are ten common cards or fewer.
    pub(crate) fn of(cards: CardSet) -> Option<Self> {
        let is_set = cards.len() <= Self::KINDS && (cards - Group::Common.cards()).is_empty();
        is_set.then_some(Self(Source::Chosen(cards)))
    }

    /// The cards that are sure to be in it.
    pub(crate) fn named_cards(self) -> CardSet {
        match self.0 {
            Source::Recommended(row) => CardSet::of(&DEFINITIONS[row].cards),
            Source::Chosen(cards) => cards,
        }
    }

    pub(crate) fn name(self, in_japanese: bool) -> Option<&'static str> {
        let names = match self.0 {
            Source::Recommended(row) => [DEFINITIONS[row].english, DEFINITIONS[row].japanese],
            _ if self == Self::RANDOM => ["Random", "ランダム"],
            Source::Chosen(_) => return None,
        };
        Some(names[usize::from(in_japanese)])
    }

    pub(super) fn cards(self, rng: &mut Rng) -> Vec<Card> {
        let (sure, mut drawn) = match self.0 {
            Source::Recommended(row) => (CardSet::EMPTY, DEFINITIONS[row].cards.clone()),
            Source::Chosen(cards) => (cards, (Group::Common.cards() - cards).into()),
        };
        rng.shuffle(&mut drawn);
        sure.iter().chain(drawn).take(Self::KINDS).collect()
    }
}

impl Default for Set {
    fn default() -> Self {
        Self(Source::Recommended(0))
    }
}

impl fmt::Display for Set {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cards = || Vec::from_iter(self.named_cards().iter().map(String::from)).join(",");
        formatter.pad(&self.name(false).map_or_else(cards, names::id))
    }
}

impl FromStr for Set {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let spellings = |set: Self| {
            let [english, japanese] =
                [false, true].map(|which| set.name(which).unwrap_or_default());
            [english, japanese, &english.replace("II", "2")].map(|name| (names::key(name), set))
        };
        let chosen = || Self::of(text.split(',').map(str::parse).collect::<Result<_, _>>().ok()?);
        names::look_up(text, &Self::all().into_iter().flat_map(spellings).collect::<Vec<_>>())
            .or_else(|unknown| chosen().ok_or(unknown))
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

/// The number of players, the set, and the optional rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub(crate) players: usize,
    pub(crate) set: Set,
    pub(crate) dukes_only: bool,
    /// The variant for two players, which leaves the two rare cards out of the supply.
    pub(crate) no_rares: bool,
    /// The variant in which each chooses an opening hand, and the worst hand goes first.
    pub(crate) chosen_hands: bool,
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
        Self {
            players: 2,
            set: Set::default(),
            dukes_only: false,
            no_rares: false,
            chosen_hands: false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_set_is_ten_different_common_cards_and_has_its_own_name() {
        for set in Set::all().into_iter().chain(["bank,library".parse().unwrap()]) {
            let cards = CardSet::of(&set.cards(&mut Rng::new(1)));
            assert_eq!(cards.keeping(|card| card.group() == Group::Common).len(), 10);
            assert!((set.named_cards() - cards).is_empty());
            assert_eq!(set.to_string().parse(), Ok(set));
        }
        assert_eq!("Beginner 2".parse::<Set>().unwrap().to_string(), "beginner-ii");
        assert!("bank,city".parse::<Set>().is_err());
    }
}
