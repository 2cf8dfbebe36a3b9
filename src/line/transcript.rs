//! Line mode's fixed format: each key, then the error or the boards.

use super::input::Input;
use super::narrator::{Narrator, State};
use crate::app::Command;
use crate::text::{self, Text};
use crate::tictactoe::rules::Labels;

pub struct Transcript<'a> {
    text: &'a Text,
    moves_shown: usize,
}

impl<'a> Transcript<'a> {
    pub fn new(text: &'a Text) -> Self {
        Self { text, moves_shown: 0 }
    }
}

impl Narrator for Transcript<'_> {
    /// Nothing, unless a game is being continued.
    fn opening(&mut self, state: State) -> String {
        self.after(state, None, None)
    }

    fn after(&mut self, state: State, input: Option<&Input>, _: Option<Command>) -> String {
        let (position, sides) = (state.screen.position(), state.screen.sides);
        let mut lines = Vec::from_iter(input.map(|input| match input {
            Input::Key(key) => self.text.key(*key),
            Input::Label(label) => text::printable(label),
        }));
        lines.extend(state.message.iter().map(|message| self.text.message(message)));
        if std::mem::replace(&mut self.moves_shown, position.ply()) != position.ply() {
            // On a large board, the machine's new mark would be hard to find.
            let is_worth_naming = input.is_none() && position.rules().labels() != Labels::Digit;
            let last = state.screen.board.moves().last().filter(|_| is_worth_naming);
            lines.extend(
                last.map(|&spot| {
                    self.text.move_made(sides, state.naming(), position.ply() - 1, spot)
                }),
            );
            lines.push(text::diagram(position, |player| sides.mark(player, state.settings.marks)));
            lines.extend(state.warning(self.text));
        }
        lines.extend(position.outcome().map(|outcome| self.text.result(sides, outcome)));
        lines.into_iter().map(|line| line + "\n").collect()
    }
}
