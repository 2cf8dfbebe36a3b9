//! The machine's thinking, and the pause before its answer.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use super::Waker;
use crate::app::{Action, Query};

/// One query being worked on. Dropping it calls the work off.
pub struct Thought {
    due: Instant,
    work: Work,
}

enum Work {
    /// Left until it is due, so that the frame with the user's move is drawn first.
    Instant(Query),
    Running {
        answer: Receiver<Option<Action>>,
        _canceller: Canceller,
    },
    Done(Option<Action>),
}

struct Canceller(Arc<AtomicBool>);

impl Drop for Canceller {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Thought {
    pub fn begin(query: Query, pause: Duration, wake: Waker) -> Self {
        let due = Instant::now() + pause;
        if query.is_instant() {
            return Self { due, work: Work::Instant(query) };
        }
        let (sender, answer) = mpsc::channel();
        let cancelled = Arc::new(AtomicBool::new(false));
        let canceller = Canceller(Arc::clone(&cancelled));
        thread::spawn(move || {
            if sender.send(query.answer(&|| cancelled.load(Ordering::Relaxed))).is_ok() {
                wake();
            }
        });
        Self { due, work: Work::Running { answer, _canceller: canceller } }
    }

    /// When the answer is to be given, or `None` while it is still being worked out.
    pub fn deadline(&mut self) -> Option<Instant> {
        if let Work::Running { answer, .. } = &self.work {
            self.work = Work::Done(answer.try_recv().ok()?);
        }
        Some(self.due)
    }

    /// Waits for the thinking, but not for the pause.
    pub fn answer(self) -> Option<Action> {
        match self.work {
            Work::Instant(query) => query.answer(&|| false),
            Work::Running { ref answer, .. } => answer.recv().ok()?,
            Work::Done(answer) => answer,
        }
    }
}
