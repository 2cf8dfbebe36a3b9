//! A game with what a record says about it.

use std::collections::BTreeMap;

use crate::boards::{Game, Outcome, Player};
use crate::record::correspondence::Tag;
use crate::record::{Controller, EarlyEnd, Name, Record, SharedGame, Swap2};
use crate::settings::Choice;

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
    pub ending: Option<EarlyEnd>,
    /// Whether it is freestyle only because nothing says otherwise.
    pub is_rule_guessed: bool,
    pub swap2: Option<Swap2>,
    pub tag: Tag,
    /// Whether it came as a code, and so waits for a reply.
    pub is_code: bool,
    /// By the number of moves made.
    pub comments: BTreeMap<usize, String>,
}

impl ScoreSheet {
    pub(super) fn of_code(SharedGame { game, swap2, ending }: SharedGame, tag: Tag) -> Self {
        let result = ending.map(EarlyEnd::outcome);
        Self {
            game,
            notes: Notes { result, ending, swap2, tag, is_code: true, ..Notes::default() },
        }
    }

    pub fn play(&self) -> SharedGame {
        let agreed = (self.notes.result == Some(Outcome::Drawn)).then_some(EarlyEnd::AgreedDraw);
        let ending =
            self.notes.ending.or(agreed).filter(|_| self.game.position().outcome().is_none());
        SharedGame { game: self.game.clone(), swap2: self.notes.swap2, ending }
    }

    pub fn result(&self) -> Option<Outcome> {
        self.game.position().outcome().or(self.notes.result)
    }
}

impl From<&Record> for ScoreSheet {
    fn from(record: &Record) -> Self {
        let names = Player::BOTH.map(|player| match record.sides.controller(player) {
            Controller::Machine(level) => format!("sanmoku {}", level.name()),
            Controller::Keyboard | Controller::Friend => {
                record.sides.names[player as usize].as_ref().map_or("", Name::as_str).to_owned()
            }
        });
        let notes = Notes {
            names,
            result: record.outcome(),
            ending: record.ending,
            swap2: record.swap2,
            tag: Tag::of(record.origin),
            ..Notes::default()
        };
        Self { game: record.game.clone(), notes }
    }
}
