//! What the two ways of telling a board game have in common.

use super::input::Input;
use crate::app::{BoardScreen, Command, Message};
use crate::settings::{Naming, Settings};
use crate::text::Text;

/// The state that there is to tell.
#[derive(Clone, Copy)]
pub struct State<'a> {
    pub screen: &'a BoardScreen,
    pub settings: &'a Settings,
    pub message: Option<&'a Message>,
}

impl State<'_> {
    pub fn naming(self) -> Naming {
        self.settings.naming(self.screen.rules())
    }

    pub fn warning(self, text: &Text) -> Option<String> {
        Some(text.danger(self.screen.coach.danger?, self.naming()))
    }
}

pub trait Narrator {
    /// What to print first.
    fn opening(&mut self, state: State) -> String;

    /// What to print once the reducer has had `input`, which meant `command`. With neither, it
    /// has had the machine's reply.
    fn after(&mut self, state: State, input: Option<&Input>, command: Option<Command>) -> String;
}
