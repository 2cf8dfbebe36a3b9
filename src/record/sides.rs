//! Who plays which side.

use super::name::Name;
use crate::boards::{ByPlayer, Game, Outcome, Player, Rules, Skill};
use crate::settings::{Marks, Opponent};

/// Where a side's moves come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controller {
    /// A person at this keyboard.
    Keyboard,
    Machine(Skill),
    /// A person elsewhere.
    Friend,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sides {
    controllers: ByPlayer<Controller>,
    pub names: ByPlayer<Option<Name>>,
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
    pub const TWO_PEOPLE: Self = Self {
        controllers: ByPlayer { x: Controller::Keyboard, o: Controller::Keyboard },
        names: ByPlayer { x: None, o: None },
        second_has_x: false,
    };

    pub fn against_machine(level: impl Into<Skill>, user: Player) -> Self {
        Self::against(Controller::Machine(level.into()), user)
    }

    pub fn with_friend(user: Player) -> Self {
        Self::against(Controller::Friend, user)
    }

    fn against(opponent: Controller, user: Player) -> Self {
        let mut sides = Self::TWO_PEOPLE;
        sides.controllers[user.opponent()] = opponent;
        sides
    }

    /// Each takes the other's colour.
    pub fn swapped(self) -> Self {
        let are_two_people = self.user().is_none();
        Self {
            controllers: ByPlayer::from_fn(|player| self.controllers[player.opponent()]),
            names: ByPlayer::from_fn(|player| self.names[player.opponent()]),
            second_has_x: are_two_people && !self.second_has_x,
        }
    }

    pub fn controller(self, player: Player) -> Controller {
        self.controllers[player]
    }

    /// The colour of the user, or of the first of two people.
    pub fn first_person(self) -> Player {
        match self.user() {
            Some(user) => user,
            None if self.second_has_x => Player::O,
            None => Player::X,
        }
    }

    /// The number of a person, whatever their colour: 0 for the first, and 1 for the other.
    pub fn person(self, player: Player) -> usize {
        if player == self.first_person() { 0 } else { 1 }
    }

    pub fn has_names(self) -> bool {
        self.names.x.is_some() || self.names.o.is_some()
    }

    pub fn has_friend(self) -> bool {
        Player::BOTH.into_iter().any(|player| self.controller(player) == Controller::Friend)
    }

    /// Whether a person has moved.
    pub fn have_begun(self, game: &Game) -> bool {
        if self.has_friend() {
            return !game.moves().is_empty();
        }
        self.last_keyboard_ply(game).is_some()
    }

    pub fn is_at_keyboard(self, player: Player) -> bool {
        self.controller(player) == Controller::Keyboard
    }

    /// How many moves had been made before the last one made at this keyboard.
    pub fn last_keyboard_ply(self, game: &Game) -> Option<usize> {
        (0..game.moves().len()).rfind(|&ply| self.is_at_keyboard(game.mover_at(ply)))
    }

    pub fn who(self, player: Player) -> Who {
        let name = self.names[player];
        match self.controller(player) {
            Controller::Machine(_) => Who::Machine,
            Controller::Friend => Who::Friend(name),
            Controller::Keyboard if self.user() == Some(player) => Who::User,
            Controller::Keyboard => {
                name.map_or(Who::Person(player), |name| Who::Named(player, name))
            }
        }
    }

    /// What the full screen calls a side. There, two people with stones are Black and White.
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
    pub fn level(self) -> Option<Skill> {
        Player::BOTH.into_iter().find_map(|player| match self.controller(player) {
            Controller::Machine(level) => Some(level),
            Controller::Keyboard | Controller::Friend => None,
        })
    }

    /// A friend elsewhere counts as one who writes, since the sides do not say how moves travel.
    pub fn opponent(self) -> Opponent {
        if self.level().is_some() {
            Opponent::Machine
        } else if self.has_friend() {
            Opponent::Message
        } else {
            Opponent::Person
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
