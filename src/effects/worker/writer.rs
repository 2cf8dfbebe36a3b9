//! The requests that write to the store, and what the user is told when they fail.

use super::reporter::Reporter;
use crate::app::Action;
use crate::interchange::ScoreSheet;
use crate::learn::Achievement;
use crate::record::{Finished, GameId, Saved};
use crate::settings::{GameKind, Setting, Settings};
use crate::store::{Problem, Store, Warning};

pub struct Writer {
    store: Store,
    reporter: Reporter,
    last_game_write: LastWrite,
    last_settings_write: LastWrite,
    superseded: Vec<Superseded>,
}

/// A continued game that could not be saved under its new id yet, and so keeps its old file.
struct Superseded {
    old: GameId,
    new: GameId,
}

impl Writer {
    pub fn new(store: Store, reporter: Reporter) -> Self {
        Self {
            store,
            reporter,
            last_game_write: LastWrite::default(),
            last_settings_write: LastWrite::default(),
            superseded: Vec::new(),
        }
    }

    pub fn save(&mut self, game: &Saved) {
        let result = self.store.save(game);
        if result.is_ok() {
            self.discard_superseded_by(game.id());
        }
        self.note_game_write(result);
    }

    /// Moves a game from the unfinished ones to the history.
    pub fn record(&mut self, game: &Finished) {
        let result = self.store.record(game);
        if result.is_ok() {
            self.discard(game.id());
        }
        self.note_append(result);
    }

    pub fn achieve(&mut self, achievement: &Achievement) {
        let result = self.store.achieve(achievement);
        self.note_append(result);
    }

    pub fn discard(&mut self, id: GameId) {
        self.store.discard(id);
        self.discard_superseded_by(id);
    }

    /// Removes a continued game's old file, but not before there is something to replace it.
    pub fn supersede(&mut self, old: GameId, new: GameId) {
        if self.store.is_saved(new) {
            self.store.discard(old);
        } else {
            self.superseded.push(Superseded { old, new });
        }
    }

    pub fn export(&self, sheet: &ScoreSheet) {
        match self.store.export(sheet) {
            Ok(path) => self.reporter.report(Action::Exported(path)),
            Err(warning) => self.reporter.warn(vec![warning]),
        }
    }

    pub fn remember(&mut self, setting: Setting, settings: &Settings) {
        let result = self.store.remember(setting, settings);
        self.last_settings_write.note(result, &self.reporter);
    }

    pub fn remember_game(&self, game: GameKind) {
        self.store.remember_game(game);
    }

    pub fn note_crown_visit(&self) {
        self.store.note_crown_visit();
    }

    fn discard_superseded_by(&mut self, id: GameId) {
        for game in self.superseded.extract_if(.., |game| game.new == id) {
            self.store.discard(game.old);
        }
    }

    /// Adding to the history or the journal can succeed, and still find a damaged volume.
    fn note_append(&mut self, result: Result<Vec<Warning>, Warning>) {
        match result {
            Ok(noticed) => {
                self.reporter.warn(noticed);
                self.note_game_write(Ok(()));
            }
            Err(warning) => self.note_game_write(Err(warning)),
        }
    }

    fn note_game_write(&mut self, result: Result<(), Warning>) {
        if result.is_ok() && self.last_game_write.failure.is_some() {
            self.reporter.report(Action::SavingAgain);
        }
        self.last_game_write.note(result, &self.reporter);
    }
}

/// How the last write of one kind went. A full disk fails at every move, and once is enough to
/// say so.
#[derive(Default)]
struct LastWrite {
    failure: Option<Problem>,
}

impl LastWrite {
    /// Notes how a write went, and reports its warning unless the disk refused the last likewise.
    fn note(&mut self, result: Result<(), Warning>, reporter: &Reporter) {
        let Err(warning) = result else {
            self.failure = None;
            return;
        };
        let is_refusal =
            matches!(warning.problem, Problem::CannotSave(_) | Problem::CannotSaveSettings(_));
        if is_refusal && self.failure.as_ref() == Some(&warning.problem) {
            return;
        }
        self.failure = Some(warning.problem.clone());
        reporter.warn(vec![warning]);
    }
}
