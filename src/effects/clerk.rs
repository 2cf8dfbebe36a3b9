//! The thread that goes to the disk, so that no key has to wait for it.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use super::Waker;
use crate::app::{Action, Errand, ShelfKind};
use crate::record::{Dated, Finished, Saved, Statistics};
use crate::store::{self, Problem, Store, Warning};

pub struct Clerk {
    worker: Option<(Sender<Errand>, JoinHandle<()>)>,
    reports: Receiver<Action>,
}

impl Clerk {
    pub fn hire(store: Option<Store>, wake: Waker) -> Self {
        let (orders, errands) = mpsc::channel();
        let (report, reports) = mpsc::channel();
        let thread = thread::spawn(move || {
            let mut has_said_cannot_save = false;
            for errand in errands {
                let mut warnings = Vec::new();
                let answer = run(store.as_ref(), errand, &mut warnings);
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
        Self { worker: Some((orders, thread)), reports }
    }

    pub fn send(&self, errand: Errand) {
        if let Some((orders, _)) = &self.worker {
            let _ = orders.send(errand);
        }
    }

    pub fn news(&self) -> Option<Action> {
        self.reports.try_recv().ok()
    }

    /// Waits for the errands that have been sent.
    pub fn dismiss(&mut self) {
        if let Some((orders, thread)) = self.worker.take() {
            drop(orders);
            let _ = thread.join();
        }
    }
}

/// The last move is saved even when the front end leaves with an error.
impl Drop for Clerk {
    fn drop(&mut self) {
        self.dismiss();
    }
}

fn run(store: Option<&Store>, errand: Errand, warnings: &mut Vec<Warning>) -> Option<Action> {
    match errand {
        Errand::Save(record) => warnings.extend(store?.save(&record).err()),
        Errand::Discard(id) => store?.discard(id),
        Errand::Supersede { old, new } => store?.supersede(old, new),
        Errand::Record(game) => match store?.record(&game) {
            Ok(noticed) => {
                warnings.extend(noticed);
                let [id, _] = game.ids();
                store?.discard(id);
            }
            Err(warning) => warnings.push(warning),
        },
        Errand::Remember(setting, settings) => {
            warnings.extend(store?.remember(setting, &settings).err())
        }
        Errand::List(kind) => {
            let games = store.map(|store| list(store, kind, warnings)).unwrap_or_default();
            return Some(Action::Listed { kind, games, now: store::now() });
        }
        Errand::NoteCrownVisit => store?.note_crown_visit(),
        Errand::Count => {
            let history = store.map(|store| store.history().noting(warnings)).unwrap_or_default();
            return Some(Action::Counted(Box::new(Statistics::of(&history))));
        }
    }
    None
}

fn list(store: &Store, kind: ShelfKind, warnings: &mut Vec<Warning>) -> Vec<Dated<Saved>> {
    // A finished card game keeps only its summary, so there is nothing to review.
    let record = |Dated { time, item }| match item {
        Finished::TicTacToe(game) => Some(Dated { time, item: Saved::TicTacToe(game.record) }),
        Finished::Crown(_) => None,
    };
    match kind {
        ShelfKind::Unfinished => store.unfinished().noting(warnings),
        ShelfKind::History => {
            store.history().noting(warnings).into_iter().filter_map(record).collect()
        }
    }
}
