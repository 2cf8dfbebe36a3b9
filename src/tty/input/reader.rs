//! Input from a Unix terminal: waits for its bytes, and hands them to the decoder.

use std::io;
use std::os::fd::AsRawFd;
use std::sync::mpsc::SyncSender;
use std::thread;
use std::time::Duration;

use filedescriptor::{POLLIN, poll, pollfd};

use super::decoder::Decoder;
use crate::tty::event::{Event, Exit, Message};

pub fn watch(sender: SyncSender<Message>) {
    thread::spawn(move || {
        let mut decoder = Decoder::default();
        while listen(&mut decoder).is_ok() {
            for message in decoder.take_messages() {
                if sender.send(message).is_err() {
                    return;
                }
            }
        }
        // Only a session's leader is sent SIGHUP, so this may be the only sign of a hang-up.
        let _ = sender.send(Event::End(Exit::HungUp).into());
    });
}

/// Tells the decoder of the next bytes, or of a silence. An error means that the terminal has gone.
fn listen(decoder: &mut Decoder) -> io::Result<()> {
    if !wait_for_input(decoder.patience())? {
        decoder.time_out();
        return Ok(());
    }
    // The buffer of `Stdin` is passed by, since it would hide bytes from `poll`.
    let mut bytes = [0; 1024];
    match rustix::io::read(io::stdin(), &mut bytes) {
        Ok(0) => return Err(io::ErrorKind::UnexpectedEof.into()),
        Ok(length) => decoder.hear(&bytes[..length]),
        Err(rustix::io::Errno::INTR | rustix::io::Errno::AGAIN) => {}
        Err(error) => return Err(error.into()),
    }
    Ok(())
}

/// Returns whether input came in time. Without a limit, it sleeps until there is some.
fn wait_for_input(limit: Option<Duration>) -> io::Result<bool> {
    let mut watched = [pollfd { fd: io::stdin().as_raw_fd(), events: POLLIN, revents: 0 }];
    loop {
        match poll(&mut watched, limit) {
            Ok(ready) => return Ok(ready > 0),
            Err(error) if is_from_signal(&error) => continue,
            Err(error) => return Err(io::Error::other(error)),
        }
    }
}

fn is_from_signal(error: &filedescriptor::Error) -> bool {
    use filedescriptor::Error::{Io, Poll};
    matches!(error, Poll(cause) | Io(cause) if cause.kind() == io::ErrorKind::Interrupted)
}
