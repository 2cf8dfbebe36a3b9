//! A bad network on loopback: it delays and splits what passes, and cuts the stream once.

use std::io::{Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::thread;
use std::time::Duration;

pub struct Relay {
    pub address: SocketAddr,
    shared: Arc<Shared>,
}

#[derive(Default)]
struct Shared {
    /// In both directions, over all connections.
    bytes: AtomicUsize,
    is_closed: AtomicBool,
}

impl Relay {
    /// The byte with the number `cut_at` is lost, and its connection with it.
    pub fn to(host: SocketAddr, cut_at: usize) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let relay = Self { address: listener.local_addr().unwrap(), shared: Arc::default() };
        let shared = Arc::clone(&relay.shared);
        thread::spawn(move || {
            for near in listener.incoming().flatten().take_while(|_| !shared.is_closed.load(SeqCst))
            {
                let Ok(far) = TcpStream::connect(host) else { continue };
                for ends in [[&near, &far], [&far, &near]] {
                    let ([from, to], shared) =
                        (ends.map(|end| end.try_clone().unwrap()), Arc::clone(&shared));
                    thread::spawn(move || forward(from, to, cut_at, &shared));
                }
            }
        });
        relay
    }

    pub fn bytes(&self) -> usize {
        self.shared.bytes.load(SeqCst)
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        self.shared.is_closed.store(true, SeqCst);
        let _ = TcpStream::connect(self.address);
    }
}

fn forward(mut from: TcpStream, mut to: TcpStream, cut_at: usize, shared: &Shared) {
    let (mut byte, _) = ([0], to.set_nodelay(true));
    while from.read_exact(&mut byte).is_ok() {
        let number = shared.bytes.fetch_add(1, SeqCst);
        if number == cut_at {
            let _ = from.shutdown(Shutdown::Both);
            break;
        } else if number.is_multiple_of(97) {
            thread::sleep(Duration::from_micros(300));
        }
        let _ = to.write_all(&byte);
    }
    let _ = to.shutdown(Shutdown::Write);
}
