//! The one connection that is current, shared by the threads that serve it.

use std::collections::VecDeque;
use std::net::Shutdown;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use super::message::{Event, Failure, Message};
use super::wire::{Channel, Channels};

const PING_EVERY: Duration = Duration::from_secs(1);
/// How long a goodbye is given to arrive.
const PARTING: Duration = Duration::from_millis(300);
/// A friend who gets this far ahead of the screen is cut off, and may connect again.
const MOST_EVENTS: usize = 1000;

/// Where the program leaves its messages and fetches its events, whichever connection is current.
pub struct Exchange {
    state: Mutex<State>,
    /// This is notified when the exchange is closed, and when a connection ends.
    changed: Condvar,
    /// This is called when there is an event to fetch.
    wake: Box<dyn Fn() + Send + Sync>,
}

#[derive(Default)]
struct State {
    current: Option<Connection>,
    /// How many connections there have been.
    connections: u64,
    events: VecDeque<Event>,
    is_closed: bool,
}

struct Connection {
    /// The connection's number, counted from 1.
    number: u64,
    /// The way to the thread that writes to it.
    outgoing: Sender<Message>,
}

/// What to do when a connection has ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Afterwards {
    Reconnect,
    GiveUp,
}

impl State {
    fn is_current(&self, number: u64) -> bool {
        self.current.as_ref().is_some_and(|current| current.number == number)
    }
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

    /// Sends a message on the current connection. With no connection it is dropped.
    pub fn send(&self, message: Message) {
        if let Some(current) = &self.state().current {
            let _ = current.outgoing.send(message);
        }
    }

    /// Waits so long, or less if the exchange is closed meanwhile, and says whether it is closed.
    pub fn is_closed_after(&self, pause: Duration) -> bool {
        self.wait_until(pause, |state| state.is_closed)
    }

    /// Says goodbye, and gives the friend a moment to hang up.
    pub fn close(&self) {
        self.send(Message::Bye);
        self.state().is_closed = true;
        self.changed.notify_all();
        self.wait_until(PARTING, |state| state.current.is_none());
    }

    /// Waits until the condition holds or the time is up, and says whether it holds.
    fn wait_until(&self, timeout: Duration, condition: fn(&State) -> bool) -> bool {
        let waited = self.changed.wait_timeout_while(self.state(), timeout, |it| !condition(it));
        let (state, _) = waited.unwrap_or_else(PoisonError::into_inner);
        condition(&state)
    }

    /// Makes a connection the current one, and reads from it to its end.
    pub fn serve(&self, channels: Channels) -> Afterwards {
        let Channels { mut reader, writer } = channels;
        let (sender, outgoing) = mpsc::channel();
        let Some(number) = self.make_current(sender) else { return Afterwards::GiveUp };
        (self.wake)();
        thread::spawn(move || write_all(writer, &outgoing));

        let last_event = self.read_all(&mut reader, number);
        let afterwards = match last_event {
            Event::Failed(_) => Afterwards::GiveUp,
            _ => Afterwards::Reconnect,
        };
        self.hang_up(&reader, number, last_event);
        self.changed.notify_all();
        (self.wake)();
        afterwards
    }

    /// Replaces the current connection, and returns the new one's number. It returns `None` if the
    /// exchange is closed.
    fn make_current(&self, outgoing: Sender<Message>) -> Option<u64> {
        let mut state = self.state();
        if state.is_closed {
            return None;
        }
        state.connections += 1;
        let number = state.connections;
        if let Some(earlier) = state.current.replace(Connection { number, outgoing }) {
            let _ = earlier.outgoing.send(Message::Replaced);
        }
        state.events.push_back(Event::Connected);
        Some(number)
    }

    /// Passes on what the friend says, and returns the event with which the connection ends.
    fn read_all(&self, reader: &mut Channel, number: u64) -> Event {
        loop {
            let snapshot = match reader.receive() {
                Ok(Message::State(snapshot)) => snapshot,
                Ok(Message::Ping) if self.state().is_current(number) => continue,
                Ok(Message::Ping) | Err(_) => return Event::Lost,
                Ok(Message::Bye) => return Event::Left,
                Ok(Message::Replaced) => return Event::Failed(Failure::Replaced),
            };
            let mut state = self.state();
            if !state.is_current(number) || state.events.len() >= MOST_EVENTS {
                return Event::Lost;
            }
            state.events.push_back(Event::Heard(snapshot));
            drop(state);
            (self.wake)();
        }
    }

    /// Ends a connection and reports why, unless another has already taken its place.
    fn hang_up(&self, reader: &Channel, number: u64, last_event: Event) {
        let mut state = self.state();
        if state.is_current(number) {
            reader.shut_down(Shutdown::Both);
            state.current = None;
            state.events.push_back(last_event);
        }
    }
}

/// Sends each outgoing message, and a ping whenever there has been none for a while.
fn write_all(mut writer: Channel, outgoing: &Receiver<Message>) {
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
    writer.shut_down(Shutdown::Write);
}
