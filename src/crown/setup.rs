//! The choices made before a game.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::names::{self, Spelling};
use super::{Card, CardSet, Group, UnknownName, facts};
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
    /// Up to ten cards, to which the game's seed adds the rest.
    Chosen(CardSet),
}

struct SetDefinition {
    english: &'static str,
    japanese: &'static str,
    cards: Vec<Card>,
}

impl SetDefinition {
    fn from_row([english, japanese, cards]: [&'static str; 3]) -> Self {
        Self { english, japanese, cards: cards.split(' ').map(facts::parse_cell).collect() }
    }
}

static DEFINITIONS: LazyLock<Vec<SetDefinition>> = LazyLock::new(|| {
    let table = include_str!("../../assets/crown/sets.txt");
    facts::rows(table).map(SetDefinition::from_row).collect()
});

impl Set {
    /// Ten common cards drawn by the game's seed.
    pub const RANDOM: Self = Self(Source::Chosen(CardSet::EMPTY));
    /// The number of kinds of card in a set.
    pub(crate) const KINDS: usize = 10;

    /// The ten recommended sets. The first, `first-play`, is the default.
    pub fn recommended() -> impl Iterator<Item = Self> {
        (0..DEFINITIONS.len()).map(|row| Self(Source::Recommended(row)))
    }

    /// The sets that have a name.
    pub(crate) fn all() -> Vec<Self> {
        Self::recommended().chain([Self::RANDOM]).collect()
    }

    /// The set with these cards in it, if they are ten common cards or fewer.
    pub(crate) fn of(cards: CardSet) -> Option<Self> {
        let are_all_common = (cards - Group::Common.cards()).is_empty();
        if cards.len() > Self::KINDS || !are_all_common {
            return None;
        }
        Some(Self(Source::Chosen(cards)))
    }

    /// Reads a list of cards with commas between them.
    fn from_card_names(list: &str) -> Option<Self> {
        let mut cards = CardSet::EMPTY;
        for name in list.split(',') {
            cards.insert(name.parse().ok()?);
        }
        Self::of(cards)
    }

    /// The cards that are sure to be in it.
    pub(crate) fn named_cards(self) -> CardSet {
        match self.0 {
            Source::Recommended(row) => CardSet::of(&DEFINITIONS[row].cards),
            Source::Chosen(cards) => cards,
        }
    }

    /// The name to show. A set of chosen cards has none.
    pub(crate) fn name(self, in_japanese: bool) -> Option<&'static str> {
        let (english, japanese) = self.names()?;
        Some(if in_japanese { japanese } else { english })
    }

    /// The English name and the Japanese one.
    fn names(self) -> Option<(&'static str, &'static str)> {
        match self.0 {
            Source::Recommended(row) => Some((DEFINITIONS[row].english, DEFINITIONS[row].japanese)),
            Source::Chosen(CardSet::EMPTY) => Some(("Random", "ランダム")),
            Source::Chosen(_) => None,
        }
    }

    /// The ten kinds of one game.
    pub(super) fn cards(self, rng: &mut Rng) -> Vec<Card> {
        match self.0 {
            Source::Recommended(row) => {
                let mut cards = DEFINITIONS[row].cards.clone();
                rng.shuffle(&mut cards);
                cards
            }
            Source::Chosen(chosen) => {
                let mut others = Vec::from(Group::Common.cards() - chosen);
                rng.shuffle(&mut others);
                chosen.iter().chain(others).take(Self::KINDS).collect()
            }
        }
    }
}

impl Default for Set {
    fn default() -> Self {
        Self(Source::Recommended(0))
    }
}

impl fmt::Display for Set {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((english, _)) = self.names() {
            return formatter.pad(&names::id(english));
        }
        let ids: Vec<String> = self.named_cards().iter().map(String::from).collect();
        formatter.pad(&ids.join(","))
    }
}

impl FromStr for Set {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        match names::look_up(text, &set_spellings()) {
            Ok(set) => Ok(set),
            Err(unknown) => Self::from_card_names(text).ok_or(unknown),
        }
    }
}

fn set_spellings() -> Vec<Spelling<Set>> {
    let mut spellings = Vec::new();
    for set in Set::all() {
        let Some((english, japanese)) = set.names() else { continue };
        let with_digit = english.replace("II", "2");
        for name in [english, japanese, &with_digit] {
            spellings.push(Spelling::new(name, set));
        }
    }
    spellings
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
    /// The variant in which judgement comes as soon as the Dukes run out.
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
        if !Self::PLAYERS.contains(&players) {
            return Err(PlayerCountError(players));
        }
        Ok(Self { players, ..Self::default() })
    }

    /// The same setup with another set.
    pub fn with_set(self, set: Set) -> Self {
        Self { set, ..self }
    }

    /// With this on, judgement comes when the Dukes run out, and does not wait for the Senators
    /// and the Royal Maids.
    pub fn with_dukes_only(self, dukes_only: bool) -> Self {
        Self { dukes_only, ..self }
    }
}

/// The default is a game for two players with the default set.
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
