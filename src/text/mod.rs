//! Words. Everything below this module speaks in types, and they become sentences here.
//!
//! The wording is in `assets/locales`, in the [Fluent](https://projectfluent.org) format.

mod coach;
mod columns;
mod game;
mod keys;
mod msg;
mod statistics;
mod stored;
#[cfg(test)]
mod tests;

use std::fmt::Write;
use std::rc::Rc;

pub use coach::value_name;
pub use columns::{padded, small_board, table, width};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
pub use msg::Msg;
pub use statistics::{ASCII_BARS, BLOCK_BARS, BarGlyphs, Row};
use unicode_width::UnicodeWidthChar;

use crate::settings::Language;

const ENGLISH: &str = include_str!("../../assets/locales/en.ftl");
const JAPANESE: &str = include_str!("../../assets/locales/ja.ftl");

#[derive(Clone)]
pub struct Text {
    language: Language,
    bundle: Rc<FluentBundle<FluentResource>>,
}

impl Text {
    pub fn new(language: Language) -> Self {
        let (tag, source) =
            if language == Language::Ja { ("ja", JAPANESE) } else { ("en", ENGLISH) };
        let resource = FluentResource::try_new(source.to_owned()).expect("the tests parse it");
        let mut bundle = FluentBundle::new(vec![tag.parse().expect("a valid language tag")]);
        // The marks that isolate right-to-left text show as litter in terminals.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(resource);
        Self { language, bundle: Rc::new(bundle) }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn list(&self, items: &[String]) -> String {
        items.join(&self.say(Msg::Comma))
    }

    pub fn say(&self, msg: Msg) -> String {
        self.fill(msg, [])
    }

    /// The message with its blanks filled in.
    pub fn fill<const N: usize>(&self, msg: Msg, blanks: [(&str, FluentValue); N]) -> String {
        let id: &str = msg.into();
        let Some(pattern) = self.bundle.get_message(id).and_then(|message| message.value()) else {
            return id.to_owned();
        };
        let mut errors = Vec::new();
        let blanks = FluentArgs::from_iter(blanks);
        let words = self.bundle.format_pattern(pattern, Some(&blanks), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        words
    }
}

/// Text from outside, made safe to print: whatever could steer the terminal is spelled out.
pub fn printable(text: &str) -> String {
    let mut safe = String::new();
    for character in text.chars() {
        if character.is_control() || character.width() == Some(0) {
            let _ = write!(safe, "<U+{:04X}>", u32::from(character));
        } else {
            safe.push(character);
        }
    }
    safe
}
