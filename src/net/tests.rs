use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use super::*;
use crate::record::{Invitation, Route, Secret};

struct End(Line, Receiver<()>);

impl End {
    fn open(route: Route) -> Self {
        let (wake, woken) = mpsc::channel();
        Self(Line::open(route, false, move || wake.send(()).unwrap_or(())), woken)
    }

    fn next(&self) -> Event {
        loop {
            match self.0.next_event() {
                Some(event) => return event,
                None => self.1.recv_timeout(Duration::from_secs(60)).expect("an event"),
            }
        }
    }

    /// Sends a snapshot, and checks that it is the next thing that `other` hears.
    fn tell(&self, other: &Self, name: &str) {
        let snapshot = Snapshot { name: name.to_owned(), ..Snapshot::default() };
        self.0.send(snapshot.clone());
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
    let tapped = End::open(Route::Guest(Invitation {
        address: tap.local_addr().unwrap().to_string(),
        ..invitation.clone()
    }));
    let (mut stream, mut heard) = (tap.accept().unwrap().0, [0; 8 + 2 + 48]);
    stream.write_all(b"sanmoku\x01").and_then(|()| stream.read_exact(&mut heard)).unwrap();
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
        let guest = End::open(Route::Guest(Invitation {
            address: other.local_addr().unwrap().to_string(),
            secret: Secret::of([0; 16]),
        }));
        let mut stream = other.accept().unwrap().0;
        stream.write_all(greeting).unwrap();
        assert_eq!(guest.next(), Event::Failed(failure));
    }
}

#[test]
fn a_second_window_with_the_secret_takes_over_from_the_first() {
    let (host, invitation) = host();
    let (first, second) = (join(&host, &invitation), join(&host, &invitation));
    assert_eq!(first.next(), Event::Failed(Failure::Replaced));
    host.tell(&second, "to the second");
}
