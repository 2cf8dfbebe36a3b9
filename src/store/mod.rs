//! Reading and writing settings, themes, unfinished games, the history and progress.
//!
//! Nothing here is fatal. What cannot be read is reported as a [`Warning`] and left as it is,
//! and the rest still loads. The formats are described in `assets/docs/reference/files.md`.

mod bindings;
mod config;
mod drafts;
mod exports;
mod files;
mod format;
mod games;
mod history;
mod leftovers;
mod overview;
mod pairs;
mod progress;
mod reminders;
#[cfg(test)]
mod tests;
mod themes;
mod tidy;
mod unfinished;
mod volumes;
mod warning;

use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{SystemTime, UNIX_EPOCH};

use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::learn::Day;

use etcetera::BaseStrategy;
pub use exports::{dated, overwrite};
pub use overview::Overview;
pub use progress::progress;
pub use themes::built_in_themes;
pub use warning::{Problem, Warning};

/// The two folders in which everything is kept.
#[derive(Clone, Debug)]
pub struct Store {
    config: PathBuf,
    data: PathBuf,
}

/// What could be read, and what could not.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Loaded<T> {
    pub value: T,
    pub warnings: Vec<Warning>,
}

impl Store {
    /// The user's folders, unless the system knows no home for them. Nothing is created yet.
    pub fn locate() -> Option<Self> {
        let base = etcetera::choose_base_strategy().ok()?;
        Some(Self {
            config: base.config_dir().join("sanmoku"),
            data: base.data_dir().join("sanmoku"),
        })
    }

    #[cfg(test)]
    pub fn within(home: &std::path::Path) -> Self {
        Self { config: home.join("config"), data: home.join("data") }
    }
}

/// The present time, in milliseconds since 1970.
pub fn now() -> u64 {
    let since_1970 = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    since_1970.as_millis() as u64
}

/// What the player's own clock shows at a time, counted in the same way. Days begin by this.
fn local(time: u64, zone: &TimeZone) -> u64 {
    let moment = Timestamp::from_millisecond(time as i64).unwrap_or_default();
    let offset = zone.to_offset(moment);
    time.saturating_add_signed(i64::from(offset.seconds()) * 1000)
}

pub fn today() -> Day {
    day_at(now())
}

fn day_at(time: u64) -> Day {
    Day::at(local(time, &TimeZone::system()))
}

/// The time to write in a game. It rises with every call, even if the clock does not, so it tells
/// whether a game was saved before it ended or after an undo.
fn stamp() -> u64 {
    static LAST: AtomicU64 = AtomicU64::new(0);
    LAST.fetch_max(now().saturating_sub(1), Ordering::Relaxed);
    LAST.fetch_add(1, Ordering::Relaxed) + 1
}

impl<T> Loaded<T> {
    /// The result's value, or on failure the default, with the warning added to this one's.
    fn or_warn<U: Default>(&mut self, result: Result<U, Warning>) -> U {
        match result {
            Ok(value) => value,
            Err(warning) => {
                self.warnings.push(warning);
                U::default()
            }
        }
    }

    /// Moves the warnings to `warnings`, and returns the value.
    pub fn keep_warnings_in(self, warnings: &mut Vec<Warning>) -> T {
        warnings.extend(self.warnings);
        self.value
    }
}
