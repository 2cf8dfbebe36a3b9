//! Files of `name = "value"` lines that people edit: the settings and the themes.

use std::path::Path;

use toml_edit::{Document, Key, Value};

use super::warning::LineNumbers;
use super::{Problem, Warning, bindings, files};
use crate::decode::{self, narrow};
use crate::settings::Choice;

const LIMIT_KIB: u64 = 256;
/// A file with no `version` line is of version 1.
pub const VERSION: u64 = 1;
const VERSION_KEY: &str = "version";

/// A line that is neither empty nor a comment.
struct Line {
    /// The line's number, counted from 1.
    number: usize,
    /// This is `None` if the line is not of the form `name = value`.
    pair: Option<Pair>,
}

struct Pair {
    name: String,
    value: String,
}

/// The file's text, whether it was saved as UTF-8 or UTF-16, or `None` if there is no such file.
pub fn read(path: &Path) -> Result<Option<String>, Warning> {
    let Some(bytes) = files::read(path, LIMIT_KIB)? else { return Ok(None) };
    let text = decode::text(&bytes);
    let mut pairs = parse(&text).into_iter().filter_map(|line| line.pair);
    if pairs.any(|pair| pair.names_newer_version()) {
        return Err(Problem::Newer.in_file(path));
    }
    Ok(Some(text))
}

/// Offers each pair to `accept`, which answers a bad value with the allowed ones.
pub fn apply<K: Choice>(
    path: &Path,
    text: &str,
    mut accept: impl FnMut(K, &str) -> Result<(), Vec<String>>,
) -> Vec<Warning> {
    let mut warnings = Vec::new();
    for line in parse(text) {
        let result = match line.pair {
            None => Err(Problem::Syntax),
            Some(pair) if pair.is_read_elsewhere() => Ok(()),
            Some(pair) => pair.offer_to(&mut accept),
        };
        if let Err(problem) = result {
            warnings.push(problem.at_line(path, line.number));
        }
    }
    warnings
}

impl Pair {
    fn names_newer_version(&self) -> bool {
        self.name == VERSION_KEY && self.value.parse::<u64>().is_ok_and(|named| named > VERSION)
    }

    fn is_read_elsewhere(&self) -> bool {
        self.name == VERSION_KEY || self.name == bindings::TABLE
    }

    fn offer_to<K: Choice>(
        self,
        mut accept: impl FnMut(K, &str) -> Result<(), Vec<String>>,
    ) -> Result<(), Problem> {
        let Some(key) = K::from_name(&normalised(&self.name)) else {
            return Err(Problem::UnknownKey { key: self.name, allowed: K::names() });
        };
        // The value is first tried as written: a theme's name may have full-width forms of its own.
        if accept(key, &self.value).is_ok() {
            return Ok(());
        }
        accept(key, &normalised(&self.value))
            .map_err(|allowed| Problem::BadValue { key: self.name, allowed })
    }
}

fn parse(text: &str) -> Vec<Line> {
    // One slip makes the whole file invalid TOML, but it should not cost the other lines.
    let Ok(document) = Document::parse(text) else { return parse_line_by_line(text) };
    let numbers = LineNumbers::of(text);
    let mut lines = Vec::new();
    for (name, item) in document.iter() {
        let number = numbers.of_span(document.key(name).and_then(Key::span));
        let value = item.as_value().and_then(scalar_text).unwrap_or_default();
        lines.push(Line { number, pair: Some(Pair { name: name.to_owned(), value }) });
    }
    lines
}

fn parse_line_by_line(text: &str) -> Vec<Line> {
    let text: String = text.replace("\r\n", "\n").chars().map(narrow).collect();
    let mut lines = Vec::new();
    for (index, line) in text.split(['\n', '\r']).enumerate() {
        let line = line.trim();
        if !line.is_empty() && !line.starts_with('#') {
            lines.push(Line { number: index + 1, pair: parse_pair(line) });
        }
    }
    lines
}

fn parse_pair(line: &str) -> Option<Pair> {
    let (name, value) = line.split_once('=')?;
    Some(Pair { name: unquoted(name), value: unquoted(without_comment(value)) })
}

/// A `#` starts a comment, unless it starts the value, as in a colour, or follows a letter.
fn without_comment(value: &str) -> &str {
    let start = value.len() - value.trim_start_matches(is_quote_or_space).len();
    for (offset, _) in value.match_indices('#') {
        let before = &value[..offset];
        if offset > start && !before.ends_with(char::is_alphabetic) {
            return before;
        }
    }
    value
}

/// What the text means in TOML, or else the text without whatever quotes it has.
fn unquoted(text: &str) -> String {
    if let Ok(value) = text.trim().parse::<Value>()
        && let Some(meaning) = scalar_text(&value)
    {
        return meaning;
    }
    text.trim_matches(is_quote_or_space).to_owned()
}

fn is_quote_or_space(character: char) -> bool {
    character.is_whitespace() || "\"'“”‘’".contains(character)
}

fn scalar_text(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.value().clone()),
        Value::Integer(number) => Some(number.value().to_string()),
        Value::Boolean(truth) => Some(truth.value().to_string()),
        _ => None,
    }
}

/// The text without full-width forms, and without space at its ends.
fn normalised(text: &str) -> String {
    text.trim().chars().map(narrow).collect()
}
