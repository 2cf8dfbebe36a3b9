//! Carries out requests to the store.
//!
//! Writes are done in order. A read begins after the writes that came before it, but on a thread of
//! its own, so that a long history holds up neither a save nor the end of the program.

use std::collections::HashMap;
use std::mem::{Discriminant, discriminant};
use std::sync::Arc;

use super::background::{self, Canceller};
use crate::app::{Action, Reply, StoreRequest};
use crate::learn::RecentResults;
use crate::record::{GameId, Statistics};
use crate::store::{self, Loaded, Problem, Store, Warning};

/// Dropping it cancels the reads.
pub struct Worker {
    store: Option<Store>,
    report: Arc<dyn Fn(Action) + Send + Sync>,
    /// A new read replaces the last of its kind, whose page has been closed.
    reads: HashMap<Discriminant<StoreRequest>, Canceller>,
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
            reads: HashMap::new(),
            game_failure: None,
            settings_failure: None,
            superseded: Vec::new(),
        }
    }

    pub fn run(&mut self, request: StoreRequest) {
        let kind = discriminant(&request);
        match (request, self.store.clone()) {
            (StoreRequest::Games(ticket), store) => self.read(kind, move |is_cancelled| {
                let Loaded { value: games, warnings } =
                    store.map_or(Some(Loaded::default()), |store| store.games(is_cancelled))?;
                Some((Action::Reply(ticket, Reply::Games { games, now: store::now() }), warnings))
            }),
            (StoreRequest::Statistics(ticket), store) => self.read(kind, move |is_cancelled| {
                let history = store
                    .map_or(Some(Loaded::default()), |store| store.history_unless(is_cancelled))?;
                let reply = Reply::Statistics(Statistics::of(&history.value).into());
                Some((Action::Reply(ticket, reply), history.warnings))
            }),
            (StoreRequest::Progress(ticket), store) => self.read(kind, move |_| {
                let Loaded { value, warnings } = store::progress(store.as_ref(), |_| true);
                Some((Action::Reply(ticket, Reply::Progress(value.into())), warnings))
            }),
            (_, None) => {}
            (StoreRequest::Medals(ticket), Some(store)) => self.read(kind, move |is_cancelled| {
                Some((
                    Action::Reply(ticket, Reply::Medals(store.medals(is_cancelled)?)),
                    Vec::new(),
                ))
            }),
            (StoreRequest::Recall, Some(store)) => self.read(kind, move |_| {
                let (form, greeting) = store.recall();
                // With nothing to tell, the event loop is not even woken.
                (form != RecentResults::default() || greeting.is_some())
                    .then(|| (Action::Recalled(form, greeting), Vec::new()))
            }),
            (StoreRequest::Export(sheet), Some(store)) => {
                (self.report)(
                    store
                        .export(&sheet)
                        .map_or_else(|warning| Action::Warned(vec![warning]), Action::Exported),
                );
            }
            (StoreRequest::Achieve(achievement), Some(store)) => {
                let result =
                    store.achieve(&achievement).map(|noticed| warn(&*self.report, noticed));
                self.note_game_write(result);
            }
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
        &mut self,
        kind: Discriminant<StoreRequest>,
        read: impl FnOnce(&dyn Fn() -> bool) -> Option<(Action, Vec<Warning>)> + Send + 'static,
    ) {
        let report = Arc::clone(&self.report);
        let canceller = background::spawn(move |is_cancelled| {
            if let Some((action, warnings)) = read(is_cancelled).filter(|_| !is_cancelled()) {
                report(action);
                warn(&*report, warnings);
            }
        });
        self.reads.insert(kind, canceller);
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
