//! Who plays which side.

use super::name::Name;
use crate::boards::{Game, Level, Outcome, Player, Rules};
use crate::settings::{Marks, Opponent};

/// Where a side's moves come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controller {
    /// A person at this keyboard.
    Keyboard,
    Machine(Level),
    /// A person elsewhere.
    Friend,
}

/// The lists have X first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sides {
    controllers: [Controller; 2],
    pub names: [Option<Name>; 2],
    /// Whether the second of two people at one keyboard has X.
    pub second_has_x: bool,
}

/// What to call a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    User,
    Machine,
    Friend(Option<Name>),
    Named(Player, Name),
    Person(Player),
    /// Black or White.
    Stones(Player),
    /// The first player or the second, before the colours are settled.
    Seat(Player),
}

impl Sides {
    pub const TWO_PEOPLE: Self =
        Self { controllers: [Controller::Keyboard; 2], names: [None; 2], second_has_x: false };

    pub fn against_machine(level: Level, user: Player) -> Self {
        Self::against(Controller::Machine(level), user)
    }

    pub fn with_friend(user: Player) -> Self {
        Self::against(Controller::Friend, user)
    }

    fn against(opponent: Controller, user: Player) -> Self {
        let mut sides = Self::TWO_PEOPLE;
        sides.controllers[user.opponent() as usize] = opponent;
        sides
    }

    /// Each takes the other's colour.
    pub fn swapped(mut self) -> Self {
        self.controllers.reverse();
        self.names.reverse();
        Self { second_has_x: self.user().is_none() && !self.second_has_x, ..self }
    }

    pub fn controller(self, player: Player) -> Controller {
        self.controllers[player as usize]
    }

    /// 0 for the user or the first of two people, and 1 for the other, whatever their colours.
    pub fn person(self, player: Player) -> usize {
        let first = self.user().unwrap_or(if self.second_has_x { Player::O } else { Player::X });
        usize::from(player != first)
    }

    pub fn has_friend(self) -> bool {
        self.controllers.contains(&Controller::Friend)
    }

    /// Whether a person has moved.
    pub fn have_begun(self, game: &Game) -> bool {
        self.last_keyboard_ply(game).is_some() || self.has_friend() && !game.moves().is_empty()
    }

    pub fn is_at_keyboard(self, player: Player) -> bool {
        self.controller(player) == Controller::Keyboard
    }

    /// How many moves had been made before the last one made at this keyboard.
    pub fn last_keyboard_ply(self, game: &Game) -> Option<usize> {
        (0..game.moves().len()).rfind(|&ply| self.is_at_keyboard(Player::at_ply(ply)))
    }

    pub fn who(self, player: Player) -> Who {
        let name = self.names[player as usize];
        match self.controller(player) {
            Controller::Machine(_) => Who::Machine,
            Controller::Friend => Who::Friend(name),
            Controller::Keyboard if self.user() == Some(player) => Who::User,
            Controller::Keyboard => {
                name.map_or(Who::Person(player), |name| Who::Named(player, name))
            }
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
        self.controllers.into_iter().find_map(|controller| match controller {
            Controller::Machine(level) => Some(level),
            Controller::Keyboard | Controller::Friend => None,
        })
    }

    pub fn opponent(self) -> Opponent {
        match (self.level(), self.has_friend()) {
            (Some(_), _) => Opponent::Machine,
            (None, true) => Opponent::Message,
            (None, false) => Opponent::Person,
        }
    }

    /// The letter that `player` puts on the board.
    pub fn mark(self, player: Player, marks: Marks) -> char {
        match (marks, self.who(player), player) {
            (Marks::Um, Who::User, _) if !self.has_friend() => 'U',
            (Marks::Um, Who::Machine, _) => 'M',
            (_, _, Player::X) => 'X',
            (_, _, Player::O) => 'O',
        }
    }
}
