//! Line mode's fixed format: each key, then the error or the boards.

use super::Narrator;
use crate::app::{App, Key};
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

    fn after(&mut self, app: &App, key: Option<Key>) -> String {
        let (board, seats) = (app.play.board(), app.play.record.seats);
        let mut lines = Vec::from_iter(key.map(|key| self.text.key(key)));
        lines.extend(app.notice.iter().map(|notice| self.text.notice(notice)));
        if std::mem::replace(&mut self.moves_shown, board.ply()) != board.ply() {
            lines.push(text::small_board(board, |player| seats.mark(player, app.settings.marks)));
        }
        lines.extend(board.outcome().map(|outcome| self.text.result(seats, outcome)));
        lines.into_iter().map(|line| line + "\n").collect()
    }
}
