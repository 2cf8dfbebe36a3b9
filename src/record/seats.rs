//! Who plays which side.

use crate::settings::{Marks, Opponent};
use crate::tictactoe::engine::Level;
use crate::tictactoe::{Outcome, Player};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seats {
    Machine { level: Level, user: Player },
    TwoPeople,
}

/// What to call a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    User,
    Machine,
    Person(Player),
}

impl Seats {
    pub fn new(opponent: Opponent, level: Level, user: Player) -> Self {
        match opponent {
            Opponent::Machine => Self::Machine { level, user },
            Opponent::Person => Self::TwoPeople,
        }
    }

    pub fn who(self, player: Player) -> Who {
        match self {
            Self::Machine { user, .. } if player == user => Who::User,
            Self::Machine { .. } => Who::Machine,
            Self::TwoPeople => Who::Person(player),
        }
    }

    pub fn winner(self, outcome: Outcome) -> Option<Who> {
        match outcome {
            Outcome::Won(player) => Some(self.who(player)),
            Outcome::Drawn => None,
        }
    }

    /// The user's side against the machine.
    pub fn user(self) -> Option<Player> {
        match self {
            Self::Machine { user, .. } => Some(user),
            Self::TwoPeople => None,
        }
    }

    pub fn level(self) -> Option<Level> {
        match self {
            Self::Machine { level, .. } => Some(level),
            Self::TwoPeople => None,
        }
    }

    /// The letter that `player` puts on the board.
    pub fn mark(self, player: Player, marks: Marks) -> char {
        match (marks, self.who(player), player) {
            (Marks::Um, Who::User, _) => 'U',
            (Marks::Um, Who::Machine, _) => 'M',
            (_, _, Player::X) => 'X',
            (_, _, Player::O) => 'O',
        }
    }
}
