//! The program's handle on a connection.

use std::net::SocketAddr;
use std::sync::Arc;
use std::thread;

use super::connection::Exchange;
use super::message::{Event, Failure, Message, Snapshot};
use super::{guest, host};
use crate::record::Route;

/// Dropping it says goodbye, and stops the listening or the calling.
pub struct Line {
    exchange: Arc<Exchange>,
    listening_at: Option<SocketAddr>,
}

impl Line {
    /// `is_known` says that the two have met before. `wake` is called when there is an event.
    pub fn open(route: Route, is_known: bool, wake: impl Fn() + Send + Sync + 'static) -> Self {
        let exchange = Arc::new(Exchange::new(wake));
        let listening_at = match route {
            Route::Host(address, secret) => {
                let report = |error: &std::io::Error| {
                    exchange.report(Event::Failed(Failure::CannotListen(format!(
                        "{address}: {}",
                        error.kind()
                    ))))
                };
                host::listen(address, secret, &exchange).inspect_err(report).ok()
            }
            Route::Guest(invitation) => {
                let exchange = Arc::clone(&exchange);
                thread::spawn(move || guest::keep_calling(&invitation, is_known, &exchange));
                None
            }
        };
        Self { exchange, listening_at }
    }

    pub fn send(&self, snapshot: Snapshot) {
        self.exchange.send(Message::State(snapshot));
    }

    pub fn next_event(&self) -> Option<Event> {
        self.exchange.next_event()
    }
}

impl Drop for Line {
    fn drop(&mut self) {
        self.exchange.close();
        self.listening_at.into_iter().for_each(host::wake_listener);
    }
}
