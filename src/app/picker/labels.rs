//! Picking a cell by typing its label, with or without the slash that opens the prompt.

use super::state::{Picked, Picker};
use crate::app::command::Command;
use crate::app::key::Key;
use crate::app::keymap::Keymap;
use crate::app::repeat::Press;
use crate::app::screen::Transition;
use crate::app::session::Session;

/// As in `t20`.
const LONGEST_LABEL: usize = 3;

impl Picker {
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
        session: &Session,
    ) -> Option<Picked> {
        let waiting = self.waiting_letter(keymap, session);
        Some(match (command, self.letter.take(), waiting) {
            (Command::Type(_), Some(letter), _) => {
                self.handle_in_prompt(letter.into(), command, session)
            }
            (Command::Type(_), None, _) | (Command::Confirm, _, Some((_, None))) => {
                Picked::WRONG_INPUT
            }
            (Command::Confirm, _, Some((_, Some(bound)))) => {
                Picked::Nothing(Transition::Run(bound))
            }
            (Command::Letter(again), _, Some((letter, Some(bound))))
                if again == letter && session.press == Press::Fresh =>
            {
                Picked::Nothing(Transition::Run(bound))
            }
            (Command::Menu | Command::Back, _, Some(_)) => Picked::NOT_YET,
            (Command::Letter(letter), ..) => {
                self.letter = Some(letter);
                if let Some(Command::Move(direction)) =
                    keymap.bound(Key::Char(letter), session.own_keys())
                {
                    self.move_cursor(direction);
                }
                Picked::NOT_YET
            }
            _ => return None,
        })
    }

    pub(super) fn handle_in_prompt(
        &mut self,
        mut label: String,
        command: Command,
        session: &Session,
    ) -> Picked {
        let naming = session.settings.naming(self.rules);
        let mut picked = Picked::NOT_YET;
        match (command, naming.spot(&label)) {
            (Command::Type(character), _) if label.len() < LONGEST_LABEL => label.push(character),
            (Command::Type(_), _) => picked = Picked::WRONG_INPUT,
            (Command::Erase, _) => drop(label.pop()),
            (Command::Place(spot), _) | (Command::Confirm, Some(spot)) => {
                return Picked::Spot(spot);
            }
            (Command::Confirm, None) if !label.is_empty() => {
                return Picked::WRONG_INPUT;
            }
            _ => return Picked::NOT_YET,
        }
        self.cursor = naming.spot(&label).unwrap_or(self.cursor);
        self.prompt = Some(label);
        picked
    }
}
