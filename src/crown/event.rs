//! What the game reports. An event never names a hidden card, so every seat may see them all.

use serde::{Deserialize, Serialize};

use super::{Card, Seat};

/// Something that happened.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Event {
    /// This seat's turn began.
    TurnBegan(Seat),
    /// This seat's extra turn, from the Twins, began.
    ExtraTurnBegan(Seat),
    /// Something was done with a card of this seat's.
    Did(Seat, Deed, Card),
    /// This seat drew so many cards.
    Drew(Seat, u8),
    /// This seat looked at so many cards of their deck.
    Looked(Seat, u8),
    /// This seat shuffled their discard pile in under their deck.
    Shuffled(Seat),
    /// This seat gained so many coins, after any debt.
    Gained(Seat, u32),
    /// This seat had nothing to give up to an attack, and showed this hand to prove it.
    ShowedHand(Seat, Vec<Card>),
    /// A card came from the supply into the market.
    Stocked(Card),
    /// This seat reached 20 points and declared a coronation.
    Declared(Seat),
    /// This seat dropped under 20 points, which cancels their coronation.
    Cancelled(Seat),
    /// Overtime began. Those who had not declared are out.
    Overtime,
    /// The game ended.
    Ended,
}

impl Event {
    /// The seat that this event names, if it names one.
    pub(crate) fn seat(&self) -> Option<Seat> {
        match *self {
            Self::TurnBegan(seat)
            | Self::ExtraTurnBegan(seat)
            | Self::Did(seat, ..)
            | Self::Drew(seat, _)
            | Self::Looked(seat, _)
            | Self::Shuffled(seat)
            | Self::Gained(seat, _)
            | Self::ShowedHand(seat, _)
            | Self::Declared(seat)
            | Self::Cancelled(seat) => Some(seat),
            Self::Stocked(_) | Self::Overtime | Self::Ended => None,
        }
    }

    /// Whose turn this event begins.
    pub(crate) fn turn_of(&self) -> Option<Seat> {
        match *self {
            Self::TurnBegan(seat) | Self::ExtraTurnBegan(seat) => Some(seat),
            _ => None,
        }
    }
}

/// What was done with a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it")]
pub enum Deed {
    Played,
    Imitated,
    Kept,
    Recalled,
    Used,
    Bought,
    LostToBribe,
    Acquired,
    Backed,
    Set,
    Discarded,
    Banished,
    Revealed,
    Defended,
    PutOnDeck,
    PutUnderDeck,
    TookIntoHand,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Ending {
    /// The winner, or `None` after a judgement with the highest points equal.
    pub winner: Option<Seat>,
    /// The rule that ended the game.
    pub by: Victory,
}

/// The three ways for a game to end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Victory {
    /// Nobody answered a declaration within a round.
    Coronation,
    /// A contender reached 30 points.
    Overtime,
    /// The succession cards ran out.
    Judgement,
}
