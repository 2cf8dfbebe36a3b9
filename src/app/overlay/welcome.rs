//! The offer of the guided game, on the first visit to the card table.

use crate::app::command::Command;
use crate::app::keymap::{BACK, CONFIRM, HELP, Keymap, QUIT};
use crate::app::launch::GameToStart;
use crate::app::screen::{Screen, Transition};
use crate::app::session::Session;

#[derive(Clone, Copy, Debug, Default)]
pub struct Welcome {
    /// Whether the cursor is on the second answer, which goes straight to the table.
    pub declines: bool,
}

impl Screen for Welcome {
    fn keymap(&self, _: &Session) -> Keymap {
        Keymap::with_arrows(&[CONFIRM, BACK, HELP, QUIT])
    }

    fn handle(&mut self, command: Command, _: &mut Session) -> Transition {
        match (command, self.declines) {
            (Command::Confirm, false) | (Command::Pick(0), _) => {
                Transition::Play(GameToStart::Guided)
            }
            (Command::Confirm | Command::Pick(_) | Command::Back, _) => Transition::Close,
            _ => {
                self.declines ^= matches!(command, Command::Move(_));
                Transition::Stay
            }
        }
    }
}
