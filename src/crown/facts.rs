//! The numbers and types printed on the cards, read from `assets/crown/cards.txt` on first use.

use std::str::FromStr;
use std::sync::LazyLock;

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{Card, CardSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Group {
    Basic,
    Rare,
    Common,
    Princess,
    Practice,
}

/// A card's types and subtypes. Of the subtypes, only `Military` matters to a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "kebab-case")]
pub enum Type {
    Princess,
    Territory,
    Action,
    Attack,
    Defense,
    Succession,
    Calamity,
    Military,
    Magic,
    Plot,
    Merchant,
    Maid,
}

pub struct Facts {
    pub english: &'static str,
    pub japanese: &'static str,
    pub group: Group,
    pub cost: u32,
    pub links: Option<u32>,
    pub coins: u32,
    pub points: i32,
    pub copies: u8,
    pub types: Vec<Type>,
}

struct Catalogue {
    cards: Vec<Facts>,
    by_type: Vec<CardSet>,
}

static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| {
    let cards: Vec<Facts> = rows(include_str!("../../assets/crown/cards.txt")).map(facts).collect();
    let of_type = |kind: &Type| {
        Card::KINDS
            .iter()
            .copied()
            .filter(|&card| cards[card as usize].types.contains(kind))
            .collect()
    };
    Catalogue { by_type: Type::VARIANTS.iter().map(of_type).collect(), cards }
});

impl Card {
    /// The printed cost.
    pub fn cost(self) -> u32 {
        self.facts().cost
    }

    /// How many further plays it permits, or `None` if it cannot be played.
    pub fn links(self) -> Option<u32> {
        self.facts().links
    }

    /// The coins that it always gives when played.
    pub fn coins(self) -> u32 {
        self.facts().coins
    }

    /// The succession points that it is worth in a domain.
    pub fn points(self) -> i32 {
        self.facts().points
    }

    pub(crate) fn group(self) -> Group {
        self.facts().group
    }

    pub(crate) fn copies(self) -> u8 {
        self.facts().copies
    }

    pub(crate) fn is(self, kind: Type) -> bool {
        kind.cards().contains(self)
    }

    pub(crate) fn types(self) -> &'static [Type] {
        &self.facts().types
    }

    /// Whether a card's text that says "Curse" means this one too.
    pub(crate) fn is_curse(self) -> bool {
        self.is(Type::Calamity)
    }

    /// Whether a Bank played later gives a coin for it.
    pub(super) fn earns_interest(self) -> bool {
        matches!(self, Self::City | Self::LargeCity | Self::Bank)
    }

    pub(crate) fn is_keepable(self) -> bool {
        self.is(Type::Action) && !matches!(self, Self::Refuge | Self::MagicTalisman)
    }

    pub(super) fn facts(self) -> &'static Facts {
        &CATALOGUE.cards[self as usize]
    }
}

impl Group {
    pub fn cards(self) -> CardSet {
        Card::all().filter(|card| card.group() == self).collect()
    }
}

impl Type {
    pub fn cards(self) -> CardSet {
        CATALOGUE.by_type[self as usize]
    }
}

/// The rows of an embedded table whose fields have bars between them.
pub fn rows<const N: usize>(table: &'static str) -> impl Iterator<Item = [&'static str; N]> {
    table.lines().filter(|line| !line.starts_with('#')).map(|line| {
        let fields: Vec<&str> = line.split('|').map(str::trim).collect();
        fields.try_into().expect("the tests read every embedded table")
    })
}

pub fn field<T: FromStr>(text: &str) -> T {
    text.parse().unwrap_or_else(|_| panic!("{text:?} in an embedded table"))
}

fn facts(row: [&'static str; 9]) -> Facts {
    let [english, japanese, group, cost, links, coins, points, copies, types] = row;
    Facts {
        english,
        japanese,
        group: field(group),
        cost: field(cost),
        links: (links != "-").then(|| field(links)),
        coins: field(coins),
        points: field(points),
        copies: field(copies),
        types: types.split(' ').map(field).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_is_in_the_order_of_the_enum() {
        for &card in Card::KINDS {
            let name = card.facts().english.replace([' ', '-'], "").to_lowercase();
            assert!(name.ends_with(&format!("{card:?}").to_lowercase()), "{card:?} is {name}");
        }
    }

    #[test]
    fn the_box_holds_300_cards_of_46_kinds() {
        assert_eq!(Card::all().count(), 46);
        assert_eq!(Card::all().map(|card| u32::from(card.copies())).sum::<u32>(), 300);
    }

    #[test]
    fn actions_and_territories_are_what_can_be_played() {
        for card in Card::all() {
            assert_eq!(card.links().is_some(), card.is(Type::Action) || card.is(Type::Territory));
        }
    }
}
