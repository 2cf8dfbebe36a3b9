//! The offer of the guided game, on the first visit to the card table.

use crate::app::keys::shortcut::{BACK, CONFIRM, HELP, QUIT};
use crate::app::keys::{Keymap, Navigation};
use crate::app::launch::GameToStart;
use crate::app::screen::{Screen, Transition};
use crate::app::session::Session;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WelcomeCommand {
    Navigate(Navigation),
    Accept,
    Decline,
    Help,
    Quit,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Welcome {
    /// Whether the cursor is on the second answer, which goes straight to the table.
    pub declines: bool,
}

impl Welcome {
    /// The answer that the cursor is on.
    pub fn answer(self) -> WelcomeCommand {
        if self.declines { WelcomeCommand::Decline } else { WelcomeCommand::Accept }
    }
}

impl Screen for Welcome {
    type Command = WelcomeCommand;

    fn keymap(&self, _: &Session) -> Keymap<WelcomeCommand> {
        let mut keymap = Keymap::with_arrows(WelcomeCommand::Navigate);
        keymap.bind(CONFIRM, self.answer());
        keymap.bind(BACK, WelcomeCommand::Decline);
        keymap.bind(HELP, WelcomeCommand::Help);
        keymap.bind(QUIT, WelcomeCommand::Quit);
        keymap
    }

    fn handle(&mut self, command: WelcomeCommand, _: &mut Session) -> Transition {
        match command {
            WelcomeCommand::Navigate(Navigation::Step(_)) => {
                self.declines = !self.declines;
                Transition::Stay
            }
            WelcomeCommand::Navigate(Navigation::Scroll(_)) => Transition::Stay,
            WelcomeCommand::Accept => Transition::Play(GameToStart::Guided),
            WelcomeCommand::Decline => Transition::Close,
            WelcomeCommand::Help => Transition::Help,
            WelcomeCommand::Quit => Transition::Quit,
        }
    }
}
