//! Line mode's fixed format: each key, then the error or the boards.

use super::{Input, Narrator};
use crate::app::App;
use crate::text::{self, Text};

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
    fn opening(&mut self, app: &App) -> String {
        self.after(app, None)
    }

    fn after(&mut self, app: &App, input: Option<&Input>) -> String {
        let (position, seats) = (app.play.position(), app.play.record.seats);
        let mut lines = Vec::from_iter(input.map(|input| match input {
            Input::Key(key) => self.text.key(*key),
            Input::Label(label) => text::printable(label),
        }));
        lines.extend(app.notice.iter().map(|notice| self.text.notice(notice)));
        if std::mem::replace(&mut self.moves_shown, position.ply()) != position.ply() {
            // On a large board, the machine's new mark would be hard to find.
            let is_worth_naming = input.is_none() && !position.rules().is_three_by_three();
            let last = app.play.moves().last().filter(|_| is_worth_naming);
            lines.extend(last.map(|&spot| self.text.move_made(app, position.ply() - 1, spot)));
            lines.push(text::diagram(position, |player| seats.mark(player, app.settings.marks)));
        }
        lines.extend(position.outcome().map(|outcome| self.text.result(seats, outcome)));
        lines.into_iter().map(|line| line + "\n").collect()
    }
}
