//! What line mode prints.

use std::io::{self, Write};

use crate::app::{App, Key};
use crate::text::Text;
use crate::tictactoe::{Board, Cell};

pub struct Transcript<'a, W> {
    out: W,
    text: &'a Text,
    moves_shown: usize,
}

impl<'a, W: Write> Transcript<'a, W> {
    pub fn new(out: W, text: &'a Text) -> Self {
        Self { out, text, moves_shown: 0 }
    }

    pub fn echo(&mut self, key: Key) -> io::Result<()> {
        writeln!(self.out, "{}", self.text.key(key))
    }

    /// Prints what the last action brought: an error, a board, the result.
    pub fn catch_up(&mut self, app: &App) -> io::Result<()> {
        if let Some(notice) = &app.notice {
            writeln!(self.out, "{}", self.text.notice(notice))?;
        }
        let game = &app.play.game;
        while self.moves_shown < game.moves().len() {
            self.moves_shown += 1;
            writeln!(self.out, "{}", picture(app, game.board_at(self.moves_shown)))?;
        }
        if let Some(outcome) = game.board().outcome() {
            writeln!(self.out, "{}", self.text.result(app.play.seats, outcome))?;
        }
        Ok(())
    }
}

fn picture(app: &App, board: Board) -> String {
    let mark = |cell| {
        board.mark(cell).map_or(' ', |player| app.play.seats.mark(player, app.settings.marks))
    };
    let marks: Vec<char> = Cell::all().map(mark).collect();
    let rows: Vec<String> =
        marks.chunks(3).map(|row| format!("{}|{}|{}\n", row[0], row[1], row[2])).collect();
    rows.join("-+-+-\n")
}
