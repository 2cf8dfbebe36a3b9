//! Line mode in whole sentences, for screen readers.

use super::Narrator;
use crate::app::{App, Command, Key, Notice};
use crate::record::Who;
use crate::text::{Msg, Text};
use crate::tictactoe::{Cell, Player, engine};

pub struct Described<'a> {
    text: &'a Text,
    moves_told: usize,
}

impl<'a> Described<'a> {
    pub fn new(text: &'a Text) -> Self {
        Self { text, moves_told: 0 }
    }

    fn keys(&self, app: &App) -> String {
        let keys = app.settings.keys;
        let top_row: Vec<String> = Cell::all().take(3).map(|cell| keys.key(cell).into()).collect();
        self.text.fill(
            Msg::DescribeKeys,
            [("range", keys.range().into()), ("top", self.text.list(&top_row).into())],
        )
    }

    fn board(&self, app: &App) -> Vec<String> {
        let row = |row: usize| {
            let cells: Vec<String> =
                Cell::all().skip(row * 3).take(3).map(|cell| self.holder(app, cell)).collect();
            self.text.fill(
                Msg::DescribeRow,
                [("row", row.into()), ("cells", self.text.list(&cells).into())],
            )
        };
        (0..3).map(row).collect()
    }

    fn holder(&self, app: &App, cell: Cell) -> String {
        let who = app.play.board().mark(cell).map(|player| app.play.record.seats.who(player));
        let blanks = [
            ("cell", app.settings.keys.key(cell).to_string().into()),
            ("who", who.map_or("free".into(), Into::into)),
        ];
        self.text.fill(Msg::DescribeCell, blanks)
    }

    fn new_moves(&self, app: &App) -> Vec<String> {
        let tell = |(ply, &cell): (usize, &Cell)| {
            let who = app.play.record.seats.who(Player::at_ply(ply));
            let key = app.settings.keys.key(cell).to_string();
            let place = self.text.fill(Msg::Place, [("index", cell.index().into())]);
            self.text.fill(
                Msg::DescribeMove,
                [("who", who.into()), ("cell", key.into()), ("place", place.into())],
            )
        };
        app.play.moves().iter().enumerate().skip(self.moves_told).map(tell).collect()
    }

    fn reply(&self, app: &App, command: Option<Command>) -> Vec<String> {
        let (text, keys) = (self.text, app.settings.keys);
        match (&app.notice, command) {
            (Some(Notice::WrongPosition), _) => vec![text.say(Msg::DescribeWrongPosition)],
            (Some(Notice::WrongInput), _) => vec![text.say(Msg::DescribeWrongInput)],
            (Some(notice), _) => vec![text.notice(notice)],
            (_, Some(Command::Help)) => vec![self.keys(app)],
            (_, Some(Command::Board)) => self.board(app),
            (_, Some(Command::Tip)) => {
                Vec::from_iter(app.play.tip().map(|tip| text.reason(tip, keys)))
            }
            (_, Some(Command::Undo)) => {
                [vec![text.say(Msg::DescribeUndo)], self.board(app)].concat()
            }
            (_, Some(Command::Values)) => {
                let moves = engine::scored_moves(app.play.board());
                moves.map(|(cell, score)| text.cell_value(keys.key(cell), score)).collect()
            }
            _ => self.new_moves(app),
        }
    }

    /// Ends a speech with the result, or with whose turn it is if that has changed.
    fn close(&mut self, app: &App, mut sentences: Vec<String>, is_new_turn: bool) -> String {
        self.moves_told = app.play.moves().len();
        match (app.play.board().outcome(), app.play.turn()) {
            (Some(outcome), _) => sentences.push(self.text.result(app.play.record.seats, outcome)),
            (_, Some(who)) if is_new_turn && who != Who::Machine => {
                sentences.push(self.text.turn(who))
            }
            _ => {}
        }
        sentences.into_iter().map(|sentence| sentence + "\n").collect()
    }
}

impl Narrator for Described<'_> {
    fn opening(&mut self, app: &App) -> String {
        let mut sentences = vec![self.keys(app)];
        if !app.play.moves().is_empty() {
            sentences.extend(self.board(app));
        }
        self.close(app, sentences, true)
    }

    fn after(&mut self, app: &App, key: Option<Key>) -> String {
        let sentences = self.reply(app, key.and_then(|key| app.command(key)));
        self.close(app, sentences, self.moves_told != app.play.moves().len())
    }
}
