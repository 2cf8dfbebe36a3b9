//! Files of `name = "value"` lines that people edit: the settings and the themes.

use std::path::Path;

use toml_edit::{Document, Item, Value};

use super::{Problem, Warning, files};
use crate::decode::{BYTE_ORDER_MARK, Chars, narrow};
use crate::settings::Choice;

const LIMIT_KIB: u64 = 256;
/// A file with no `version` line is of version 1.
pub const VERSION: u64 = 1;

/// The file's text, whether it was saved as UTF-8 or UTF-16.
pub fn read(path: &Path) -> Result<Option<String>, Warning> {
    let decode = |bytes: Vec<u8>| {
        Chars::new(&bytes[..]).flatten().filter(|&c| c != BYTE_ORDER_MARK).collect()
    };
    let text: Option<String> = files::read(path, LIMIT_KIB)?.map(decode);
    let is_newer = |pair: Pair| {
        pair.name == "version" && pair.value.parse().is_ok_and(|version: u64| version > VERSION)
    };
    if text.iter().flat_map(|text| pairs(text)).filter_map(|(_, pair)| pair).any(is_newer) {
        return Err(Problem::Newer.in_file(path));
    }
    Ok(text)
}

/// Offers each pair to `accept`, which answers a bad value with the allowed ones.
pub fn apply<K: Choice>(
    path: &Path,
    text: &str,
    mut accept: impl FnMut(K, &str) -> Result<(), Vec<String>>,
) -> Vec<Warning> {
    let check = |(line, pair): (usize, Option<Pair>)| {
        let problem = match pair {
            None => Problem::Syntax,
            Some(Pair { name, value }) => match K::from_name(&plain(&name)) {
                None => Problem::UnknownKey { key: name, allowed: K::names() },
                Some(key) => {
                    Problem::BadValue { key: name, allowed: accept(key, &plain(&value)).err()? }
                }
            },
        };
        Some(problem.at_line(path, line))
    };
    let is_version = |(_, pair): &(usize, Option<Pair>)| {
        pair.as_ref().is_some_and(|pair| pair.name == "version")
    };
    pairs(text).into_iter().filter(|pair| !is_version(pair)).filter_map(check).collect()
}

struct Pair {
    name: String,
    value: String,
}

/// Each pair with its line number, and `None` for a line that is not one.
fn pairs(text: &str) -> Vec<(usize, Option<Pair>)> {
    if let Some(pairs) = strict_pairs(text) {
        return pairs;
    }
    // One slip makes the whole file invalid TOML, but it should not cost the other lines.
    let by_itself = |(line, text): (usize, &str)| match strict_pairs(text) {
        Some(pairs) => pairs.into_iter().next().map(|(_, pair)| (line, pair)),
        None => loose_pair(text).map(|pair| (line, pair)),
    };
    (1..).zip(text.replace("\r\n", "\n").split(['\n', '\r'])).filter_map(by_itself).collect()
}

fn strict_pairs(text: &str) -> Option<Vec<(usize, Option<Pair>)>> {
    let document = Document::parse(text).ok()?;
    let pair = |(name, item): (&str, &Item)| {
        let start = document.key(name).and_then(|key| key.span()).map_or(0, |span| span.start);
        let value = match item.as_value() {
            Some(Value::String(string)) => string.value().clone(),
            Some(Value::Integer(number)) => number.value().to_string(),
            _ => String::new(),
        };
        (text[..start].matches('\n').count() + 1, Some(Pair { name: name.to_owned(), value }))
    };
    Some(document.iter().map(pair).collect())
}

/// A line as people type it: no quotes, curly ones, or full-width signs. `None` if it is blank.
fn loose_pair(line: &str) -> Option<Option<Pair>> {
    let line = plain(line);
    if line.is_empty() || line.starts_with('#') {
        return None;
    }
    Some(line.split_once('=').map(|(name, rest)| {
        let value = rest.trim().split(" #").next().unwrap_or_default();
        let value = value.trim_matches(|c: char| c.is_whitespace() || "\"'“”‘’".contains(c));
        Pair { name: name.trim().to_owned(), value: value.to_owned() }
    }))
}

/// Without full-width forms, or space at the ends.
fn plain(text: &str) -> String {
    text.trim().chars().map(narrow).collect()
}
