//! What each card does, as data.
//!
//! Playing a card puts its steps on the table's pending stack, and `table/resolve.rs` takes them
//! off one by one. Because steps are plain values and not closures, a card can stop halfway to
//! ask a question, and the game can be cloned or saved right there.

use super::{Card, Question, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// Gain the coins printed on this card.
    Coins(Card),
    Draw(u8),
    /// Wait for an answer.
    Ask(Question),
    /// Start an effect that lasts for the rest of the turn.
    Grant(TurnEffect),
    /// Let each opponent show defenses against this card.
    OfferDefense(Card),
    EachOpponent(OpponentEffect),
    /// Apply an effect to this one opponent.
    Strike(Seat, OpponentEffect),
    TakeCurse,
    TakeFaceUpRun,
    RevealEveryTop,
    DigUpTreasure,
    LookAtTop,
    CollectInterest,
    CleanUp,
    /// Seat the players by the opening hands that they have chosen.
    TakeSeats,
}

/// An effect that lasts for the rest of the turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TurnEffect {
    RichVillages,
    Bribes,
    Delivery,
    Resupply,
    Loan,
}

/// What a card does to one opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum OpponentEffect {
    DiscardKept,
    DiscardTerritory,
    DiscardDearCard,
    Charm,
    CurseUnderDeck,
    CurseToDiscard,
    SiftTop,
    Gossip,
}

/// A card's effect, top line first. Its printed coins come before these, and defenses against an
/// attack before that.
pub fn effect(card: Card) -> &'static [Step] {
    use Step::*;
    match card {
        Card::Alchemist => &[Draw(2)],
        Card::PostHorse => &[Draw(1)],
        Card::SupplyUnit => &[Draw(1), Grant(TurnEffect::Resupply)],
        Card::StargazingWitch => &[
            LookAtTop,
            Ask(Question::GazeDiscard),
            Ask(Question::GazeReturn { returned: 0 }),
            Draw(1),
        ],
        Card::Refuge => &[TakeFaceUpRun],

        Card::Bank => &[CollectInterest],
        Card::Moneylender => &[Grant(TurnEffect::Loan)],
        Card::SlashAndBurnFarming => &[TakeCurse, Grant(TurnEffect::RichVillages)],
        Card::GovernmentContractor => &[Grant(TurnEffect::Delivery)],
        Card::Bribery => &[Grant(TurnEffect::Bribes)],
        Card::BuriedTreasure => &[DigUpTreasure],

        Card::TradingShip => &[Ask(Question::Trade)],
        Card::Contribution => &[Ask(Question::Contribute)],
        Card::WishingWell => &[Ask(Question::Wish { discarded: 0 })],
        Card::DraftNotice => &[Ask(Question::Draft)],
        Card::MagicTalisman => &[Ask(Question::Pawn)],
        Card::Library => &[Ask(Question::Shelve { shelved: 0 })],
        Card::CityDevelopment => &[Ask(Question::Develop)],
        Card::Shinobi => &[Ask(Question::Imitate)],
        Card::Adventurer => &[Ask(Question::Venture)],

        Card::Scout => &[RevealEveryTop],
        Card::BatteringRam => &[Draw(1), EachOpponent(OpponentEffect::DiscardKept)],
        Card::InfantryBattalion => &[EachOpponent(OpponentEffect::DiscardTerritory)],
        Card::EvictedMonster => &[Draw(1), EachOpponent(OpponentEffect::DiscardDearCard)],
        Card::GlamourWitch => &[Draw(1), EachOpponent(OpponentEffect::Charm), Ask(Question::Charm)],
        Card::CurseWitch => {
            &[Ask(Question::Sacrifice), EachOpponent(OpponentEffect::CurseUnderDeck)]
        }
        Card::RoyalGuard => &[EachOpponent(OpponentEffect::SiftTop)],

        // Territories and Rampart give only their coins, and Stop gives nothing at all.
        _ => &[],
    }
}
