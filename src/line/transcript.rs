//! Line mode's fixed format: each key, then the error or the boards.

use super::input::Input;
use super::narrator::{Narrator, State};
use crate::app::Command;
use crate::boards::rules::Labels;
use crate::record::{SharedGame, Who};
use crate::text::{self, Text};

pub struct Transcript<'a> {
    text: &'a Text,
    /// `None` at first.
    shown: Option<SharedGame>,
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

    fn after(&mut self, state: State, input: Option<&Input>, command: Option<Command>) -> String {
        let (position, sides) = (state.screen.position(), state.sides());
        let mut lines = Vec::from_iter(input.map(|input| match input {
            Input::Key(key) => self.text.key(*key),
            Input::Label(label) => text::printable(label),
        }));
        lines.extend(state.message.iter().map(|message| self.text.message(message)));
        lines.extend(state.question(self.text));
        let now = state.screen.play_so_far();
        let before = self.shown.replace(now.clone());
        let (before_moves, is_new) = (
            before.as_ref().map_or(0, |before| before.game.moves().len()),
            before.as_ref() != Some(&now),
        );
        let is_recoloured = before.is_some_and(|before| before.swap2 != now.swap2);
        if before_moves != position.ply() || is_recoloured {
            // On a large board, the opponent's new mark would be hard to find.
            let is_hard_to_find = position.rules().labels() != Labels::Digit || sides.has_friend();
            let is_worth_naming =
                input.is_none() && before_moves < position.ply() && is_hard_to_find;
            let last = state.screen.board.moves().last().filter(|_| is_worth_naming);
            lines.extend(last.map(|&spot| state.move_made(self.text, position.ply() - 1, spot)));
            lines.push(text::diagram(position, |player| sides.mark(player, state.settings.marks)));
            lines.extend(state.warning(self.text));
        } else if command == Some(Command::Board) {
            lines.push(text::diagram(position, |player| sides.mark(player, state.settings.marks)));
        }
        if is_new {
            let is_invited = sides.has_friend() && state.screen.turn.is_at_keyboard();
            lines.extend(is_invited.then(|| self.text.turn(Who::User)));
            lines.extend(state.notices(self.text));
            lines.extend(state.result(self.text));
        }
        lines.into_iter().map(|line| line + "\n").collect()
    }
}
