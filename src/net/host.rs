//! Waiting for a friend, among whoever else may connect.

use std::collections::BTreeMap;
use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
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

/// Starts listening, and returns where.
pub fn listen(
    address: SocketAddr,
    secret: Option<Secret>,
    exchange: &Arc<Exchange>,
) -> io::Result<SocketAddr> {
    let mut random = [0; 16];
    getrandom::fill(&mut random).map_err(|error| io::Error::other(error.to_string()))?;
    let (listener, secret) = (TcpListener::bind(address)?, secret.unwrap_or(Secret::of(random)));
    let address = listener.local_addr()?;
    let invitation =
        |ip| Invitation { address: SocketAddr::new(ip, address.port()).to_string(), secret };
    let invitations = own_addresses(address.ip()).into_iter().map(invitation).collect();
    exchange.report(Event::Listening { address, secret, invitations });
    let exchange = Arc::clone(exchange);
    thread::spawn(move || accept_all(&listener, secret, &exchange));
    Ok(address)
}

/// A connection is the only thing that wakes a listener, to see that it has been closed.
pub fn wake_listener(address: SocketAddr) {
    let ip = if address.ip().is_unspecified() { loopback(address.ip()) } else { address.ip() };
    let _ = TcpStream::connect_timeout(
        &SocketAddr::new(ip, address.port()),
        Duration::from_millis(100),
    );
}

fn loopback(like: IpAddr) -> IpAddr {
    if like.is_ipv4() { Ipv4Addr::LOCALHOST.into() } else { Ipv6Addr::LOCALHOST.into() }
}

/// The addresses by which another machine may reach a listener that is bound to `bound`.
fn own_addresses(bound: IpAddr) -> Vec<IpAddr> {
    if !bound.is_unspecified() {
        return vec![bound];
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let useful =
        interfaces.filter(|interface| !interface.is_loopback() && !interface.is_link_local());
    let found: Vec<IpAddr> = useful
        .map(|interface| interface.ip())
        .filter(|ip| ip.is_ipv4() == bound.is_ipv4())
        .take(MOST_INVITATIONS)
        .collect();
    if found.is_empty() { vec![loopback(bound)] } else { found }
}

fn accept_all(listener: &TcpListener, secret: Secret, exchange: &Arc<Exchange>) {
    let strangers = Arc::new(Mutex::new(BTreeMap::<u64, TcpStream>::new()));
    for (number, stream) in (0..).zip(listener.incoming()) {
        let pair = stream.and_then(|stream| Ok((stream.try_clone()?, stream)));
        // An error is most likely a lack of file descriptors, which passes.
        if exchange.is_closed_after(if pair.is_ok() {
            Duration::ZERO
        } else {
            Duration::from_millis(20)
        }) {
            return;
        }
        let (Ok((handle, stream)), Ok(mut waiting)) = (pair, strangers.lock()) else { continue };
        waiting.insert(number, handle);
        if let Some((_, oldest)) =
            (waiting.len() > MOST_STRANGERS).then(|| waiting.pop_first()).flatten()
        {
            let _ = oldest.shutdown(Shutdown::Both);
        }
        let (strangers, exchange) = (Arc::clone(&strangers), Arc::clone(exchange));
        let _ = thread::Builder::new().spawn(move || {
            let channels = wire::answer(stream, secret);
            let _ = strangers.lock().map(|mut waiting| waiting.remove(&number));
            channels.is_ok_and(|channels| exchange.serve(channels))
        });
    }
}
