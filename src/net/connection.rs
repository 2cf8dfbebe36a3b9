//! The one connection that is current, shared by the threads that serve it.

use std::collections::VecDeque;
use std::net::Shutdown;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use super::message::{Event, Failure, Message};
use super::wire::Channel;

const PING_EVERY: Duration = Duration::from_secs(1);
/// How long a goodbye is given to arrive.
const PARTING: Duration = Duration::from_millis(300);
/// A friend who gets this far ahead of the screen is cut off, and may connect again.
const MOST_EVENTS: usize = 1000;

pub struct Exchange {
    state: Mutex<State>,
    changed: Condvar,
    wake: Box<dyn Fn() + Send + Sync>,
}

#[derive(Default)]
struct State {
    /// The number of the current connection, and the way to its writer.
    current: Option<(u64, Sender<Message>)>,
    connections: u64,
    events: VecDeque<Event>,
    is_closed: bool,
}

impl Exchange {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { state: Mutex::default(), changed: Condvar::new(), wake: Box::new(wake) }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn report(&self, event: Event) {
        self.state().events.push_back(event);
        (self.wake)();
    }

    pub fn next_event(&self) -> Option<Event> {
        self.state().events.pop_front()
    }

    /// With no connection it is dropped.
    pub fn send(&self, message: Message) {
        if let Some((_, writer)) = &self.state().current {
            let _ = writer.send(message);
        }
    }

    /// Waits so long, or less if it is closed meanwhile, and says whether it is.
    pub fn is_closed_after(&self, pause: Duration) -> bool {
        let waited = self.changed.wait_timeout_while(self.state(), pause, |state| !state.is_closed);
        waited.unwrap_or_else(PoisonError::into_inner).0.is_closed
    }

    pub fn close(&self) {
        self.send(Message::Bye);
        self.state().is_closed = true;
        self.changed.notify_all();
        drop(
            self.changed.wait_timeout_while(self.state(), PARTING, |state| state.current.is_some()),
        );
    }

    /// Makes a connection the current one, and reads from it to its end. Returns whether another
    /// is worth trying for.
    pub fn serve(&self, [mut reader, writer]: [Channel; 2]) -> bool {
        let (sender, outgoing) = mpsc::channel();
        let mut state = self.state();
        if state.is_closed {
            return false;
        }
        state.connections += 1;
        let number = state.connections;
        if let Some((_, earlier)) = state.current.replace((number, sender)) {
            let _ = earlier.send(Message::Replaced);
        }
        state.events.push_back(Event::Connected);
        drop(state);
        (self.wake)();
        thread::spawn(move || write_all(writer, &outgoing));

        let is_current =
            |state: &State| state.current.as_ref().is_some_and(|current| current.0 == number);
        let last = loop {
            match (reader.receive(), self.state()) {
                (Ok(Message::State(snapshot)), mut state)
                    if is_current(&state) && state.events.len() < MOST_EVENTS =>
                {
                    state.events.push_back(Event::Heard(snapshot));
                }
                (Ok(Message::Ping), state) if is_current(&state) => continue,
                (Ok(Message::Bye), _) => break Event::Left,
                (Ok(Message::Replaced), _) => break Event::Failed(Failure::Replaced),
                _ => break Event::Lost,
            }
            (self.wake)();
        };
        let (goes_on, mut state) = (!matches!(last, Event::Failed(_)), self.state());
        if is_current(&state) {
            let _ = reader.stream.shutdown(Shutdown::Both);
            state.current = None;
            state.events.push_back(last);
        }
        drop(state);
        self.changed.notify_all();
        (self.wake)();
        goes_on
    }
}

fn write_all(mut writer: Channel, outgoing: &mpsc::Receiver<Message>) {
    loop {
        let message = match outgoing.recv_timeout(PING_EVERY) {
            Ok(message) => message,
            Err(RecvTimeoutError::Timeout) => Message::Ping,
            Err(RecvTimeoutError::Disconnected) => break,
        };
        if writer.send(&message).is_err() || matches!(message, Message::Bye) {
            break;
        }
    }
    let _ = writer.stream.shutdown(Shutdown::Write);
}
