//! The thread that goes to the disk, so that no key has to wait for it.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use super::search::Waker;
use crate::app::{Action, Reply, StoreRequest};
use crate::record::{Dated, Finished, Saved, Statistics};
use crate::store::{self, Problem, Store, Warning};

pub struct Storage {
    worker: Option<(Sender<StoreRequest>, JoinHandle<()>)>,
    reports: Receiver<Action>,
}

impl Storage {
    pub fn start(store: Option<Store>, wake: Waker) -> Self {
        let (sender, requests) = mpsc::channel();
        let (report, reports) = mpsc::channel();
        let thread = thread::spawn(move || {
            let mut has_said_cannot_save = false;
            for request in requests {
                let mut warnings = Vec::new();
                let answer = run(store.as_ref(), request, &mut warnings);
                // A full disk fails at every move, and once is enough to say so.
                warnings.retain(|warning| {
                    !matches!(warning.problem, Problem::CannotSave(_))
                        || !std::mem::replace(&mut has_said_cannot_save, true)
                });
                for action in answer
                    .into_iter()
                    .chain((!warnings.is_empty()).then_some(Action::Warned(warnings)))
                {
                    let _ = report.send(action);
                    wake();
                }
            }
        });
        Self { worker: Some((sender, thread)), reports }
    }

    pub fn send(&self, request: StoreRequest) {
        if let Some((sender, _)) = &self.worker {
            let _ = sender.send(request);
        }
    }

    pub fn next_report(&self) -> Option<Action> {
        self.reports.try_recv().ok()
    }

    /// Waits for the requests that have been sent.
    pub fn finish(&mut self) {
        if let Some((sender, thread)) = self.worker.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

/// The last move is saved even when the front end leaves with an error.
impl Drop for Storage {
    fn drop(&mut self) {
        self.finish();
    }
}

fn run(
    store: Option<&Store>,
    request: StoreRequest,
    warnings: &mut Vec<Warning>,
) -> Option<Action> {
    match request {
        StoreRequest::Save(record) => warnings.extend(store?.save(&record).err()),
        StoreRequest::Discard(id) => store?.discard(id),
        StoreRequest::Supersede { old, new } => store?.supersede(old, new),
        StoreRequest::Record(game) => match store?.record(&game) {
            Ok(noticed) => {
                warnings.extend(noticed);
                let [id, _] = game.ids();
                store?.discard(id);
            }
            Err(warning) => warnings.push(warning),
        },
        StoreRequest::Remember(setting, settings) => {
            warnings.extend(store?.remember(setting, &settings).err())
        }
        StoreRequest::RememberGame(game) => store?.remember_game(game),
        StoreRequest::Games(ticket) => {
            let games = store.map(|store| list(store, warnings)).unwrap_or_default();
            return Some(Action::Reply(ticket, Reply::Games { games, now: store::now() }));
        }
        StoreRequest::NoteCrownVisit => store?.note_crown_visit(),
        StoreRequest::Statistics(ticket) => {
            let history = store.map(|store| store.history().noting(warnings)).unwrap_or_default();
            return Some(Action::Reply(ticket, Reply::Statistics(Statistics::of(&history).into())));
        }
    }
    None
}

fn list(store: &Store, warnings: &mut Vec<Warning>) -> Vec<Dated<Saved>> {
    // A finished card game keeps only its summary, so there is nothing to review.
    let record = |Dated { time, item }| match item {
        Finished::TicTacToe(game) => Some(Dated { time, item: Saved::TicTacToe(game.record) }),
        Finished::Crown(_) => None,
    };
    let unfinished = store.unfinished().noting(warnings).into_iter().rev();
    let finished = store.history().noting(warnings).into_iter().rev();
    unfinished.chain(finished.filter_map(record)).collect()
}
