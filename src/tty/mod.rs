//! The terminal: taking it over, hearing from it, and giving it back as it was.
//!
//! Keys and signals each have a thread that blocks until it has news, and both feed one channel.
//! So the program sleeps fully when idle.

mod event;
mod input;
mod interruption;
mod modes;
mod output;
mod size;
#[cfg_attr(not(unix), path = "system_other.rs")]
#[cfg_attr(unix, path = "system_unix.rs")]
mod system;
#[cfg(all(test, unix))]
mod tests;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::Instant;

use crossterm::clipboard::CopyToClipboard;
pub use event::{Event, Exit};
use event::{Message, Reach};
pub use interruption::Interruption;
pub use modes::{Mode, capture_mouse};
pub use output::FrameWriter;
pub use size::size;

/// A burst longer than this waits in the terminal, not in our memory.
const QUEUE_LENGTH: usize = 256;

impl Exit {
    /// Call this last. After a signal it does not return, so that the parent sees the cause.
    pub fn conclude(self) -> ExitCode {
        match self {
            Self::Done => ExitCode::SUCCESS,
            Self::HungUp => ExitCode::FAILURE,
            #[cfg(unix)]
            Self::Signal(signal) => system::die_of(signal),
        }
    }
}

/// The terminal while it is ours. Dropping this gives it back.
pub struct Tty {
    mode: Mode,
    messages: Receiver<Message>,
    sender: SyncSender<Message>,
}

impl Tty {
    pub fn take(mode: Mode) -> io::Result<Self> {
        let (sender, messages) = mpsc::sync_channel(QUEUE_LENGTH);
        // Signals come first, so that there is no moment when one could leave a raw terminal.
        system::watch(&sender)?;
        modes::restore_on_panic();
        let tty = Self { mode, messages, sender: sender.clone() };
        modes::enter(mode)?;
        input::watch(sender);
        Ok(tty)
    }

    /// Returns a way for another thread to send [`Event::Wake`]. It never blocks: if the queue is full,
    /// the loop is awake already.
    pub fn waker(&self) -> impl Fn() + Send + Sync + use<> {
        let sender = self.sender.clone();
        move || {
            let _ = sender.try_send(Event::Wake.into());
        }
    }

    /// The next event, or `None` if the deadline comes first.
    pub fn next(&self, deadline: Option<Instant>) -> io::Result<Option<Event>> {
        let received = match deadline {
            Some(due) => self.messages.recv_timeout(due.saturating_duration_since(Instant::now())),
            None => self.messages.recv().map_err(RecvTimeoutError::from),
        };
        let event = match received {
            Ok(Message::Event(event)) => event,
            Ok(Message::Suspend(reach)) => {
                suspend(reach);
                self.take_again()?
            }
            Ok(Message::Continued) => self.take_again()?,
            Err(RecvTimeoutError::Disconnected) => Event::End(Exit::HungUp),
            Err(RecvTimeoutError::Timeout) => return Ok(None),
        };
        Ok(Some(event))
    }

    /// A shell has had the terminal, so neither its modes nor its contents are known.
    fn take_again(&self) -> io::Result<Event> {
        modes::enter(self.mode)?;
        Ok(Event::Repaint)
    }
}

/// Gives the terminal back and stops, where that is possible. It returns once it is continued.
fn suspend(reach: Reach) {
    if system::can_stop(reach) {
        modes::restore();
        system::stop(reach);
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        modes::restore();
    }
}

/// Makes the terminal the standard input, once a pipe there has been read to its end. Where that
/// cannot be done, the input stays at its end.
pub fn take_keys_from_terminal() {
    #[cfg(unix)]
    if let Ok(terminal) = std::fs::File::options().read(true).write(true).open("/dev/tty") {
        let _ = rustix::stdio::dup2_stdin(terminal);
    }
}

/// Asks the terminal to put text on the clipboard. A terminal that refuses does so silently.
pub fn copy(text: &str) {
    let _ = crossterm::execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text));
}

/// Output that is piped stays free of it.
pub fn ring_bell() {
    let mut out = io::stdout();
    if out.is_terminal() {
        let _ = out.write_all(b"\x07").and_then(|()| out.flush());
    }
}
