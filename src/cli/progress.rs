//! A line on stderr that says how far a long command has come. A pipe gets none.

use std::io::{self, IsTerminal, Write};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use crate::text::{padded, width};

const EVERY: Duration = Duration::from_millis(200);

/// Dropping it clears the line.
pub struct ProgressLine {
    /// When it was last written, and how wide it was. `None` for a pipe.
    last: Option<Mutex<(Instant, u16)>>,
}

impl ProgressLine {
    pub fn new() -> Self {
        Self { last: io::stderr().is_terminal().then(|| Mutex::new((Instant::now(), 0))) }
    }

    /// Cheap enough to call at every step: `words` is asked only a few times a second.
    pub fn update(&self, words: impl FnOnce() -> String) {
        if let Some(mut last) = self.last.as_ref().and_then(|last| last.try_lock().ok())
            && last.0.elapsed() >= EVERY
        {
            let line = padded(&words(), last.1);
            let _ = write!(io::stderr(), "\r{line}");
            *last = (Instant::now(), width(&line));
        }
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        if let Some(&mut (_, columns @ 1..)) =
            self.last.as_mut().and_then(|last| last.get_mut().ok())
        {
            let _ = write!(io::stderr(), "\r{}\r", padded("", columns));
        }
    }
}
