//! The numbers and types printed on the cards, read from `assets/crown/cards.txt` on first use.

use std::str::FromStr;
use std::sync::LazyLock;

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{Card, CardSet};

/// The part of the box that a card belongs to.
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

/// One row of the table of cards.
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
    /// The facts of each card, indexed by [`Card`].
    cards: Vec<Facts>,
    /// The cards of each type, indexed by [`Type`].
    by_type: Vec<CardSet>,
}

static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(Catalogue::read);

impl Catalogue {
    fn read() -> Self {
        let table = include_str!("../../assets/crown/cards.txt");
        let cards: Vec<Facts> = rows(table).map(Facts::from_row).collect();
        let mut by_type = vec![CardSet::EMPTY; Type::VARIANTS.len()];
        for (&card, facts) in Card::KINDS.iter().zip(&cards) {
            for &kind in &facts.types {
                by_type[kind as usize].insert(card);
            }
        }
        Self { cards, by_type }
    }
}

impl Facts {
    fn from_row(row: [&'static str; 9]) -> Self {
        let [english, japanese, group, cost, links, coins, points, copies, types] = row;
        Self {
            english,
            japanese,
            group: parse_cell(group),
            cost: parse_cell(cost),
            links: if links == "-" { None } else { Some(parse_cell(links)) },
            coins: parse_cell(coins),
            points: parse_cell(points),
            copies: parse_cell(copies),
            types: types.split(' ').map(parse_cell).collect(),
        }
    }
}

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

    /// How many copies of it the box holds.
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

    /// Whether it may be kept on a territory.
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

/// The rows of an embedded table whose cells have bars between them.
pub fn rows<const N: usize>(table: &'static str) -> impl Iterator<Item = [&'static str; N]> {
    table.lines().filter(|line| !line.starts_with('#')).map(cells)
}

fn cells<const N: usize>(line: &str) -> [&str; N] {
    let cells: Vec<&str> = line.split('|').map(str::trim).collect();
    cells.try_into().expect("the tests read every embedded table")
}

/// Reads one cell of an embedded table. A mistake there is a bug, so it panics.
pub fn parse_cell<T: FromStr>(text: &str) -> T {
    text.parse().unwrap_or_else(|_| panic!("{text:?} in an embedded table"))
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
