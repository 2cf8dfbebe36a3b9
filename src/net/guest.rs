//! Reaching a host, and reaching it again whenever the connection drops.

use std::io;
use std::net::{TcpStream, ToSocketAddrs};
use std::time::{Duration, Instant};

use super::connection::Exchange;
use super::message::{Event, Failure};
use super::wire::{self, Channel, PATIENCE, Refusal};
use crate::record::Invitation;

const PAUSES: [Duration; 2] = [Duration::from_millis(20), Duration::from_secs(1)];
/// An invitation that has never worked is tried for this long.
const FIRST_TRIES: Duration = Duration::from_secs(3);

/// A host that `is_known` has been reached before, and is waited for as long as it takes.
pub fn keep_calling(invitation: &Invitation, mut is_known: bool, exchange: &Exchange) {
    let (started, [shortest, longest]) = (Instant::now(), PAUSES);
    let mut pause = Duration::ZERO;
    while !exchange.is_closed_after(pause) {
        match call(invitation) {
            Ok(channels) => {
                if !exchange.serve(channels) {
                    return;
                }
                (is_known, pause) = (true, shortest);
            }
            Err(Refusal::Final(failure)) if !is_known || matches!(failure, Failure::Version(_)) => {
                return exchange.report(Event::Failed(failure));
            }
            Err(Refusal::Io(error)) if !is_known && started.elapsed() > FIRST_TRIES => {
                return exchange
                    .report(Event::Failed(Failure::CannotReach(error.kind().to_string())));
            }
            Err(_) => pause = (pause * 2).clamp(shortest, longest),
        }
    }
}

fn call(invitation: &Invitation) -> Result<[Channel; 2], Refusal> {
    let mut stream = Err(io::ErrorKind::HostUnreachable.into());
    for address in invitation
        .address
        .to_socket_addrs()
        .map_err(|_| io::Error::from(io::ErrorKind::HostUnreachable))?
    {
        stream = stream.or_else(|_| TcpStream::connect_timeout(&address, PATIENCE));
    }
    wire::call(stream?, invitation.secret)
}
