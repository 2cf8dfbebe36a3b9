//! A line on stderr that says how far a long command has come. A pipe gets none.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A command that ends sooner than this shows no line, which would only flicker.
const DELAY: Duration = Duration::from_millis(200);

/// Dropping this clears the line.
pub struct ProgressLine {
    bar: ProgressBar,
    started: Instant,
}

impl ProgressLine {
    pub fn new() -> Self {
        let style = ProgressStyle::with_template("{msg}").expect("the template is valid");
        let bar = ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear);
        Self { bar, started: Instant::now() }
    }

    /// Shows `words`, which are asked for only if somebody can see them. This may be called at
    /// every step, since indicatif limits how often it draws.
    pub fn update(&self, words: impl FnOnce() -> String) {
        if self.started.elapsed() >= DELAY && !self.bar.is_hidden() {
            self.bar.set_message(words());
        }
    }
}
