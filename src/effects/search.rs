//! The machine's thinking, and the pause before its reply.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use super::background::{self, Canceller, Waker};
use crate::app::{Action, Query, Reply, Ticket};
use crate::boards::advisor::Machine;

/// One query being worked on. Dropping it cancels the work.
pub struct Search {
    ticket: Ticket,
    /// When the pause before the reply is over.
    due: Instant,
    work: Work,
}

enum Work {
    /// The query is too quick to need a thread, so it is worked out when it is due.
    Instant(Query),
    /// A thread is at work, and will send its reply.
    Running { reply: Receiver<Option<Reply>>, _canceller: Canceller },
    /// The thread has finished, with a reply or without one.
    Done(Option<Reply>),
}

impl Search {
    pub fn begin(
        ticket: Ticket,
        query: Query,
        pause: Duration,
        machine: Arc<Machine>,
        wake: Waker,
    ) -> Self {
        let due = Instant::now() + pause;
        if query.is_instant() {
            return Self { ticket, due, work: Work::Instant(query) };
        }
        let (sender, reply) = mpsc::channel();
        let canceller = background::spawn(move |is_cancelled| {
            let reply = query.reply_of(&machine, is_cancelled);
            if sender.send(reply).is_ok() {
                wake();
            }
        });
        Self { ticket, due, work: Work::Running { reply, _canceller: canceller } }
    }

    /// A reply that has needed no thinking.
    pub fn done(ticket: Ticket, reply: Reply) -> Self {
        Self { ticket, due: Instant::now(), work: Work::Done(Some(reply)) }
    }

    /// When the reply is to be given, or `None` while it is still being worked out.
    pub fn deadline(&mut self) -> Option<Instant> {
        if let Work::Running { reply, .. } = &self.work {
            let Ok(reply) = reply.try_recv() else { return None };
            self.work = Work::Done(reply);
        }
        Some(self.due)
    }

    /// Waits for the thinking until a time at the latest, and says whether it is done.
    pub fn is_done_by(&mut self, time: Instant) -> bool {
        if let Work::Running { reply, .. } = &self.work {
            let patience = time.saturating_duration_since(Instant::now());
            let Ok(reply) = reply.recv_timeout(patience) else { return false };
            self.work = Work::Done(reply);
        }
        true
    }

    /// Waits for the thinking, but not for the pause.
    pub fn reply(self) -> Option<Action> {
        let reply = match self.work {
            Work::Instant(query) => query.reply(&|| false)?,
            Work::Running { ref reply, .. } => reply.recv().ok().flatten()?,
            Work::Done(reply) => reply?,
        };
        Some(Action::Reply(self.ticket, reply))
    }
}
