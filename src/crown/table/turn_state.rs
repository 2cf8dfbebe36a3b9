//! What the table remembers about the turn in progress.

use crate::crown::field::DeckCard;
use crate::crown::{CardSet, Chain, Seat};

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
    pub is_extra: bool,
    pub has_extra_coming: bool,
    pub has_studied: bool,
    pub estates_used: u8,
    /// The kinds kept this turn, which a bot is not offered to recall.
    pub just_kept: CardSet,
    pub has_rich_villages: bool,
    pub may_bribe: bool,
    pub has_delivery: bool,
    pub resupplies: u8,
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
