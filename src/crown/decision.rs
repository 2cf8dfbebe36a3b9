//! What the game asks, what can be answered, and why an answer can be refused.

use serde::{Deserialize, Serialize};

use super::Card;

/// A place at the table. Seat 0 has the first turn, and play goes in order of number.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Seat(pub(crate) u8);

impl Seat {
    /// The seat's number, from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// What a seat is being asked. Unless it says otherwise, the answer is [`Answer::Pick`], or
/// [`Answer::Done`] where the rules allow declining or stopping.
///
/// A choice of several cards, or of their order, is asked one card at a time. A question with
/// only one legal answer is never asked, except [`Question::Turn`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's text covers its fields")]
pub enum Question {
    /// What to do next in one's own turn. Buying, backing or setting ends the main phase.
    Turn,

    /// Trading Ship: [`Answer::Draw`] or [`Answer::Coins`].
    Trade,
    /// Contribution: a card in hand to banish for a coin.
    Contribute,
    /// Wishing Well: another card in hand to discard and replace.
    Wish { discarded: u8 },
    /// Draft Notice: a discarded card to put on top of the deck for a coin.
    Draft,
    /// Magic Talisman: a card in hand to discard for a coin.
    Pawn,
    /// Library: a discarded card to put under the deck, or at first [`Answer::Draw`].
    Shelve { shelved: u8 },
    /// City Development: a territory in hand to trade up.
    Develop,
    /// Shinobi: a discarded action to copy.
    Imitate,
    /// Adventurer: a card in hand to banish for a coin, to acquire a dearer one.
    Venture,
    /// Adventurer: the market card to acquire.
    Discover { max_cost: u32 },
    /// Stargazing Witch: one of the cards looked at to discard.
    GazeDiscard,
    /// Stargazing Witch: the next card to put back, from the top down.
    GazeReturn { returned: u8 },
    /// Buried Treasure: pick the card to acquire it, or else it is banished.
    Treasure(Card),
    /// Government Contractor: pick the card just bought to put it under the deck.
    Deliver(Card),
    /// Supply Unit: a played action to put on top of the deck.
    Resupply,

    /// Scout: pick the card on top of this seat's deck to discard it.
    Scout(Seat),
    /// Battering Ram: the kept card that this seat discards.
    Ram(Seat),
    /// Glamour Witch: a market card, named like one just discarded, to acquire.
    Charm,
    /// Curse Witch: the card in hand to banish.
    Sacrifice,
    /// Royal Guard: which of the `revealed` cards stays on top of the deck of `target`.
    Guard { target: Seat, revealed: u8 },
    /// Gossipy Duchess: the card that this seat discards from their domain.
    Gossip(Seat),

    /// Laolily: whether to acquire another Royal Maid.
    Maids { left: u8 },
    /// Flammaria: a market card that costs 5 or less to acquire.
    Recruit { left: u8 },
    /// Bergamotte: the card in hand to discard.
    Study,
    /// Bergamotte: the discarded action to take into hand.
    Fetch,

    /// Asks `seat`, out of turn, for a defense to show against `attack`.
    Defend { seat: Seat, attack: Card, refuge_shown: bool },
    /// Refuge: asks this seat, out of turn, for a card in hand to put on top of the deck.
    Shelter(Seat),
    /// Infantry Battalion: asks this seat, out of turn, for a territory to discard.
    Surrender(Seat),
    /// Evicted Monster: asks this seat, out of turn, for a card of cost 5 or more to discard.
    Flee(Seat),

    /// Asks this seat, before a game with chosen hands, whether to hold another Apprentice Maid in
    /// place of a Farming Village.
    OpeningHand(Seat),
}

/// An answer to a [`Question`]. Identical cards are one answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Answer {
    /// Play a card from hand on an open link.
    Play(Card),
    /// Put an action from hand on a territory in the domain.
    Keep(Card),
    /// Take a kept card back into hand.
    Recall(Card),
    /// Use the ability of Bergamotte, the Twins or an Imperial Estate in the domain, or of a
    /// Curse Witch in hand.
    Use(Card),
    /// Buy from the market.
    Buy(Card),
    /// Buy an opponent's card, after playing Bribery.
    Bribe(Seat, Place, Card),
    /// Back a princess.
    Back(Card),
    /// Move a succession card from hand to the domain.
    Set(Card),
    /// Choose a card for an effect.
    Pick(Card),
    /// Choose an effect's cards.
    Draw,
    /// Choose an effect's coins.
    Coins,
    /// Decline, stop choosing, or end the turn.
    Done,
}

impl Answer {
    /// The name of the variant, such as `play`.
    pub(crate) fn verb(self) -> &'static str {
        self.into()
    }

    /// The card that the answer is about.
    pub fn card(self) -> Option<Card> {
        match self {
            Self::Play(card)
            | Self::Keep(card)
            | Self::Recall(card)
            | Self::Use(card)
            | Self::Buy(card)
            | Self::Bribe(_, _, card)
            | Self::Back(card)
            | Self::Set(card)
            | Self::Pick(card) => Some(card),
            Self::Draw | Self::Coins | Self::Done => None,
        }
    }
}

/// Where Bribery finds an opponent's card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    /// The card is in the discard pile.
    Discard,
    /// The card lies face up on top of the deck.
    DeckTop,
    /// The card is kept on a territory.
    Kept,
}

/// Why an answer was refused. A refused answer changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message says it")]
pub enum Illegal {
    #[error("the game is over")]
    GameOver,
    #[error("that is not one of the choices")]
    NotOffered,
    #[error("{0} is not in the hand")]
    NotInHand(Card),
    #[error("{0} is not an action or a territory")]
    NotPlayable(Card),
    #[error("no link is open")]
    NoLink,
    #[error("the main phase is over")]
    MainPhaseOver,
    #[error("a turn is for one of buying, backing and setting")]
    OtherSecondPhase,
    #[error("it costs {price}, and there are {coins} coins")]
    TooDear { price: u32, coins: u32 },
    #[error("{0} is not on sale")]
    NotOnSale(Card),
    #[error("that needs a princess")]
    NoPrincess,
    #[error("a princess has been backed already")]
    HasPrincess,
    #[error("{0} is not a succession card")]
    NotSuccession(Card),
    #[error("{0} cannot be kept")]
    NotKeepable(Card),
    #[error("no free territory costs as much as {0}")]
    NoRoom(Card),
    #[error("the ability of {0} cannot be used now")]
    AbilitySpent(Card),
}
