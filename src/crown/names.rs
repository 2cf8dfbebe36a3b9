//! The names of cards and sets, read as people type them.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use super::{Card, Group};
use crate::decode::narrow;

/// Longer text is no name, and is cut so that comparing it stays quick.
const LONGEST_NAME: usize = 64;

/// Short names and other spellings that are accepted, but never shown.
const OTHER_NAMES: [(&str, Card); 4] = [
    ("farm", Card::FarmingVillage),
    ("農園", Card::FarmingVillage),
    ("錬金術士", Card::Alchemist),
    ("twins", Card::LainAndShion),
];

/// Text that names no card or set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown name; did you mean '{nearest}'?")]
pub struct UnknownName {
    nearest: String,
}

impl UnknownName {
    /// The id whose name is most like the text.
    pub fn nearest(&self) -> &str {
        &self.nearest
    }
}

impl Card {
    /// The name to show, which for a princess leaves out her title.
    pub(crate) fn name(self, in_japanese: bool) -> &'static str {
        let full_name = self.full_name(in_japanese);
        if self.group() != Group::Princess {
            return full_name;
        }
        let words_in_title = if in_japanese {
            1
        } else if self == Self::KlamKlam {
            3
        } else {
            2
        };
        full_name.splitn(words_in_title + 1, ' ').last().unwrap_or_default()
    }

    pub(crate) fn full_name(self, in_japanese: bool) -> &'static str {
        if in_japanese { self.facts().japanese } else { self.facts().english }
    }
}

impl fmt::Display for Card {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&id(self.facts().english))
    }
}

impl FromStr for Card {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        static SPELLINGS: LazyLock<Vec<Spelling<Card>>> = LazyLock::new(card_spellings);
        look_up(text, &SPELLINGS)
    }
}

fn card_spellings() -> Vec<Spelling<Card>> {
    let mut spellings = Vec::new();
    for &card in Card::KINDS {
        let facts = card.facts();
        for name in [facts.english, facts.japanese, card.name(false), card.name(true)] {
            spellings.push(Spelling::new(name, card));
        }
    }
    for (name, card) in OTHER_NAMES {
        spellings.push(Spelling::new(name, card));
    }
    spellings
}

impl From<Card> for String {
    fn from(card: Card) -> Self {
        card.to_string()
    }
}

impl TryFrom<String> for Card {
    type Error = UnknownName;

    fn try_from(text: String) -> Result<Self, UnknownName> {
        text.parse()
    }
}

/// An English name as an id, such as `farming-village`.
pub(super) fn id(english: &str) -> String {
    english.to_lowercase().replace(' ', "-")
}

/// A name without what people vary: case, width, spaces and hyphens.
fn key(name: &str) -> String {
    let letters = name.chars().map(narrow).filter(|letter| letter.is_alphanumeric());
    letters.take(LONGEST_NAME).flat_map(char::to_lowercase).collect()
}

/// One way to write the name of a card or a set.
pub(super) struct Spelling<T> {
    key: String,
    meaning: T,
}

impl<T> Spelling<T> {
    pub(super) fn new(name: &str, meaning: T) -> Self {
        Self { key: key(name), meaning }
    }

    /// How much the typed key looks like this one. A part of a name, such as `ship`, is nearer to
    /// it than any misspelling.
    fn likeness(&self, typed: &str) -> f64 {
        let bonus_for_part = if self.key.contains(typed) { 1.0 } else { 0.0 };
        let similarity = strsim::normalized_damerau_levenshtein(typed, &self.key)
            + strsim::jaro_winkler(typed, &self.key);
        bonus_for_part + similarity
    }
}

/// What the text names, or else an error that suggests the nearest name.
pub(super) fn look_up<T: Copy + fmt::Display>(
    text: &str,
    spellings: &[Spelling<T>],
) -> Result<T, UnknownName> {
    let typed = key(text);
    if let Some(found) = spellings.iter().find(|spelling| spelling.key == typed) {
        return Ok(found.meaning);
    }
    let nearest = spellings.iter().max_by(|a, b| a.likeness(&typed).total_cmp(&b.likeness(&typed)));
    let nearest = nearest.map(|spelling| spelling.meaning.to_string()).unwrap_or_default();
    Err(UnknownName { nearest })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_of_every_card_leads_back_to_it() {
        for &card in Card::KINDS {
            let id = card.to_string();
            for name in [&id, card.name(false), card.name(true), card.full_name(true)] {
                assert_eq!(name.parse(), Ok(card), "{name}");
            }
        }
        let names = ["FARM", "Farming  Village", "farming_village", "ｆａｒｍ", "農園", "農村"];
        for name in names {
            assert_eq!(name.parse(), Ok(Card::FarmingVillage), "{name}");
        }
    }

    #[test]
    fn a_misspelling_gets_a_suggestion() {
        for (text, meant) in [
            ("alchemst", "alchemist"),
            ("ship", "trading-ship"),
            ("交易舟", "trading-ship"),
            ("fram", "farming-village"),
        ] {
            assert_eq!(text.parse::<Card>().unwrap_err().nearest(), meant);
        }
    }
}
