//! The manager's lines, read ahead so that `END` and `yxstop` can reach a search.

use std::cell::Cell;
use std::io::{self, BufReader, Read};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::command::{Command, CommandError};
use crate::decode::{Lines, TooLong};

/// The longest line has room for `INFO folder` with a long path.
pub const LONGEST_LINE: usize = 4096;
const MOST_WAITING_LINES: usize = 1024;
/// An `END` that follows a request as closely as this comes from a script, which wrote both at
/// once and still wants its move.
pub const SCRIPT_GAP: Duration = Duration::from_millis(20);
/// The most that a script's last request may hold up its `END`.
const LAST_THOUGHT: Duration = Duration::from_millis(500);

/// A line without the space at its ends, or the error for one that is too long.
pub type Line = Result<String, CommandError>;

#[derive(Clone, Copy)]
struct Arrival {
    /// The line's number among those that are not empty, counted from 1.
    number: u64,
    time: Instant,
}

/// What the listening thread passes on.
struct Heard {
    arrival: Arrival,
    line: io::Result<Line>,
}

/// The commands that take effect at once, however many lines are waiting before them.
#[derive(Default)]
struct Signals {
    end: Option<Arrival>,
    /// The number of the last line that was `yxstop`, or 0 if none was.
    last_stop: u64,
}

pub struct Input {
    lines: Receiver<Heard>,
    signals: Arc<Mutex<Signals>>,
    /// The arrival of the line that is being answered.
    current: Arrival,
    /// When work on that line began.
    begun: Instant,
}

impl Input {
    /// Starts a thread that reads from `source`.
    pub fn listen(source: impl Read + Send + 'static) -> Self {
        let (sender, lines) = mpsc::sync_channel(MOST_WAITING_LINES);
        let signals = Arc::<Mutex<Signals>>::default();
        let threads_signals = Arc::clone(&signals);
        thread::spawn(move || read_ahead(source, &sender, &threads_signals));
        let now = Instant::now();
        Self { lines, signals, current: Arrival { number: 0, time: now }, begun: now }
    }

    /// The next line that is not empty, until `END` or the end of the input.
    pub fn next(&mut self) -> io::Result<Option<Line>> {
        let Ok(Heard { arrival, line }) = self.lines.recv() else { return Ok(None) };
        self.current = arrival;
        self.begun = Instant::now();
        if self.is_abandoned() {
            return Ok(None);
        }
        line.map(Some)
    }

    /// Whether the manager has given up waiting for the answer to the current line.
    pub fn is_abandoned(&self) -> bool {
        let end = lock(&self.signals).end;
        end.is_some_and(|end| end.time > self.current.time + SCRIPT_GAP)
    }

    /// Whether thinking about the current line should stop.
    pub fn says_stop(&self) -> bool {
        if self.is_abandoned() {
            return true;
        }
        let signals = lock(&self.signals);
        if signals.last_stop > self.current.number {
            return true;
        }
        let is_last_line = signals.end.is_some_and(|end| end.number == self.current.number + 1);
        is_last_line && self.begun.elapsed() > LAST_THOUGHT
    }
}

fn lock(signals: &Mutex<Signals>) -> MutexGuard<'_, Signals> {
    signals.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Passes on each line that is not empty, until `END` comes or nobody is listening.
fn read_ahead(source: impl Read, sender: &SyncSender<Heard>, signals: &Mutex<Signals>) {
    let last_read = Cell::new(Instant::now());
    let reader = BufReader::new(Timed { source, last_read: &last_read });
    let mut number = 0;
    for line in Lines::new(reader, LONGEST_LINE) {
        let line = line.map(trimmed);
        let command = match &line {
            Ok(Ok(text)) if text.is_empty() => continue,
            Ok(Ok(text)) => text.parse().ok(),
            _ => None,
        };
        number += 1;
        let arrival = Arrival { number, time: last_read.get() };
        if command == Some(Command::End) {
            lock(signals).end = Some(arrival);
            return;
        }
        if command == Some(Command::Stop) {
            lock(signals).last_stop = number;
        }
        if sender.send(Heard { arrival, line }).is_err() {
            return;
        }
    }
}

fn trimmed(line: Result<String, TooLong>) -> Line {
    match line {
        Ok(text) => Ok(text.trim().to_owned()),
        Err(TooLong) => Err(CommandError::TooLong),
    }
}

/// A reader that notes when it last read, so that lines that were written together arrive together.
struct Timed<'a, R> {
    source: R,
    last_read: &'a Cell<Instant>,
}

impl<R: Read> Read for Timed<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.source.read(buffer)?;
        self.last_read.set(Instant::now());
        Ok(length)
    }
}
