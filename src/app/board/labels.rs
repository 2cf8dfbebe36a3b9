//! Picking a cell by typing its label, with or without the slash that opens the prompt.

use super::state::BoardScreen;
use crate::app::command::Command;
use crate::app::key::Key;
use crate::app::keymap::Keymap;
use crate::app::message::Message;
use crate::app::repeat::Press;
use crate::app::screen::Transition;
use crate::app::session::Session;

/// As in `t20`.
const LONGEST_LABEL: usize = 3;

impl BoardScreen {
    /// The letter that waits for a row's number, and the command that it would otherwise be.
    /// A letter that moves the cursor has done so already, and does not wait.
    pub fn waiting_letter(
        &self,
        keymap: Keymap,
        session: &Session,
    ) -> Option<(char, Option<Command>)> {
        let bound = keymap.bound(Key::Char(self.letter?), session.own_keys());
        self.letter
            .filter(|_| !matches!(bound, Some(Command::Move(_))))
            .map(|letter| (letter, bound))
    }

    /// Deals with a column's letter and the key after it. `None` leaves the command to others.
    pub(super) fn handle_letter(
        &mut self,
        command: Command,
        keymap: Keymap,
        session: &mut Session,
    ) -> Option<Transition> {
        let waiting = self.waiting_letter(keymap, session);
        Some(match (command, self.letter.take(), waiting) {
            (Command::Type(_), Some(letter), _) => {
                self.handle_in_prompt(letter.into(), command, session)
            }
            (Command::Type(_), None, _) | (Command::Confirm, _, Some((_, None))) => {
                Transition::Say(Message::WrongInput)
            }
            (Command::Confirm, _, Some((_, Some(bound)))) => Transition::Run(bound),
            (Command::Letter(again), _, Some((letter, Some(bound))))
                if again == letter && session.press == Press::Fresh =>
            {
                Transition::Run(bound)
            }
            (Command::Menu, _, Some(_)) => Transition::Stay,
            (Command::Letter(letter), ..) => {
                self.letter = Some(letter);
                if let Some(Command::Move(direction)) =
                    keymap.bound(Key::Char(letter), session.own_keys())
                {
                    self.move_cursor(direction);
                }
                Transition::Stay
            }
            _ => return None,
        })
    }

    pub(super) fn handle_in_prompt(
        &mut self,
        mut label: String,
        command: Command,
        session: &mut Session,
    ) -> Transition {
        let naming = session.settings.naming(self.rules());
        let mut transition = Transition::Stay;
        match (command, naming.spot(&label)) {
            (Command::Type(character), _) if label.len() < LONGEST_LABEL => label.push(character),
            (Command::Type(_), _) => transition = Transition::Say(Message::WrongInput),
            (Command::Erase, _) => drop(label.pop()),
            (Command::Place(spot), _) | (Command::Confirm, Some(spot)) => {
                return self.place(spot, session);
            }
            (Command::Confirm, None) if !label.is_empty() => {
                return Transition::Say(Message::WrongInput);
            }
            _ => return Transition::Stay,
        }
        self.cursor = naming.spot(&label).unwrap_or(self.cursor);
        self.prompt = Some(label);
        transition
    }
}
