//! The program's handle on a connection.

use std::net::SocketAddr;
use std::sync::Arc;
use std::thread;

use super::connection::Exchange;
use super::message::{Event, Failure, Message, Snapshot};
use super::{guest, host};
use crate::record::Route;

/// Connects to a friend, and again whenever the connection drops. Dropping this says goodbye, and
/// stops the listening or the calling.
pub struct Connector {
    exchange: Arc<Exchange>,
    /// Where a host is listening. A guest has no such address.
    listening_at: Option<SocketAddr>,
}

impl Connector {
    /// `is_known` says that the two have met before. `wake` is called when there is an event.
    pub fn open(route: Route, is_known: bool, wake: impl Fn() + Send + Sync + 'static) -> Self {
        let exchange = Arc::new(Exchange::new(wake));
        let mut listening_at = None;
        match route {
            Route::Host(address, secret) => match host::listen(address, secret, &exchange) {
                Ok(address) => listening_at = Some(address),
                Err(error) => {
                    let cause = format!("{address}: {}", error.kind());
                    exchange.report(Event::Failed(Failure::CannotListen(cause)));
                }
            },
            Route::Guest(invitation) => {
                let exchange = Arc::clone(&exchange);
                thread::spawn(move || guest::keep_calling(&invitation, is_known, &exchange));
            }
        }
        Self { exchange, listening_at }
    }

    pub fn send(&self, snapshot: Snapshot) {
        self.exchange.send(Message::State(snapshot));
    }

    pub fn next_event(&self) -> Option<Event> {
        self.exchange.next_event()
    }
}

impl Drop for Connector {
    fn drop(&mut self) {
        self.exchange.close();
        if let Some(address) = self.listening_at {
            host::wake_listener(address);
        }
    }
}
