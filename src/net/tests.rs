//! Real connections over the loopback interface.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use super::*;
use crate::record::{Invitation, Route, Secret};

/// The greeting, a frame's length, and the guest's part of the handshake.
const FIRST_BYTES_OF_GUEST: usize = 8 + 2 + 48;

/// One end of a connection.
struct End {
    connector: Connector,
    woken: Receiver<()>,
}

impl End {
    fn open(route: Route) -> Self {
        let (wake, woken) = mpsc::channel();
        let connector = Connector::open(route, false, move || {
            let _ = wake.send(());
        });
        Self { connector, woken }
    }

    /// A guest that calls whatever is listening there.
    fn calling(listener: &TcpListener, secret: Secret) -> Self {
        let address = listener.local_addr().unwrap().to_string();
        Self::open(Route::Guest(Invitation { address, secret }))
    }

    /// Waits for the next event.
    fn next(&self) -> Event {
        loop {
            if let Some(event) = self.connector.next_event() {
                return event;
            }
            self.woken.recv_timeout(Duration::from_secs(60)).expect("an event");
        }
    }

    /// Sends a snapshot, and checks that it is the next thing that `other` hears.
    fn tell(&self, other: &Self, name: &str) {
        let snapshot = Snapshot { name: name.to_owned(), ..Snapshot::default() };
        self.connector.send(snapshot.clone());
        assert_eq!(other.next(), Event::Heard(snapshot));
    }
}

fn host() -> (End, Invitation) {
    let host = End::open(Route::Host("127.0.0.1:0".parse().unwrap(), None));
    let Event::Listening { mut invitations, .. } = host.next() else { panic!("not listening") };
    (host, invitations.remove(0))
}

fn join(host: &End, invitation: &Invitation) -> End {
    let guest = End::open(Route::Guest(invitation.clone()));
    assert_eq!([guest.next(), host.next()], [Event::Connected, Event::Connected]);
    guest
}

#[test]
fn strangers_neither_get_in_nor_keep_the_friend_out() {
    let (host, invitation) = host();
    let stranger = || TcpStream::connect(&invitation.address).unwrap();
    let _silent: Vec<TcpStream> = (0..100).map(|_| stranger()).collect();
    let guest = join(&host, &invitation);
    for start in [&b""[..], b"sanmoku\x01", b"sanmoku\x01\x00\x30"] {
        let _ = stranger().write_all(&[start, &[0xfe; 1 << 16]].concat());
    }
    let mistyped =
        End::open(Route::Guest(Invitation { secret: Secret::of([0; 16]), ..invitation.clone() }));
    assert_eq!(mistyped.next(), Event::Failed(Failure::WrongSecret));
    guest.tell(&host, "still here");
    drop(guest);
    assert_eq!(host.next(), Event::Left);
}

#[test]
fn a_replayed_handshake_does_not_displace_the_friend() {
    let (host, invitation) = host();
    let tap = TcpListener::bind("127.0.0.1:0").unwrap();
    let tapped = End::calling(&tap, invitation.secret);
    let (mut stream, _) = tap.accept().unwrap();
    stream.write_all(b"sanmoku\x01").unwrap();
    let mut heard = [0; FIRST_BYTES_OF_GUEST];
    stream.read_exact(&mut heard).unwrap();
    drop(tapped);

    let guest = join(&host, &invitation);
    let mut replay = TcpStream::connect(&invitation.address).unwrap();
    replay.write_all(&[&heard[..], &heard[8..]].concat()).unwrap();
    let _ = replay.read_to_end(&mut Vec::new());
    guest.tell(&host, "still here");
}

#[test]
fn another_version_or_another_program_is_named() {
    for (greeting, failure) in
        [(b"sanmoku\x02", Failure::Version(2)), (b"SSH-2.0-", Failure::NotSanmoku)]
    {
        let other = TcpListener::bind("127.0.0.1:0").unwrap();
        let guest = End::calling(&other, Secret::of([0; 16]));
        let (mut stream, _) = other.accept().unwrap();
        stream.write_all(greeting).unwrap();
        assert_eq!(guest.next(), Event::Failed(failure));
    }
}

#[test]
fn a_second_window_with_the_secret_takes_over_from_the_first() {
    let (host, invitation) = host();
    let first = join(&host, &invitation);
    let second = join(&host, &invitation);
    assert_eq!(first.next(), Event::Failed(Failure::Replaced));
    host.tell(&second, "to the second");
}
