//! Waiting for a friend, among whoever else may connect.

use std::collections::BTreeMap;
use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use super::connection::Exchange;
use super::message::Event;
use super::wire;
use crate::record::{Invitation, Secret};

pub const USUAL_PORT: u16 = 7339;
/// A free port on every interface.
pub const ANYWHERE: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::UNSPECIFIED), 0);
/// So many may be in the handshake at once. One more pushes out the oldest, so that silent
/// connections cannot keep the friend out.
const MOST_STRANGERS: usize = 64;
const MOST_INVITATIONS: usize = 4;
/// How long to wait after a connection could not be accepted.
const PAUSE_AFTER_ERROR: Duration = Duration::from_millis(20);
/// How long the connection that only wakes the listener is given.
const WAKING_TIMEOUT: Duration = Duration::from_millis(100);

/// Starts listening, and returns where. A new secret is made if none is given.
pub fn listen(
    address: SocketAddr,
    secret: Option<Secret>,
    exchange: &Arc<Exchange>,
) -> io::Result<SocketAddr> {
    let secret = match secret {
        Some(secret) => secret,
        None => new_secret()?,
    };
    let listener = TcpListener::bind(address)?;
    let address = listener.local_addr()?;
    exchange.report(Event::Listening {
        address,
        secret,
        invitations: invitations(address, secret),
    });
    let exchange = Arc::clone(exchange);
    thread::spawn(move || accept_all(&listener, secret, &exchange));
    Ok(address)
}

fn new_secret() -> io::Result<Secret> {
    let mut random = [0; 16];
    getrandom::fill(&mut random).map_err(|error| io::Error::other(error.to_string()))?;
    Ok(Secret::of(random))
}

fn invitations(listening_at: SocketAddr, secret: Secret) -> Vec<Invitation> {
    let mut invitations = Vec::new();
    for ip in own_addresses(listening_at.ip()) {
        let address = SocketAddr::new(ip, listening_at.port()).to_string();
        invitations.push(Invitation { address, secret });
    }
    invitations
}

/// A connection is the only thing that wakes a listener, to see that it has been closed.
pub fn wake_listener(address: SocketAddr) {
    let ip = if address.ip().is_unspecified() { loopback(address.ip()) } else { address.ip() };
    let address = SocketAddr::new(ip, address.port());
    let _ = TcpStream::connect_timeout(&address, WAKING_TIMEOUT);
}

/// The loopback address of the same family as `like`.
fn loopback(like: IpAddr) -> IpAddr {
    if like.is_ipv4() { Ipv4Addr::LOCALHOST.into() } else { Ipv6Addr::LOCALHOST.into() }
}

/// The addresses by which another machine may reach a listener that is bound to `bound`.
fn own_addresses(bound: IpAddr) -> Vec<IpAddr> {
    if !bound.is_unspecified() {
        return vec![bound];
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let found: Vec<IpAddr> = interfaces
        .into_iter()
        .filter(|interface| interface.is_oper_up())
        .filter(|interface| !interface.is_loopback() && !interface.is_link_local())
        .map(|interface| interface.ip())
        .filter(|ip| ip.is_ipv4() == bound.is_ipv4())
        .take(MOST_INVITATIONS)
        .collect();
    if found.is_empty() { vec![loopback(bound)] } else { found }
}

/// Gives each connection a thread of its own, until the exchange is closed.
fn accept_all(listener: &TcpListener, secret: Secret, exchange: &Arc<Exchange>) {
    let strangers = Arc::new(Strangers::default());
    for number in 0.. {
        let Ok((stream, handle)) = accept(listener) else {
            // An error is most likely a lack of file descriptors, which passes.
            if exchange.is_closed_after(PAUSE_AFTER_ERROR) {
                return;
            }
            continue;
        };
        if exchange.is_closed_after(Duration::ZERO) {
            return;
        }
        strangers.admit(number, handle);
        let strangers = Arc::clone(&strangers);
        let exchange = Arc::clone(exchange);
        // If no thread can be had, the connection is left to be pushed out.
        let _ = thread::Builder::new().spawn(move || {
            let handshake = wire::answer(stream, secret);
            strangers.forget(number);
            if let Ok(channels) = handshake {
                exchange.serve(channels);
            }
        });
    }
}

/// The next connection, and a second handle on it by which it can be shut down.
fn accept(listener: &TcpListener) -> io::Result<(TcpStream, TcpStream)> {
    let (stream, _) = listener.accept()?;
    let handle = stream.try_clone()?;
    Ok((stream, handle))
}

/// The connections that are still in the handshake.
#[derive(Default)]
struct Strangers {
    /// The connections are numbered in the order in which they came.
    by_number: Mutex<BTreeMap<u64, TcpStream>>,
}

impl Strangers {
    fn lock(&self) -> MutexGuard<'_, BTreeMap<u64, TcpStream>> {
        self.by_number.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Adds a connection, and shuts down the oldest if there are then too many.
    fn admit(&self, number: u64, handle: TcpStream) {
        let mut waiting = self.lock();
        waiting.insert(number, handle);
        if waiting.len() > MOST_STRANGERS
            && let Some((_, oldest)) = waiting.pop_first()
        {
            let _ = oldest.shutdown(Shutdown::Both);
        }
    }

    fn forget(&self, number: u64) {
        self.lock().remove(&number);
    }
}
