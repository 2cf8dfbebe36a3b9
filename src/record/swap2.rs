//! The Swap2 opening, in which one player offers three stones and the other picks a colour.
//!
//! Until the colours are settled, X stands for the first player and O for the second.

use crate::boards::{Game, Player};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Swap2 {
    /// The first player places three stones, and the second chooses.
    Offer,
    /// The second has chosen to add two stones, and the first chooses.
    CounterOffer,
    Settled {
        /// How many stones were on the board when the colours were chosen.
        stones: usize,
        /// Whether the first player has White.
        is_swapped: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SwapChoice {
    Colour(Player),
    TwoMore,
}

impl Swap2 {
    /// How many stones are on the board when the choice is made.
    pub fn stones(self) -> usize {
        match self {
            Self::Offer => 3,
            Self::CounterOffer => 5,
            Self::Settled { stones, .. } => stones,
        }
    }

    /// Whether a game can be at this stage after so many moves.
    pub fn fits(self, game: &Game) -> bool {
        let plies = match self {
            Self::Offer => 0..=3,
            Self::CounterOffer => 3..=5,
            Self::Settled { stones, .. } => stones..=usize::MAX,
        };
        game.rules().is_five_in_a_row() && plies.contains(&game.moves().len())
    }

    /// Who is to act after so many moves, in a game with or without this opening.
    pub fn actor_in(opening: Option<Self>, ply: usize) -> Player {
        let (placer, stones) = match opening {
            Some(offer @ Self::Offer) => (Player::X, offer.stones()),
            Some(offer @ Self::CounterOffer) => (Player::O, offer.stones()),
            Some(Self::Settled { .. }) | None => return Player::at_ply(ply),
        };
        if ply < stones { placer } else { placer.opponent() }
    }

    /// What there is to choose from, which is nothing while stones are still to be placed.
    pub fn choices(self, ply: usize) -> &'static [SwapChoice] {
        const ALL: &[SwapChoice] =
            &[SwapChoice::Colour(Player::X), SwapChoice::Colour(Player::O), SwapChoice::TwoMore];
        match (self, ply) {
            (Self::Offer, 3) => ALL,
            (Self::CounterOffer, 5) => &ALL[..2],
            _ => &[],
        }
    }
}
