//! The thread that goes to the disk, so that no key has to wait for it.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use super::background::Waker;
use super::worker::Worker;
use crate::app::{Action, StoreRequest};
use crate::store::Store;

pub struct Storage {
    /// The thread is gone once it has been [finished](Self::finish).
    thread: Option<WorkerThread>,
    reports: Receiver<Action>,
}

enum Job {
    Run(Box<StoreRequest>),
    /// The sender is dropped when the job's turn comes, which wakes whoever has the receiver.
    Signal(Sender<()>),
}

struct WorkerThread {
    requests: Sender<Job>,
    handle: JoinHandle<()>,
}

impl Storage {
    pub fn start(store: Option<Store>, wake: Waker) -> Self {
        let (request_sender, requests) = mpsc::channel();
        let (report_sender, reports) = mpsc::channel();
        let report = move |action| {
            let _ = report_sender.send(action);
            wake();
        };
        let handle = thread::spawn(move || serve(store, requests, report));
        Self { thread: Some(WorkerThread { requests: request_sender, handle }), reports }
    }

    pub fn send(&self, request: StoreRequest) {
        self.queue(Job::Run(Box::new(request)));
    }

    /// Waits until the writes that have been asked for have been tried.
    pub fn flush(&self) {
        let (signal, signalled) = mpsc::channel();
        self.queue(Job::Signal(signal));
        let _ = signalled.recv();
    }

    fn queue(&self, job: Job) {
        if let Some(thread) = &self.thread {
            let _ = thread.requests.send(job);
        }
    }

    pub fn next_report(&self) -> Option<Action> {
        self.reports.try_recv().ok()
    }

    /// Waits for the writes that have been asked for, and cancels the reads.
    pub fn finish(&mut self) {
        if let Some(WorkerThread { requests, handle }) = self.thread.take() {
            // The thread ends when it has done the last request, and no more can come.
            drop(requests);
            let _ = handle.join();
        }
    }
}

fn serve(
    store: Option<Store>,
    jobs: Receiver<Job>,
    report: impl Fn(Action) + Send + Sync + 'static,
) {
    if let Some(store) = store.clone() {
        // Nothing waits for this: what it has not done at the end, the next run does.
        thread::spawn(move || store.tidy());
    }
    let mut worker = Worker::new(store, report);
    for job in jobs {
        match job {
            Job::Run(request) => worker.run(*request),
            Job::Signal(signal) => drop(signal),
        }
    }
    worker.finish();
}

/// The last move is saved even when the front end leaves with an error.
impl Drop for Storage {
    fn drop(&mut self) {
        self.finish();
    }
}
