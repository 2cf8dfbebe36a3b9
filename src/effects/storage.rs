//! The thread that goes to the disk, so that no key has to wait for it.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use super::background::Waker;
use super::worker::Worker;
use crate::app::{Action, StoreRequest};
use crate::store::Store;

pub struct Storage {
    worker: Option<(Sender<StoreRequest>, JoinHandle<()>)>,
    reports: Receiver<Action>,
}

impl Storage {
    pub fn start(store: Option<Store>, wake: Waker) -> Self {
        let (sender, requests) = mpsc::channel();
        let (report, reports) = mpsc::channel();
        let thread = thread::spawn(move || {
            if let Some(store) = store.clone() {
                // Nothing waits for this: what it has not done at the end, the next run does.
                thread::spawn(move || store.tidy());
            }
            let mut worker = Worker::new(store, move |action| {
                let _ = report.send(action);
                wake();
            });
            requests.into_iter().for_each(|request| worker.run(request));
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

    /// Waits for the writes that have been asked for, and cancels the reads.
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
