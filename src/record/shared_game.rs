//! What two friends must agree on: the moves, the choices of the opening, and how it ended.

use super::swap2::{Swap2, SwapChoice};
use crate::boards::{Game, Outcome, Player, Spot};

/// How a game ended before the board had decided it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EarlyEnd {
    Resigned(Player),
    OutOfTime(Player),
    AgreedDraw,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SharedGame {
    pub game: Game,
    pub swap2: Option<Swap2>,
    pub ending: Option<EarlyEnd>,
}

/// The player who opened the game or the other one. Unlike a colour, Swap2 does not change it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    First,
    Second,
}

/// One thing that was done in a game, and by whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub seat: Seat,
    deed: Deed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Deed {
    Place(Spot),
    Choose(SwapChoice),
}

impl EarlyEnd {
    pub fn loser(self) -> Option<Player> {
        match self {
            Self::Resigned(loser) | Self::OutOfTime(loser) => Some(loser),
            Self::AgreedDraw => None,
        }
    }

    pub fn outcome(self) -> Outcome {
        self.loser().map_or(Outcome::Drawn, |loser| Outcome::Won(loser.opponent()))
    }
}

impl Seat {
    pub fn other(self) -> Self {
        if self == Self::First { Self::Second } else { Self::First }
    }
}

impl SharedGame {
    pub fn is_over(&self) -> bool {
        self.ending.is_some() || self.game.position().outcome().is_some()
    }

    fn is_swapped(&self) -> bool {
        matches!(self.swap2, Some(Swap2::Settled { is_swapped: true, .. }))
    }

    pub fn seat_of(&self, colour: Player) -> Seat {
        if colour == self.colour_of(Seat::First) { Seat::First } else { Seat::Second }
    }

    pub fn colour_of(&self, seat: Seat) -> Player {
        let first = if self.is_swapped() { Player::O } else { Player::X };
        match seat {
            Seat::First => first,
            Seat::Second => first.opponent(),
        }
    }

    /// Who is to act, or would be if the game went on.
    pub fn actor(&self) -> Seat {
        self.seat_of(Swap2::actor_in(self.swap2, self.game.moves().len()))
    }

    /// How many stones belong to the opening, in which the players do not take turns.
    fn opening_stones(&self) -> usize {
        self.swap2.map_or(0, Swap2::stones)
    }

    /// Who placed the stone that came after `ply` others.
    fn placer(&self, ply: usize) -> Seat {
        if ply >= self.opening_stones() {
            self.seat_of(Player::at_ply(ply))
        } else if ply < Swap2::Offer.stones() {
            Seat::First
        } else {
            Seat::Second
        }
    }

    /// All that has been done, in order.
    pub fn steps(&self) -> Vec<Step> {
        let mut steps = Vec::new();
        for (ply, &spot) in self.game.moves().iter().enumerate() {
            steps.push(Step { seat: self.placer(ply), deed: Deed::Place(spot) });
        }
        // The later choice goes in first, while the stones' numbers are still their places.
        if let Some(Swap2::Settled { stones, .. }) = self.swap2 {
            let seat = self.placer(stones - 1).other();
            let choice = SwapChoice::Colour(self.colour_of(seat));
            steps.insert(stones, Step { seat, deed: Deed::Choose(choice) });
        }
        if self.opening_stones() == Swap2::CounterOffer.stones() {
            let two_more = Step { seat: Seat::Second, deed: Deed::Choose(SwapChoice::TwoMore) };
            steps.insert(Swap2::Offer.stones(), two_more);
        }
        steps
    }

    /// The steps that lead from `earlier` to this, if any do. How either ended makes no difference.
    pub fn steps_since(&self, earlier: &Self) -> Option<Vec<Step>> {
        let is_alike = self.game.rules() == earlier.game.rules()
            && self.swap2.is_some() == earlier.swap2.is_some();
        if !is_alike {
            return None;
        }
        self.steps().strip_prefix(earlier.steps().as_slice()).map(Vec::from)
    }

    /// The ending of `other`, in the colours that the players have here.
    pub fn ending_as_in(&self, other: &Self) -> Option<EarlyEnd> {
        let here = |colour| self.colour_of(other.seat_of(colour));
        other.ending.map(|ending| match ending {
            EarlyEnd::Resigned(loser) => EarlyEnd::Resigned(here(loser)),
            EarlyEnd::OutOfTime(loser) => EarlyEnd::OutOfTime(here(loser)),
            EarlyEnd::AgreedDraw => ending,
        })
    }

    /// The game before this seat's last move. Nothing of the opening can be taken back.
    pub fn before_last_move(&self, seat: Seat) -> Option<Self> {
        let mut plies = self.opening_stones()..self.game.moves().len();
        let ply = plies.rfind(|&ply| Player::at_ply(ply) == self.colour_of(seat))?;
        let mut before = self.clone();
        before.game.rewind(ply);
        Some(before)
    }
}
