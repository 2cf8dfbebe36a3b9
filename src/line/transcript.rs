//! Line mode's fixed format: each key, then the error or the boards.

use super::input::Input;
use super::narrator::{Narrator, State};
use crate::app::Command;
use crate::record::Swap2;
use crate::text::{self, Text};
use crate::tictactoe::rules::Labels;

pub struct Transcript<'a> {
    text: &'a Text,
    /// The moves shown, and how far the opening had come. `None` at first.
    shown: Option<(usize, Option<Swap2>)>,
}

impl<'a> Transcript<'a> {
    pub fn new(text: &'a Text) -> Self {
        Self { text, shown: None }
    }
}

impl Narrator for Transcript<'_> {
    /// Nothing, unless a game is being continued.
    fn opening(&mut self, state: State) -> String {
        self.after(state, None, None)
    }

    fn after(&mut self, state: State, input: Option<&Input>, _: Option<Command>) -> String {
        let (position, sides) = (state.screen.position(), state.sides());
        let mut lines = Vec::from_iter(input.map(|input| match input {
            Input::Key(key) => self.text.key(*key),
            Input::Label(label) => text::printable(label),
        }));
        lines.extend(state.message.iter().map(|message| self.text.message(message)));
        let now = Some((position.ply(), state.screen.swap2));
        let before = std::mem::replace(&mut self.shown, now);
        if before != now && position.ply() > 0 {
            // On a large board, the machine's new mark would be hard to find.
            let is_worth_naming = input.is_none()
                && before.is_none_or(|(ply, _)| ply != position.ply())
                && position.rules().labels() != Labels::Digit;
            let last = state.screen.board.moves().last().filter(|_| is_worth_naming);
            lines.extend(last.map(|&spot| state.move_made(self.text, position.ply() - 1, spot)));
            lines.push(text::diagram(position, |player| sides.mark(player, state.settings.marks)));
            lines.extend(state.warning(self.text));
        }
        if before != now {
            lines.extend(state.notices(self.text));
        }
        lines.extend(state.result(self.text));
        lines.into_iter().map(|line| line + "\n").collect()
    }
}
