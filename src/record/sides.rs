//! Who plays which side.

use crate::settings::{Marks, Opponent};
use crate::tictactoe::engine::Level;
use crate::tictactoe::{Game, Outcome, Player, Rules};

/// Where a side's moves come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controller {
    /// A person at this keyboard.
    Keyboard,
    Machine(Level),
}

/// The controllers of X and of O.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sides([Controller; 2]);

/// What to call a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    User,
    Machine,
    Person(Player),
    /// Black or White.
    Stones(Player),
    /// The first player or the second, before the colours are settled.
    Seat(Player),
}

impl Sides {
    pub const TWO_PEOPLE: Self = Self([Controller::Keyboard; 2]);

    pub fn new(opponent: Opponent, level: Level, user: Player) -> Self {
        match opponent {
            Opponent::Machine => Self::against_machine(level, user),
            Opponent::Person => Self::TWO_PEOPLE,
        }
    }

    pub fn against_machine(level: Level, user: Player) -> Self {
        let mut controllers = [Controller::Machine(level); 2];
        controllers[user as usize] = Controller::Keyboard;
        Self(controllers)
    }

    pub fn swapped(self) -> Self {
        Self([self.0[1], self.0[0]])
    }

    pub fn controller(self, player: Player) -> Controller {
        self.0[player as usize]
    }

    pub fn is_at_keyboard(self, player: Player) -> bool {
        self.controller(player) == Controller::Keyboard
    }

    /// How many moves had been made before the last one made at this keyboard.
    pub fn last_keyboard_ply(self, game: &Game) -> Option<usize> {
        (0..game.moves().len()).rfind(|&ply| self.is_at_keyboard(Player::at_ply(ply)))
    }

    pub fn who(self, player: Player) -> Who {
        match self.controller(player) {
            Controller::Machine(_) => Who::Machine,
            Controller::Keyboard if self.user() == Some(player) => Who::User,
            Controller::Keyboard => Who::Person(player),
        }
    }

    /// As [`Self::who`], for the full screen, where two people with stones are Black and White.
    pub fn who_on(self, rules: Rules, player: Player) -> Who {
        match self.who(player) {
            Who::Person(player) if rules.has_stones() => Who::Stones(player),
            who => who,
        }
    }

    pub fn winner(self, outcome: Outcome) -> Option<Who> {
        match outcome {
            Outcome::Won(player) => Some(self.who(player)),
            Outcome::Drawn => None,
        }
    }

    /// The side at this keyboard, if there is only one.
    pub fn user(self) -> Option<Player> {
        match Player::BOTH.map(|player| self.is_at_keyboard(player)) {
            [true, false] => Some(Player::X),
            [false, true] => Some(Player::O),
            _ => None,
        }
    }

    /// The machine's level, if it plays.
    pub fn level(self) -> Option<Level> {
        self.0.into_iter().find_map(|controller| match controller {
            Controller::Machine(level) => Some(level),
            Controller::Keyboard => None,
        })
    }

    pub fn opponent(self) -> Opponent {
        if self.level().is_some() { Opponent::Machine } else { Opponent::Person }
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
