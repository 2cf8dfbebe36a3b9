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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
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
        if (colour == Player::X) != self.is_swapped() { Seat::First } else { Seat::Second }
    }

    pub fn colour_of(&self, seat: Seat) -> Player {
        if self.seat_of(Player::X) == seat { Player::X } else { Player::O }
    }

    /// Who is to act, or would be if the game went on.
    pub fn actor(&self) -> Seat {
        let ply = self.game.moves().len();
        self.seat_of(self.swap2.and_then(|swap2| swap2.actor(ply)).unwrap_or(Player::at_ply(ply)))
    }

    /// All that has been done, and by whom.
    pub fn steps(&self) -> Vec<(Seat, Step)> {
        let opening = self.swap2.map_or(0, Swap2::stones);
        let placer = |ply| match ply {
            _ if ply >= opening => self.seat_of(Player::at_ply(ply)),
            ..3 => Seat::First,
            _ => Seat::Second,
        };
        let mut steps = Vec::from_iter(
            (0..).zip(self.game.moves()).map(|(ply, &spot)| (placer(ply), Step::Place(spot))),
        );
        if let Some(Swap2::Settled { stones, .. }) = self.swap2 {
            let chooser = placer(stones - 1).other();
            steps.insert(
                stones,
                (chooser, Step::Choose(SwapChoice::Colour(self.colour_of(chooser)))),
            );
        }
        if opening == Swap2::CounterOffer.stones() {
            steps.insert(Swap2::Offer.stones(), (Seat::Second, Step::Choose(SwapChoice::TwoMore)));
        }
        steps
    }

    /// The steps that lead from `earlier` to this, if any do. How either ended makes no difference.
    pub fn steps_since(&self, earlier: &Self) -> Option<Vec<(Seat, Step)>> {
        let is_alike = self.game.rules() == earlier.game.rules()
            && self.swap2.is_some() == earlier.swap2.is_some();
        self.steps().strip_prefix(&earlier.steps()[..]).filter(|_| is_alike).map(Vec::from)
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
        let mut plies = self.swap2.map_or(0, Swap2::stones)..self.game.moves().len();
        let ply = plies.rfind(|&ply| Player::at_ply(ply) == self.colour_of(seat))?;
        let mut before = self.clone();
        before.game.rewind(ply);
        Some(before)
    }
}
