//! A game with what a record says about it.

use std::collections::BTreeMap;

use crate::record::{Controller, Ending, Record};
use crate::settings::Choice;
use crate::tictactoe::{Game, Outcome, Player};

/// Its names and comments come from outside, and may hold anything.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoreSheet {
    pub game: Game,
    pub notes: Notes,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// Of X and of O. Empty if not known.
    pub names: [String; 2],
    /// As the record gives it, which counts only if the board has not decided the game.
    pub result: Option<Outcome>,
    pub ending: Option<Ending>,
    /// By the number of moves made.
    pub comments: BTreeMap<usize, String>,
}

impl ScoreSheet {
    pub fn result(&self) -> Option<Outcome> {
        self.game.position().outcome().or(self.notes.result)
    }
}

impl From<&Record> for ScoreSheet {
    fn from(record: &Record) -> Self {
        let names = Player::BOTH.map(|player| match record.sides.controller(player) {
            Controller::Machine(level) => format!("sanmoku {}", level.name()),
            Controller::Keyboard => String::new(),
        });
        let notes =
            Notes { names, result: record.outcome(), ending: record.ending, ..Notes::default() };
        Self { game: record.game.clone(), notes }
    }
}
