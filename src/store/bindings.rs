//! The `[bindings]` table of the settings.

use std::path::Path;

use toml_edit::{Document, Item, Value};

use super::warning::{LineNumbers, Problem, Warning};
use crate::decode::narrow;
use crate::settings::{BINDABLE, Bindable, OwnKeys};

pub const TABLE: &str = "bindings";
/// The most keys for one command.
const MOST_KEYS: usize = 8;

/// Reads the user's own keys from the text of the settings file. A bad entry is reported, and its
/// command keeps its usual key.
pub fn read(path: &Path, text: &str, warnings: &mut Vec<Warning>) -> Vec<OwnKeys> {
    if !text.contains(TABLE) {
        return Vec::new();
    }
    let Ok(document) = Document::parse(text) else { return Vec::new() };
    let Some(item) = document.get(TABLE) else { return Vec::new() };
    let lines = LineNumbers::of(text);
    let Some(table) = item.as_table_like() else {
        let allowed = vec![format!("[{TABLE}]")];
        let problem = Problem::BadValue { key: TABLE.to_owned(), allowed };
        warnings.push(problem.at_line(path, lines.of_span(item.span())));
        return Vec::new();
    };
    let mut bindings = Vec::new();
    for (name, item) in table.iter() {
        match read_binding(name, item, &bindings) {
            Ok(binding) => bindings.push(binding),
            Err(problem) => warnings.push(problem.at_line(path, lines.of_span(item.span()))),
        }
    }
    bindings
}

fn read_binding(name: &str, item: &Item, earlier: &[OwnKeys]) -> Result<OwnKeys, Problem> {
    let Some(command) = Bindable::named(name) else {
        let allowed = BINDABLE.iter().map(|command| command.name.to_owned()).collect();
        return Err(Problem::UnknownKey { key: name.to_owned(), allowed });
    };
    let Some(own) = read_keys(item) else {
        return Err(Problem::NotAKey { key: name.to_owned() });
    };
    let is_taken = |key| earlier.iter().any(|binding| binding.own.contains(key));
    if own.iter().any(is_taken) {
        return Err(Problem::KeyTaken { key: name.to_owned() });
    }
    Ok(OwnKeys { usual: command.usual_key, own })
}

/// Reads one key, or a list of them.
fn read_keys(item: &Item) -> Option<Vec<char>> {
    match item.as_value()? {
        Value::Array(values) if values.len() <= MOST_KEYS => values.iter().map(read_key).collect(),
        value => Some(vec![read_key(value)?]),
    }
}

fn read_key(value: &Value) -> Option<char> {
    let word = value.as_str()?.to_lowercase();
    if word == "space" {
        return Some(' ');
    }
    let key = narrow(word.parse().ok()?);
    // The digits belong to the cells.
    let can_be_bound = key == ' ' || key.is_ascii_punctuation() || key.is_alphabetic();
    can_be_bound.then_some(key)
}
