//! Carries out requests to the store.
//!
//! Writes are done in order. A read begins after the writes that came before it, but on a thread of
//! its own, so that a long history holds up neither a save nor the end of the program.

use std::sync::Arc;

use super::background::{self, Canceller};
use crate::app::{Action, Reply, StoreRequest, Ticket};
use crate::record::{GameId, Statistics};
use crate::store::{self, Loaded, Problem, Store, Warning};

/// Dropping it cancels the reads.
pub struct Worker {
    store: Option<Store>,
    report: Arc<dyn Fn(Action) + Send + Sync>,
    /// A new read of either kind replaces the last, whose page has been closed.
    games_read: Option<Canceller>,
    statistics_read: Option<Canceller>,
    /// Why the last write of each kind failed. A full disk fails at every move, and once is
    /// enough to say so.
    game_failure: Option<Problem>,
    settings_failure: Option<Problem>,
    /// The old and new ids of continued games that could not be saved under the new one yet.
    superseded: Vec<(GameId, GameId)>,
}

impl Worker {
    pub fn new(store: Option<Store>, report: impl Fn(Action) + Send + Sync + 'static) -> Self {
        Self {
            store,
            report: Arc::new(report),
            games_read: None,
            statistics_read: None,
            game_failure: None,
            settings_failure: None,
            superseded: Vec::new(),
        }
    }

    pub fn run(&mut self, request: StoreRequest) {
        match (request, self.store.clone()) {
            (StoreRequest::Games(ticket), store) => {
                self.games_read = Some(self.read(ticket, move |is_cancelled| {
                    let Loaded { value: games, warnings } =
                        store.map_or(Some(Loaded::default()), |store| store.games(is_cancelled))?;
                    Some((Reply::Games { games, now: store::now() }, warnings))
                }));
            }
            (StoreRequest::Statistics(ticket), store) => {
                self.statistics_read = Some(self.read(ticket, move |is_cancelled| {
                    let history = store.map_or(Some(Loaded::default()), |store| {
                        store.history_unless(is_cancelled)
                    })?;
                    Some((
                        Reply::Statistics(Statistics::of(&history.value).into()),
                        history.warnings,
                    ))
                }));
            }
            (_, None) => {}
            (StoreRequest::Save(game), Some(store)) => {
                let result = store.save(&game);
                if result.is_ok() {
                    self.discard_superseded(&store, game.id());
                }
                self.note_game_write(result);
            }
            (StoreRequest::Record(game), Some(store)) => {
                let [id, _] = game.ids();
                let result = store.record(&game).map(|noticed| {
                    self.discard(&store, id);
                    warn(&*self.report, noticed);
                });
                self.note_game_write(result);
            }
            (StoreRequest::Discard(id), Some(store)) => self.discard(&store, id),
            (StoreRequest::Supersede { old, new }, Some(store)) if store.is_saved(new) => {
                store.discard(old);
            }
            (StoreRequest::Supersede { old, new }, _) => self.superseded.push((old, new)),
            (StoreRequest::Remember(setting, settings), Some(store)) => {
                let news = news(&mut self.settings_failure, store.remember(setting, &settings));
                warn(&*self.report, news);
            }
            (StoreRequest::RememberGame(game), Some(store)) => store.remember_game(game),
            (StoreRequest::NoteCrownVisit, Some(store)) => store.note_crown_visit(),
        }
    }

    fn read(
        &self,
        ticket: Ticket,
        read: impl FnOnce(&dyn Fn() -> bool) -> Option<(Reply, Vec<Warning>)> + Send + 'static,
    ) -> Canceller {
        let report = Arc::clone(&self.report);
        background::spawn(move |is_cancelled| {
            if let Some((reply, warnings)) = read(is_cancelled).filter(|_| !is_cancelled()) {
                report(Action::Reply(ticket, reply));
                warn(&*report, warnings);
            }
        })
    }

    fn discard(&mut self, store: &Store, id: GameId) {
        store.discard(id);
        self.discard_superseded(store, id);
    }

    fn discard_superseded(&mut self, store: &Store, id: GameId) {
        for (old, _) in self.superseded.extract_if(.., |&mut (_, new)| new == id) {
            store.discard(old);
        }
    }

    fn note_game_write(&mut self, result: Result<(), Warning>) {
        if result.is_ok() && self.game_failure.is_some() {
            (self.report)(Action::SavingAgain);
        }
        warn(&*self.report, news(&mut self.game_failure, result));
    }
}

/// Notes how a write went, and returns its warning unless the disk refused the last one likewise.
fn news(last_failure: &mut Option<Problem>, result: Result<(), Warning>) -> Vec<Warning> {
    let warning = result.err();
    let failure = warning.as_ref().map(|warning| warning.problem.clone());
    let is_refusal =
        matches!(failure, Some(Problem::CannotSave(_) | Problem::CannotSaveSettings(_)));
    let is_repeat = std::mem::replace(last_failure, failure) == *last_failure;
    warning.filter(|_| !(is_refusal && is_repeat)).into_iter().collect()
}

fn warn(report: &dyn Fn(Action), warnings: Vec<Warning>) {
    if !warnings.is_empty() {
        report(Action::Warned(warnings));
    }
}
