//! The kinds of card.

use serde::{Deserialize, Serialize};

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
    /// Every kind, [`Card::Stop`] included, at the index that `card as usize` gives.
    pub(crate) const KINDS: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// The 46 kinds that are in the game.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::KINDS.iter().copied().filter(|&card| card != Self::Stop)
    }
}
