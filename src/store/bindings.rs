//! The `[bindings]` table of the settings.

use std::path::Path;

use toml_edit::{Document, Item, Value};

use super::warning::line_finder;
use super::warning::{Problem, Warning};
use crate::decode::narrow;
use crate::settings::{BINDABLE, OwnKeys};

pub const TABLE: &str = "bindings";
/// The most keys for one command.
const MOST_KEYS: usize = 8;

/// A bad entry is reported, and its command keeps its usual key.
pub fn read(path: &Path, text: &str, warnings: &mut Vec<Warning>) -> Vec<OwnKeys> {
    let document = text.contains(TABLE).then(|| Document::parse(text).ok()).flatten();
    let Some(item) = document.as_ref().and_then(|document| document.get(TABLE)) else {
        return Vec::new();
    };
    let line_at = line_finder(text);
    let mut warn = |problem: Problem, item: &Item| {
        let start = item.span().map_or(0, |span| span.start);
        warnings.push(problem.at_line(path, line_at(start)));
    };
    let Some(table) = item.as_table_like() else {
        warn(
            Problem::BadValue { key: TABLE.to_owned(), allowed: vec![format!("[{TABLE}]")] },
            item,
        );
        return Vec::new();
    };
    let mut chosen: Vec<OwnKeys> = Vec::new();
    for (name, item) in table.iter() {
        let key = name.to_owned();
        let usual =
            BINDABLE.iter().find(|known| known.0.eq_ignore_ascii_case(&name.replace('_', "-")));
        let is_taken = |key: &char| chosen.iter().any(|other| other.own.contains(key));
        match (usual, keys(item)) {
            (None, _) => warn(
                Problem::UnknownKey {
                    key,
                    allowed: BINDABLE.map(|known| known.0.to_owned()).into(),
                },
                item,
            ),
            (_, None) => warn(Problem::NotAKey { key }, item),
            (_, Some(own)) if own.iter().any(is_taken) => warn(Problem::KeyTaken { key }, item),
            (Some(&(_, usual)), Some(own)) => chosen.push(OwnKeys { usual, own }),
        }
    }
    chosen
}

/// One key, or a list of them. The digits belong to the cells.
fn keys(item: &Item) -> Option<Vec<char>> {
    let key = |value: &Value| {
        let word = value.as_str()?.to_lowercase();
        let key = if word == "space" { ' ' } else { narrow(word.parse().ok()?) };
        (key == ' ' || key.is_ascii_graphic() && !key.is_ascii_digit() || key.is_alphabetic())
            .then_some(key)
    };
    match item.as_value()? {
        Value::Array(values) if values.len() <= MOST_KEYS => values.iter().map(key).collect(),
        value => Some(vec![key(value)?]),
    }
}
