//! The menu's page for playing with other people.

use strum::{IntoStaticStr, VariantArray};

use crate::app::command::Command;
use crate::app::keymap::{BACK, Binding, CONFIRM, HELP, Keymap, NEXT_PAGE, PREVIOUS_PAGE, QUIT};
use crate::app::launch::GameToStart;
use crate::app::screen::{Destination, Purpose, Screen, Transition};
use crate::app::session::Session;
use crate::settings::{Choice, Opponent, stepped};

const KEYS: &[Binding] = &[CONFIRM, NEXT_PAGE, PREVIOUS_PAGE, BACK, HELP, QUIT];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum FriendsRow {
    #[default]
    Here,
    Host,
    Write,
    Join,
    FirstName,
    SecondName,
    Match,
    Warned,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct FriendsPage {
    pub row: FriendsRow,
}

impl FriendsRow {
    /// A game is played on the board that was chosen last.
    fn take(self, step: isize, session: &mut Session) -> Transition {
        let people = &mut session.people;
        let opponent = match self {
            Self::Here => Opponent::Person,
            Self::Host => Opponent::Network,
            Self::Write => Opponent::Message,
            Self::Join => return Transition::Open(Destination::Field(Purpose::Join)),
            Self::FirstName => return Transition::Open(Destination::Field(Purpose::Name(0))),
            Self::SecondName => return Transition::Open(Destination::Field(Purpose::Name(1))),
            Self::Match => {
                people.first_to =
                    stepped(&[None, Some(2), Some(3), Some(5), Some(10)], &people.first_to, step);
                session.tally.forget(Opponent::Person);
                return Transition::Stay;
            }
            Self::Warned => {
                people.warned = stepped(&[None, Some(0), Some(1)], &people.warned, step);
                return Transition::Stay;
            }
        };
        session.next.opponent = opponent;
        Transition::Play(GameToStart::Board)
    }
}

impl Screen for FriendsPage {
    fn keymap(&self, _: &Session) -> Keymap {
        Keymap::with_arrows(KEYS)
    }

    fn handle(&mut self, command: Command, session: &mut Session) -> Transition {
        let rows = FriendsRow::ALL;
        match command {
            Command::Move(direction) if direction.rows() != 0 => {
                self.row = self.row.stepped(direction.rows())
            }
            Command::Move(direction) if self.row as usize >= FriendsRow::FirstName as usize => {
                return self.row.take(direction.columns(), session);
            }
            Command::Scroll(scroll) => {
                self.row = rows[scroll.of_cursor(self.row as usize, rows.len() - 1)]
            }
            Command::Confirm => return self.row.take(1, session),
            Command::Adjust(row, step) if let Some(&row) = rows.get(row) => {
                self.row = row;
                return row.take(step, session);
            }
            Command::Back => return Transition::Close,
            _ => {}
        }
        Transition::Stay
    }
}
