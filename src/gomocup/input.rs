//! The manager's lines, read ahead so that `END` and `yxstop` can reach a search.

use std::cell::Cell;
use std::io::{self, BufReader, Read};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use super::command::{Command, CommandError};
use crate::decode::{Lines, TooLong};

/// Room for `INFO folder` with a long path.
pub const LONGEST_LINE: usize = 4096;
const MOST_WAITING_LINES: usize = 1024;
/// An `END` that follows a request as closely as this comes from a script, which wrote both at
/// once and still wants its move.
pub const SCRIPT_GAP: Duration = Duration::from_millis(20);
/// The most that a script's last request may hold up its `END`.
const LAST_THOUGHT: Duration = Duration::from_millis(500);

pub type Line = Result<String, CommandError>;

/// A line's number, and when it came.
#[derive(Clone, Copy)]
struct Arrival(u64, Instant);

/// Notes when it last read, so that lines that were written together arrive together.
struct Timed<'a, R> {
    input: R,
    read_at: &'a Cell<Instant>,
}

impl<R: Read> Read for Timed<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.input.read(buffer).inspect(|_| self.read_at.set(Instant::now()))
    }
}

#[derive(Default)]
struct Signals {
    end: Option<Arrival>,
    /// The number of the last `yxstop`.
    stop: u64,
}

pub struct Input {
    lines: Receiver<(Arrival, io::Result<Line>)>,
    signals: Arc<Mutex<Signals>>,
    /// The line being answered, and when work on it began.
    current: (Arrival, Instant),
}

impl Input {
    pub fn listen(input: impl Read + Send + 'static) -> Self {
        let ((sender, lines), signals) =
            (mpsc::sync_channel(MOST_WAITING_LINES), Arc::<Mutex<Signals>>::default());
        let heard = Arc::clone(&signals);
        thread::spawn(move || {
            let trimmed = |line: Result<String, TooLong>| {
                line.map(|line| line.trim().to_owned()).map_err(|_| CommandError::TooLong)
            };
            let read_at = Cell::new(Instant::now());
            let input = BufReader::new(Timed { input, read_at: &read_at });
            let lines = Lines::new(input, LONGEST_LINE).map(|line| line.map(trimmed));
            for (number, line) in
                (1..).zip(lines.filter(|line| !matches!(line, Ok(Ok(line)) if line.is_empty())))
            {
                let arrival = Arrival(number, read_at.get());
                let command = line.as_ref().ok().and_then(|line| line.as_ref().ok()?.parse().ok());
                match (command, heard.lock()) {
                    (Some(Command::End), Ok(mut signals)) => return signals.end = Some(arrival),
                    (Some(Command::Stop), Ok(mut signals)) => signals.stop = number,
                    _ => {}
                }
                if sender.send((arrival, line)).is_err() {
                    return;
                }
            }
        });
        Self { lines, signals, current: (Arrival(0, Instant::now()), Instant::now()) }
    }

    /// The next line that is not empty, until `END` or the end of the input.
    pub fn next(&mut self) -> io::Result<Option<Line>> {
        let Ok((arrival, line)) = self.lines.recv() else { return Ok(None) };
        self.current = (arrival, Instant::now());
        if self.is_abandoned() { Ok(None) } else { line.map(Some) }
    }

    /// Whether the manager has given up waiting for the answer to the current line.
    pub fn is_abandoned(&self) -> bool {
        let Arrival(_, asked) = self.current.0;
        self.signals.lock().is_ok_and(|signals| {
            signals.end.is_some_and(|Arrival(_, ended)| ended > asked + SCRIPT_GAP)
        })
    }

    /// Whether thinking about the current line should stop.
    pub fn says_stop(&self) -> bool {
        let (Arrival(number, _), begun) = self.current;
        let is_last =
            |signals: &Signals| signals.end.is_some_and(|Arrival(end, _)| end == number + 1);
        self.is_abandoned()
            || self.signals.lock().is_ok_and(|signals| {
                signals.stop > number || is_last(&signals) && begun.elapsed() > LAST_THOUGHT
            })
    }
}
