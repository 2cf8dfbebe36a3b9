//! The Swap2 opening, in which one player offers three stones and the other picks a colour.
//!
//! Until the colours are settled, X stands for the first player and O for the second.

use crate::tictactoe::Player;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Swap2 {
    /// The first player places three stones, and the second chooses.
    Offer,
    /// The second has chosen to add two stones, and the first chooses.
    CounterOffer,
    /// The colours were chosen with this many stones on the board.
    Settled(usize),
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
            Self::Settled(stones) => stones,
        }
    }

    /// Who is to act after so many stones, unless the colours are settled.
    pub fn actor(self, ply: usize) -> Option<Player> {
        let placer = match self {
            Self::Offer => Player::X,
            Self::CounterOffer => Player::O,
            Self::Settled(_) => return None,
        };
        Some(if ply < self.stones() { placer } else { placer.opponent() })
    }

    /// None while stones are still to be placed.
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
