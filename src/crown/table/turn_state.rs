//! What the table remembers about the turn in progress.

use crate::crown::field::DeckCard;
use crate::crown::{CardSet, Chain, Seat};

/// Cards are played in the main phase. The first purchase or the first card set begins a second
/// phase, in which only more of the same can follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Main,
    Buying,
    Setting,
}

/// The state that is reset when a turn ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub seat: Seat,
    pub phase: Phase,
    pub chain: Chain,
    /// Whether this is an extra turn from the Twins.
    pub is_extra: bool,
    /// Whether the Twins have been used, so that an extra turn follows this one.
    pub has_extra_coming: bool,
    /// Whether Bergamotte's ability has been used.
    pub has_studied: bool,
    /// How many Imperial Estates have sold their point.
    pub estates_used: u8,
    /// The kinds kept this turn, which a bot is not offered to recall.
    pub just_kept: CardSet,
    /// Whether Slash-and-Burn Farming has made Farming Villages give two coins.
    pub has_rich_villages: bool,
    /// Whether Bribery has put the opponents' cards on sale.
    pub may_bribe: bool,
    /// Whether a Government Contractor lets purchases go under the deck.
    pub has_delivery: bool,
    /// How many played actions the Supply Units may put on the deck when the turn ends.
    pub resupplies: u8,
    /// The coins that become a debt when the turn ends.
    pub borrowed: u32,
    /// What the Glamour Witch has just made opponents discard.
    pub charmed: CardSet,
    /// What the Stargazing Witch has lifted off the deck, top first.
    pub looking_at: Vec<DeckCard>,
}

impl Turn {
    pub fn new(seat: Seat) -> Self {
        Self {
            seat,
            phase: Phase::Main,
            chain: Chain::new(),
            is_extra: false,
            has_extra_coming: false,
            has_studied: false,
            estates_used: 0,
            just_kept: CardSet::EMPTY,
            has_rich_villages: false,
            may_bribe: false,
            has_delivery: false,
            resupplies: 0,
            borrowed: 0,
            charmed: CardSet::EMPTY,
            looking_at: Vec::new(),
        }
    }
}
