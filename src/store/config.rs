//! `config.toml`.

use std::path::PathBuf;

use toml_edit::{Decor, DocumentMut, Item, Key, Value};

use super::files::{self, Survives};
use super::warning::cannot_save_settings;
use super::warning::line_finder;
use super::{Loaded, Problem, Store, Warning, bindings, pairs};
use crate::settings::{Choice, Palette, Setting, Settings};

impl Store {
    pub(super) fn config_file(&self) -> PathBuf {
        self.config.join("config.toml")
    }

    /// The remembered settings. One that is bad or absent stays as it is in `value`.
    pub fn settings(&self, mut value: Settings, themes: &[Palette]) -> Loaded<Settings> {
        let path = self.config_file();
        let text = match pairs::read(&path) {
            Ok(text) => text.unwrap_or_default(),
            Err(warning) => return Loaded { value, warnings: vec![warning] },
        };
        let mut warnings =
            pairs::apply(&path, &text, |setting, text| value.set(setting, text, themes));
        value.own_keys = bindings::read(&path, &text, &mut warnings);
        Loaded { value, warnings }
    }

    /// Writes only this setting, so that flags are not saved, and comments and another instance's
    /// changes are kept. A file that is not valid TOML is left as it is.
    pub fn remember(&self, setting: Setting, settings: &Settings) -> Result<(), Warning> {
        let path = self.config_file();
        let _lock = files::lock(&self.config).map_err(cannot_save_settings(&path))?;
        let text = pairs::read(&path)?.unwrap_or_else(|| format!("version = {}\n", pairs::VERSION));
        let not_rewritten =
            |offset| Problem::NotRewritten.at_line(&path, line_finder(&text)(offset));
        // Bytes that could not be decoded would be lost in writing the text back.
        if let Some(offset) = text.find(char::REPLACEMENT_CHARACTER) {
            return Err(not_rewritten(offset));
        }
        let mut document: DocumentMut = text.parse().map_err(|error: toml_edit::TomlError| {
            not_rewritten(error.span().map_or(0, |span| span.start))
        })?;
        put(&mut document, setting, settings).map_err(|problem| problem.in_file(&path))?;
        let mut written = document.to_string();
        if text.contains("\r\n") {
            written = written.replace("\r\n", "\n").replace('\n', "\r\n");
        }
        files::replace(&path, written.as_bytes(), Survives::PowerCut)
            .map_err(cannot_save_settings(&path))
    }
}

fn put(document: &mut DocumentMut, setting: Setting, settings: &Settings) -> Result<(), Problem> {
    let text = settings.get(setting);
    // A number or a switch is written bare. Only a theme's name could look like one by chance.
    let bare = text.parse::<Value>().ok().filter(|_| setting != Setting::Theme);
    let mut value = bare.unwrap_or_else(|| Value::from(text));
    let is_name_taken = document.contains_key(setting.name());
    let ends_in_table = document.iter().any(|(_, item)| !item.is_value());
    let is_single = |value: &&mut Value| !value.is_array() && !value.is_inline_table();
    let written = document.iter_mut().filter(|(name, _)| Setting::from_name(name) == Some(setting));
    match written.filter_map(|(_, item)| item.as_value_mut()).filter(is_single).last() {
        Some(old) => {
            // The comment at the end of the line belongs to the value.
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        None if is_name_taken => return Err(Problem::NotAValue { key: setting.name() }),
        // The new line goes above the tables, and the comments at the end stay with the last one.
        None if ends_in_table => drop(document.insert(setting.name(), Item::Value(value))),
        None => {
            // Comments at the end of the file stay above the new line.
            let comments = document.trailing().as_str().unwrap_or_default().to_owned();
            let gap = if comments.is_empty() || comments.ends_with('\n') { "" } else { "\n" };
            let key = Key::new(setting.name()).with_leaf_decor(Decor::new(comments + gap, " "));
            document.set_trailing("");
            document.insert_formatted(&key, Item::Value(value));
        }
    }
    Ok(())
}
