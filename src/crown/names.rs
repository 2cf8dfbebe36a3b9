//! The names of cards and sets, read as people type them.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use super::{Card, Group};
use crate::decode::narrow;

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
        let title_words = match (self.group(), in_japanese) {
            (Group::Princess, true) => 1,
            (Group::Princess, false) if self == Self::KlamKlam => 3,
            (Group::Princess, false) => 2,
            _ => 0,
        };
        self.full_name(in_japanese).splitn(title_words + 1, ' ').last().unwrap_or_default()
    }

    pub(crate) fn full_name(self, in_japanese: bool) -> &'static str {
        if in_japanese { self.facts().japanese } else { self.facts().english }
    }
}

impl fmt::Display for Card {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&id(self.full_name(false)))
    }
}

impl FromStr for Card {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        static NAMES: LazyLock<Vec<(String, Card)>> = LazyLock::new(|| {
            let of = |&card: &Card| {
                [card.full_name(false), card.full_name(true), card.name(false), card.name(true)]
                    .map(|name| (name, card))
            };
            Card::KINDS
                .iter()
                .flat_map(of)
                .chain(OTHER_NAMES)
                .map(|(name, card)| (key(name), card))
                .collect()
        });
        look_up(text, &NAMES)
    }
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

pub(super) fn id(english: &str) -> String {
    english.to_lowercase().replace(' ', "-")
}

/// A name without what people vary: case, width, spaces and hyphens. Longer text is no name, and
/// is cut so that comparing it stays quick.
pub(super) fn key(name: &str) -> String {
    let letters = name.chars().map(narrow).filter(|letter| letter.is_alphanumeric());
    letters.take(64).flat_map(char::to_lowercase).collect()
}

pub(super) fn look_up<T: Copy + fmt::Display>(
    text: &str,
    names: &[(String, T)],
) -> Result<T, UnknownName> {
    let text = key(text);
    if let Some(&(_, found)) = names.iter().find(|(name, _)| *name == text) {
        return Ok(found);
    }
    // A part of a name, such as `ship`, is nearer to it than any misspelling.
    let likeness = |name: &str| {
        let shape =
            strsim::normalized_damerau_levenshtein(&text, name) + strsim::jaro_winkler(&text, name);
        f64::from(name.contains(&text)) + shape
    };
    let nearest = names.iter().max_by(|a, b| likeness(&a.0).total_cmp(&likeness(&b.0)));
    Err(UnknownName { nearest: nearest.map(|(_, found)| found.to_string()).unwrap_or_default() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_of_every_card_leads_back_to_it() {
        for &card in Card::KINDS {
            for name in [&card.to_string(), card.name(false), card.name(true), card.full_name(true)]
            {
                assert_eq!(name.parse(), Ok(card), "{name}");
            }
        }
        for name in ["FARM", "Farming  Village", "farming_village", "ｆａｒｍ", "農園", "農村"]
        {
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
