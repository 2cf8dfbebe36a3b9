//! A game with what a record says about it.

use std::collections::BTreeMap;

use crate::boards::{Game, Outcome, Player};
use crate::record::correspondence::Tag;
use crate::record::{Controller, EarlyEnd, Name, Record, SharedGame, Sides, Swap2};

/// A game and the notes on it. Its names and comments come from outside, and may hold anything.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoreSheet {
    pub game: Game,
    pub notes: Notes,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// The names of X and of O. One that is not known is empty.
    pub names: [String; 2],
    /// The result that the record gives, which counts only if the board has not decided the game.
    pub result: Option<Outcome>,
    pub ending: Option<EarlyEnd>,
    /// Whether the game is freestyle only because nothing says otherwise.
    pub is_rule_guessed: bool,
    pub swap2: Option<Swap2>,
    pub tag: Tag,
    /// Whether the game came as a code, and so waits for a reply.
    pub is_code: bool,
    /// The comments, each under the number of moves made before it.
    pub comments: BTreeMap<usize, String>,
}

impl Notes {
    pub(super) fn set_name(&mut self, player: Player, name: String) {
        self.names[player as usize] = name;
    }
}

impl ScoreSheet {
    pub(super) fn of_code(shared: SharedGame, tag: Tag) -> Self {
        let SharedGame { game, swap2, ending } = shared;
        let result = ending.map(EarlyEnd::outcome);
        let notes = Notes { result, ending, swap2, tag, is_code: true, ..Notes::default() };
        Self { game, notes }
    }

    /// The part of the record that two friends must agree on.
    pub fn shared(&self) -> SharedGame {
        SharedGame { game: self.game.clone(), swap2: self.notes.swap2, ending: self.early_end() }
    }

    /// The game as one between two people. A result without a cause is taken for a resignation.
    pub fn record(&self) -> Record {
        let resignation = match (self.game.position().outcome(), self.notes.result) {
            (None, Some(Outcome::Won(winner))) => Some(EarlyEnd::Resigned(winner.opponent())),
            _ => None,
        };
        let unsaved = Record::unsaved(self.game.clone(), Sides::TWO_PEOPLE);
        Record { swap2: self.notes.swap2, ending: self.early_end().or(resignation), ..unsaved }
    }

    pub fn result(&self) -> Option<Outcome> {
        self.game.position().outcome().or(self.notes.result)
    }

    /// How the game ended, if it did so before the board had decided it.
    pub(super) fn early_end(&self) -> Option<EarlyEnd> {
        if self.game.position().outcome().is_some() {
            return None;
        }
        if self.notes.ending.is_none() && self.notes.result == Some(Outcome::Drawn) {
            return Some(EarlyEnd::AgreedDraw);
        }
        self.notes.ending
    }
}

impl From<&Record> for ScoreSheet {
    fn from(record: &Record) -> Self {
        let notes = Notes {
            names: Player::BOTH.map(|player| name_of(record.sides, player)),
            result: record.outcome(),
            ending: record.ending,
            swap2: record.swap2,
            tag: Tag::of(record.origin),
            ..Notes::default()
        };
        Self { game: record.game.clone(), notes }
    }
}

fn name_of(sides: Sides, player: Player) -> String {
    match sides.controller(player) {
        Controller::Machine(level) => format!("sanmoku {level}"),
        Controller::Keyboard | Controller::Friend => {
            sides.names[player].as_ref().map_or("", Name::as_str).to_owned()
        }
    }
}
