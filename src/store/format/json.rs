//! What all stored lines have in common: each is one JSON object, with a version.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::store::Problem;

/// What every version starts with.
#[derive(Deserialize)]
struct Header {
    version: u64,
}

/// The JSON of a value, with a newline after it.
pub fn line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("the stored types always serialise") + "\n"
}

pub fn parse<T: DeserializeOwned>(line: &[u8]) -> Option<T> {
    // An editor may have put a byte-order mark before the first line.
    let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
    serde_json::from_slice(line).ok()
}

/// Tells whether a line that could not be read is damaged, or comes from a later release.
pub fn why_unreadable(line: &[u8], latest_version: u64) -> Problem {
    match parse(line) {
        Some(Header { version }) if version > latest_version => Problem::Newer,
        _ => Problem::Damaged,
    }
}
