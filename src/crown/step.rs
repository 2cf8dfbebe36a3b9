//! What each card does, as data.
//!
//! Playing a card puts its steps on the table's pending stack, and `table/resolve.rs` takes them
//! off one by one. Because steps are plain values and not closures, a card can stop halfway to
//! ask a question, and the game can be cloned or saved right there.

use super::{Card, Question, Seat};

/// The cards that a Trading Ship draws, if its player chooses cards.
pub const TRADE_DRAWS: u8 = 2;
/// The least that a card must cost for a Curse Witch to banish it.
pub const SACRIFICE_COST: u32 = 2;
/// The least that a card must cost for an Evicted Monster to make its owner discard it.
pub const FLEE_COST: u32 = 5;
/// The most that a card may cost for Flammaria to acquire it.
pub const RECRUIT_COST: u32 = 5;
/// What Contribution, Draft Notice and Adventurer charge for each card that they move.
pub const FEE: u32 = 1;
/// How much dearer the Adventurer's find may be than what was given up.
pub const VENTURE_GAIN: u32 = 2;
/// Attacks on the hand spare anyone who holds fewer cards than this.
pub const FULL_HAND: usize = 5;

/// One part of an effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// Gain the coins printed on this card.
    Coins(Card),
    /// Draw so many cards.
    Draw(u8),
    /// Wait for an answer.
    Ask(Question),
    /// Start an effect that lasts for the rest of the turn.
    Grant(TurnEffect),
    /// Let each opponent show defenses against this card.
    OfferDefense(Card),
    /// Apply an effect to each opponent, clockwise.
    EachOpponent(OpponentEffect),
    /// Apply an effect to this one opponent.
    Strike(Seat, OpponentEffect),
    /// Acquire a Curse.
    TakeCurse,
    /// Take cards from the top of the deck into hand, for as long as they lie face up.
    TakeFaceUpRun,
    /// Reveal the top card of every deck, and offer to discard each.
    RevealEveryTop,
    /// Reveal the bottom card of the supply, and offer to acquire it.
    DigUpTreasure,
    /// Look at the top card of the deck, and at one more for each action played earlier.
    LookAtTop,
    /// Gain a coin, and one more for each City, Large City and Bank played earlier.
    CollectInterest,
    /// Discard, draw a new hand, refill the market and pass the turn on.
    CleanUp,
    /// Seat the players by the opening hands that they have chosen.
    TakeSeats,
}

/// An effect that lasts for the rest of the turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TurnEffect {
    /// Farming Villages give two coins.
    RichVillages,
    /// Opponents' cards can be bought.
    Bribes,
    /// Each card bought may go under the deck.
    Delivery,
    /// When the turn ends, a played action may go on top of the deck.
    Resupply,
    /// When the turn ends, the player falls into debt.
    Loan,
}

/// What a card does to one opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum OpponentEffect {
    /// The opponent discards a kept card of the attacker's choice.
    DiscardKept,
    /// The opponent discards a territory from a full hand.
    DiscardTerritory,
    /// The opponent discards a card that costs [`FLEE_COST`] or more from a full hand.
    DiscardDearCard,
    /// The opponent reveals the top of the deck, and discards all but territories and Curses.
    Charm,
    /// A Curse goes under the opponent's deck.
    CurseUnderDeck,
    /// A Curse goes to the opponent's discard pile.
    CurseToDiscard,
    /// The opponent reveals the top of the deck, and discards all but the attacker's choice.
    SiftTop,
    /// The opponent discards a Royal Maid, a Senator or a Duke from the domain.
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
