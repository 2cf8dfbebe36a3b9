//! The menu's page for playing with other people.

use strum::{IntoStaticStr, VariantArray};

use crate::app::keys::shortcut::CONFIRM;
use crate::app::keys::{Direction, Keymap, Navigation};
use crate::app::launch::GameToStart;
use crate::app::screen::{Destination, Purpose, Screen, Transition};
use crate::app::session::Session;
use crate::record::Score;
use crate::settings::{Choice, Opponent, stepped};

/// The numbers of wins that a match can be played to.
const MATCHES: [Option<u8>; 5] = [None, Some(2), Some(3), Some(5), Some(10)];
/// The coach warns as the settings say, or only the first person, or only the second.
const WARNED: [Option<usize>; 3] = [None, Some(0), Some(1)];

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FriendsCommand {
    Navigate(Navigation),
    /// Puts the cursor on a row and takes it. A row with a value steps forward or back.
    Take {
        row: FriendsRow,
        step: isize,
    },
}

#[derive(Clone, Copy, Debug, Default)]
pub struct FriendsPage {
    pub row: FriendsRow,
}

impl FriendsRow {
    fn has_value(self) -> bool {
        matches!(self, Self::FirstName | Self::SecondName | Self::Match | Self::Warned)
    }

    fn take(self, step: isize, session: &mut Session) -> Transition {
        match self {
            Self::Here => play_against(Opponent::Person, session),
            Self::Host => play_against(Opponent::Network, session),
            Self::Write => play_against(Opponent::Message, session),
            Self::Join => Transition::Open(Destination::Field(Purpose::Join)),
            Self::FirstName => Transition::Open(Destination::Field(Purpose::Name(0))),
            Self::SecondName => Transition::Open(Destination::Field(Purpose::Name(1))),
            Self::Match => {
                session.people.first_to = stepped(&MATCHES, &session.people.first_to, step);
                session.tally.start_people_at(Score::default());
                Transition::Stay
            }
            Self::Warned => {
                session.people.warned = stepped(&WARNED, &session.people.warned, step);
                Transition::Stay
            }
        }
    }
}

/// The game is played on the board that was chosen last.
fn play_against(opponent: Opponent, session: &mut Session) -> Transition {
    session.next.opponent = opponent;
    Transition::Play(GameToStart::Board)
}

impl Screen for FriendsPage {
    type Command = FriendsCommand;

    fn keymap(&self, _: &Session) -> Keymap<FriendsCommand> {
        let mut keymap = Keymap::with_arrows(FriendsCommand::Navigate);
        keymap.bind(CONFIRM, FriendsCommand::Take { row: self.row, step: 1 });
        keymap
    }

    fn handle(&mut self, command: FriendsCommand, session: &mut Session) -> Transition {
        match command {
            FriendsCommand::Navigate(Navigation::Step(direction)) => match direction {
                Direction::Up | Direction::Down => self.row = self.row.stepped(direction.rows()),
                Direction::Left | Direction::Right if self.row.has_value() => {
                    return self.row.take(direction.columns(), session);
                }
                Direction::Left | Direction::Right => {}
            },
            FriendsCommand::Navigate(Navigation::Scroll(scroll)) => {
                let rows = FriendsRow::ALL;
                self.row = rows[scroll.of_cursor(self.row as usize, rows.len() - 1)];
            }
            FriendsCommand::Take { row, step } => {
                self.row = row;
                return row.take(step, session);
            }
        }
        Transition::Stay
    }
}
