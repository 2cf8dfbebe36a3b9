use serde::{Deserialize, Serialize};

use super::facts::{self, Facts, Group, Type};

/// A kind of card. `Display` gives its id, such as `farming-village`, and `FromStr` takes the id,
/// the English name or the Japanese one.
///
/// [`Card::Stop`] is not in the game. It has no link and no effect, and is for trying out chains.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::VariantArray,
)]
#[serde(into = "String", try_from = "String")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it, and the facts are in assets/crown/cards.txt")]
pub enum Card {
    FarmingVillage,
    City,
    LargeCity,
    ApprenticeMaid,
    RoyalMaid,
    Senator,
    Duke,
    Curse,
    ImperialCapital,
    ImperialCrown,
    Rampart,
    Contribution,
    WishingWell,
    Scout,
    PostHorse,
    TradingShip,
    BuriedTreasure,
    GovernmentContractor,
    DraftNotice,
    SlashAndBurnFarming,
    BatteringRam,
    Bribery,
    Refuge,
    MagicTalisman,
    InfantryBattalion,
    Library,
    EvictedMonster,
    CityDevelopment,
    Moneylender,
    GlamourWitch,
    Shinobi,
    StargazingWitch,
    SupplyUnit,
    Adventurer,
    CurseWitch,
    RoyalGuard,
    Bank,
    ImperialEstate,
    Alchemist,
    GossipyDuchess,
    Lulunasaika,
    Laolily,
    KlamKlam,
    Bergamotte,
    Flammaria,
    LainAndShion,
    Stop,
}

impl Card {
    pub(crate) const KINDS: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// The 46 kinds that are in the game.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::KINDS.iter().copied().filter(|&card| card != Self::Stop)
    }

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

    pub(crate) fn is_keepable(self) -> bool {
        self.is(Type::Action) && !matches!(self, Self::Refuge | Self::MagicTalisman)
    }

    pub(super) fn facts(self) -> &'static Facts {
        facts::of(self)
    }
}
