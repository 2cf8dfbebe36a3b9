//! A bad network on loopback: it delays and splits what passes, and cuts the stream once.

use std::io::{Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::thread;
use std::time::Duration;

/// One byte in this many is delayed, so that the stream arrives in uneven pieces.
const DELAY_EVERY: usize = 97;
const DELAY: Duration = Duration::from_micros(300);

pub struct Relay {
    pub address: SocketAddr,
    shared: Arc<Shared>,
}

#[derive(Default)]
struct Shared {
    /// How many bytes have passed, in both directions and over all connections.
    bytes: AtomicUsize,
    is_closed: AtomicBool,
}

impl Relay {
    /// The byte with the number `cut_at` is lost, and its connection with it.
    pub fn to(host: SocketAddr, cut_at: usize) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let relay = Self { address: listener.local_addr().unwrap(), shared: Arc::default() };
        let shared = Arc::clone(&relay.shared);
        thread::spawn(move || serve(&listener, host, cut_at, &shared));
        relay
    }

    pub fn bytes(&self) -> usize {
        self.shared.bytes.load(SeqCst)
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        self.shared.is_closed.store(true, SeqCst);
        // This wakes the thread that waits for a connection.
        let _ = TcpStream::connect(self.address);
    }
}

fn serve(listener: &TcpListener, host: SocketAddr, cut_at: usize, shared: &Arc<Shared>) {
    for near in listener.incoming().flatten() {
        if shared.is_closed.load(SeqCst) {
            return;
        }
        let Ok(far) = TcpStream::connect(host) else { continue };
        for (from, to) in [(&near, &far), (&far, &near)] {
            let from = from.try_clone().unwrap();
            let to = to.try_clone().unwrap();
            let shared = Arc::clone(shared);
            thread::spawn(move || forward(from, to, cut_at, &shared));
        }
    }
}

fn forward(mut from: TcpStream, mut to: TcpStream, cut_at: usize, shared: &Shared) {
    let _ = to.set_nodelay(true);
    let mut byte = [0];
    while from.read_exact(&mut byte).is_ok() {
        let number = shared.bytes.fetch_add(1, SeqCst);
        if number == cut_at {
            let _ = from.shutdown(Shutdown::Both);
            break;
        }
        if number.is_multiple_of(DELAY_EVERY) {
            thread::sleep(DELAY);
        }
        let _ = to.write_all(&byte);
    }
    let _ = to.shutdown(Shutdown::Write);
}
