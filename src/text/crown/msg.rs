use strum::{IntoStaticStr, VariantArray};

/// The name of each message in the card game's locale files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum CrownMsg {
    // Cards
    CardText,
    CardType,
    CardCost,
    CardLinks,
    CardCoins,
    CardPoints,
    CardsHeadings,

    // Events
    Deed,
    Drew,
    Looked,
    Shuffled,
    ShowedHand,
    Declared,
    Cancelled,
    BySomeone,

    // Refusals
    Illegal,

    // Chains
    OpenLink,
    Opponent,
    Chose,
    ChoiceWord,
    ChainTotals,
    NotPlayed,
    AddsNothing,
    PileLine,
    Empty,

    // Simulations
    Simulated,
    RatesHeadings,
    LengthsHeading,
}
