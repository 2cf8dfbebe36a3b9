//! The requests that write to the store, and what the user is told when they fail.

use super::backlog::{Backlog, Write};
use super::reporter::Reporter;
use crate::app::Action;
use crate::settings::{GameKind, Setting, Settings};
use crate::store::{Problem, Store, Warning};

pub struct Writer {
    store: Store,
    reporter: Reporter,
    backlog: Backlog,
    last_game_write: LastWrite,
    last_settings_write: LastWrite,
}

impl Writer {
    pub fn new(store: Store, reporter: Reporter) -> Self {
        Self {
            store,
            reporter,
            backlog: Backlog::default(),
            last_game_write: LastWrite::default(),
            last_settings_write: LastWrite::default(),
        }
    }

    /// Makes a write, after another try at all those that have failed.
    pub fn write(&mut self, write: Write) {
        self.backlog.add(write);
        self.catch_up();
    }

    pub fn catch_up(&mut self) {
        let mut noticed = Vec::new();
        let result = self.backlog.try_all(&self.store, &mut noticed);
        self.reporter.warn(noticed);
        if result.is_ok() && self.last_game_write.failure.is_some() {
            self.reporter.report(Action::SavingAgain);
        }
        self.last_game_write.note(result, &self.reporter);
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
