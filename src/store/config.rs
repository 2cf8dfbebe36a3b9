//! The settings file, `config.toml`.

use std::path::{Path, PathBuf};

use toml_edit::{Decor, DocumentMut, Item, Key, Value};

use super::files::{self, Survives};
use super::warning::{LineNumbers, cannot_save_settings};
use super::{Loaded, Problem, Store, Warning, bindings, pairs};
use crate::settings::{Choice, Palette, Setting, Settings};

impl Store {
    pub(super) fn config_file(&self) -> PathBuf {
        self.config.join("config.toml")
    }

    /// The remembered settings. One that is bad or absent stays as it is in `settings`.
    pub fn settings(&self, mut settings: Settings, themes: &[Palette]) -> Loaded<Settings> {
        let path = self.config_file();
        let text = match pairs::read(&path) {
            Ok(text) => text.unwrap_or_default(),
            Err(warning) => return Loaded { value: settings, warnings: vec![warning] },
        };
        let mut warnings =
            pairs::apply(&path, &text, |setting, value| settings.set(setting, value, themes));
        settings.own_keys = bindings::read(&path, &text, &mut warnings);
        Loaded { value: settings, warnings }
    }

    /// Writes only this setting, so that flags are not saved, and comments and another instance's
    /// changes are kept. A file that is not valid TOML is left as it is.
    pub fn remember(&self, setting: Setting, settings: &Settings) -> Result<(), Warning> {
        let path = self.config_file();
        let _lock = files::lock(&self.config).map_err(cannot_save_settings(&path))?;
        let text = pairs::read(&path)?.unwrap_or_else(|| format!("version = {}\n", pairs::VERSION));
        let mut document = parse_for_rewriting(&path, &text)?;
        let value = toml_value(setting, settings);
        put(&mut document, setting, value).map_err(|problem| problem.in_file(&path))?;
        let mut written = document.to_string();
        if text.contains("\r\n") {
            written = written.replace("\r\n", "\n").replace('\n', "\r\n");
        }
        files::replace(&path, written.as_bytes(), Survives::PowerCut)
            .map_err(cannot_save_settings(&path))
    }
}

/// Parses the file's text, unless writing it back could lose part of it.
fn parse_for_rewriting(path: &Path, text: &str) -> Result<DocumentMut, Warning> {
    let lines = LineNumbers::of(text);
    // Bytes that could not be decoded would be lost in writing the text back.
    if let Some(offset) = text.find(char::REPLACEMENT_CHARACTER) {
        return Err(Problem::NotRewritten.at_line(path, lines.of_offset(offset)));
    }
    text.parse::<DocumentMut>()
        .map_err(|error| Problem::NotRewritten.at_line(path, lines.of_span(error.span())))
}

fn toml_value(setting: Setting, settings: &Settings) -> Value {
    let text = settings.get(setting);
    // A number or a switch is written bare. Only a theme's name could look like one by chance.
    if setting != Setting::Theme
        && let Ok(bare) = text.parse()
    {
        return bare;
    }
    Value::from(text)
}

fn put(document: &mut DocumentMut, setting: Setting, mut value: Value) -> Result<(), Problem> {
    if let Some(old) = written_value(document, setting) {
        // The comment at the end of the line belongs to the value.
        *value.decor_mut() = old.decor().clone();
        *old = value;
        return Ok(());
    }
    let name = setting.name();
    if document.contains_key(name) {
        return Err(Problem::NotAValue { key: name });
    }
    let has_tables = document.iter().any(|(_, item)| !item.is_value());
    if has_tables {
        // The new line goes above the tables, and the comments at the end stay with the last one.
        document.insert(name, Item::Value(value));
    } else {
        append_below_comments(document, name, value);
    }
    Ok(())
}

/// The last single value that the file gives for a setting, under any of its names.
fn written_value(document: &mut DocumentMut, setting: Setting) -> Option<&mut Value> {
    document
        .iter_mut()
        .filter(|(name, _)| Setting::from_name(name) == Some(setting))
        .filter_map(|(_, item)| item.as_value_mut())
        .filter(|value| !value.is_array() && !value.is_inline_table())
        .last()
}

/// Adds a line at the very end, so that the comments at the end of the file stay above it.
fn append_below_comments(document: &mut DocumentMut, name: &str, value: Value) {
    let mut comments = document.trailing().as_str().unwrap_or_default().to_owned();
    if !comments.is_empty() && !comments.ends_with('\n') {
        comments.push('\n');
    }
    let key = Key::new(name).with_leaf_decor(Decor::new(comments, " "));
    document.set_trailing("");
    document.insert_formatted(&key, Item::Value(value));
}
