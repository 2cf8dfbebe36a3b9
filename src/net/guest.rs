//! Reaching a host, and reaching it again whenever the connection drops.

use std::io::{self, ErrorKind};
use std::net::{TcpStream, ToSocketAddrs};
use std::time::{Duration, Instant};

use super::connection::{Afterwards, Exchange};
use super::message::{Event, Failure};
use super::wire::{self, Channels, PATIENCE, Refusal};
use crate::record::Invitation;

/// The pause between two tries starts at the shortest, and doubles up to the longest.
const SHORTEST_PAUSE: Duration = Duration::from_millis(20);
const LONGEST_PAUSE: Duration = Duration::from_secs(1);
/// An invitation that has never worked is tried for this long.
const FIRST_TRIES: Duration = Duration::from_secs(3);

/// A host that `is_known` has been reached before, and is waited for as long as it takes.
pub fn keep_calling(invitation: &Invitation, mut is_known: bool, exchange: &Exchange) {
    let started = Instant::now();
    let mut pause = Duration::ZERO;
    while !exchange.is_closed_after(pause) {
        match call(invitation) {
            Ok(channels) => {
                if exchange.serve(channels) == Afterwards::GiveUp {
                    return;
                }
                is_known = true;
                pause = SHORTEST_PAUSE;
            }
            Err(refusal) => {
                if let Some(failure) = reason_to_give_up(refusal, is_known, started.elapsed()) {
                    exchange.report(Event::Failed(failure));
                    return;
                }
                pause = (pause * 2).clamp(SHORTEST_PAUSE, LONGEST_PAUSE);
            }
        }
    }
}

fn reason_to_give_up(refusal: Refusal, is_known: bool, tried_for: Duration) -> Option<Failure> {
    if let Refusal::Final(failure @ Failure::Version(_)) = refusal {
        return Some(failure);
    }
    if is_known {
        return None;
    }
    match refusal {
        Refusal::Final(failure) => Some(failure),
        Refusal::Io(error) if tried_for > FIRST_TRIES => {
            Some(Failure::CannotReach(error.kind().to_string()))
        }
        Refusal::Io(_) => None,
    }
}

fn call(invitation: &Invitation) -> Result<Channels, Refusal> {
    let stream = connect(&invitation.address)?;
    wire::call(stream, invitation.secret)
}

/// Tries each address that the name stands for. `TcpStream::connect` would too, but with no timeout.
fn connect(name: &str) -> io::Result<TcpStream> {
    let addresses = name.to_socket_addrs().map_err(|_| ErrorKind::HostUnreachable)?;
    let mut last_error = io::Error::from(ErrorKind::HostUnreachable);
    for address in addresses {
        match TcpStream::connect_timeout(&address, PATIENCE) {
            Ok(stream) => return Ok(stream),
            Err(error) => last_error = error,
        }
    }
    Err(last_error)
}
