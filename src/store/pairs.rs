//! Files of `name = "value"` lines that people edit: the settings and the themes.

use std::path::Path;

use toml_edit::{Document, Item, Value};

use super::warning::line_finder;
use super::{Problem, Warning, bindings, files};
use crate::decode::{self, narrow};
use crate::settings::Choice;

const LIMIT_KIB: u64 = 256;
/// A file with no `version` line is of version 1.
pub const VERSION: u64 = 1;

/// The file's text, whether it was saved as UTF-8 or UTF-16.
pub fn read(path: &Path) -> Result<Option<String>, Warning> {
    let text = files::read(path, LIMIT_KIB)?.map(|bytes| decode::text(&bytes));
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
                    // As written first: a theme's name may have full-width forms of its own.
                    accept(key, &value).err()?;
                    Problem::BadValue { key: name, allowed: accept(key, &plain(&value)).err()? }
                }
            },
        };
        Some(problem.at_line(path, line))
    };
    // These two are read elsewhere.
    let is_special = |(_, pair): &(usize, Option<Pair>)| {
        pair.as_ref().is_some_and(|pair| ["version", bindings::TABLE].contains(&&*pair.name))
    };
    pairs(text).into_iter().filter(|pair| !is_special(pair)).filter_map(check).collect()
}

struct Pair {
    name: String,
    value: String,
}

/// Each pair with its line number, and `None` for a line that is not one.
fn pairs(text: &str) -> Vec<(usize, Option<Pair>)> {
    // One slip makes the whole file invalid TOML, but it should not cost the other lines.
    let Ok(document) = Document::parse(text) else { return pairs_by_line(text) };
    let line_at = line_finder(text);
    let pair = |(name, item): (&str, &Item)| {
        let start = document.key(name).and_then(|key| key.span()).map_or(0, |span| span.start);
        let value = item.as_value().and_then(scalar).unwrap_or_default();
        (line_at(start), Some(Pair { name: name.into(), value }))
    };
    document.iter().map(pair).collect()
}

fn pairs_by_line(text: &str) -> Vec<(usize, Option<Pair>)> {
    let pair = |(name, value)| Pair { name: unquoted(name), value: unquoted(uncommented(value)) };
    let text = text.replace("\r\n", "\n").chars().map(narrow).collect::<String>();
    (1..)
        .zip(text.split(['\n', '\r']).map(str::trim))
        .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
        .map(|(number, line)| (number, line.split_once('=').map(pair)))
        .collect()
}

/// A `#` starts a comment, unless it starts the value, as in a colour, or follows a letter.
fn uncommented(value: &str) -> &str {
    let start = value.len() - value.trim_start_matches(is_quote_or_space).len();
    let starts_comment = |&at: &usize| at > start && !value[..at].ends_with(char::is_alphabetic);
    value.match_indices('#').map(|(at, _)| at).find(starts_comment).map_or(value, |at| &value[..at])
}

/// What the text means in TOML, or else the text without whatever quotes it has.
fn unquoted(text: &str) -> String {
    let in_toml = text.trim().parse().ok().as_ref().and_then(scalar);
    in_toml.unwrap_or_else(|| text.trim_matches(is_quote_or_space).into())
}

fn is_quote_or_space(character: char) -> bool {
    character.is_whitespace() || "\"'“”‘’".contains(character)
}

fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.value().clone()),
        Value::Integer(number) => Some(number.value().to_string()),
        Value::Boolean(truth) => Some(truth.value().to_string()),
        _ => None,
    }
}

/// Without full-width forms, or space at the ends.
fn plain(text: &str) -> String {
    text.trim().chars().map(narrow).collect()
}
