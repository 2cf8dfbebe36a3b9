//! Words. Everything below this module speaks in types, and they become sentences here.
//!
//! The wording is in `assets/locales`, in the [Fluent](https://projectfluent.org) format.

mod game;
mod keys;
mod msg;

use std::fmt::Write;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
pub use msg::Msg;
use unicode_width::UnicodeWidthChar;

const ENGLISH: &str = include_str!("../../assets/locales/en.ftl");

pub struct Text {
    bundle: FluentBundle<FluentResource>,
}

impl Text {
    pub fn new() -> Self {
        let resource = FluentResource::try_new(ENGLISH.to_owned()).expect("the tests parse it");
        let mut bundle = FluentBundle::new(vec!["en".parse().expect("a valid language tag")]);
        // The marks that isolate right-to-left text show as litter in terminals.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(resource);
        Self { bundle }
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

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use strum::VariantArray;

    use super::*;

    #[test]
    fn the_file_has_every_message_and_no_other() {
        let defined = ENGLISH.lines().filter_map(|line| Some(line.split_once(" =")?.0));
        let wanted = Msg::VARIANTS.iter().map(|&msg| msg.into());
        assert_eq!(defined.collect::<BTreeSet<&str>>(), wanted.collect());
    }

    #[test]
    fn english_is_ascii() {
        assert!(ENGLISH.is_ascii());
    }

    #[test]
    fn control_and_invisible_characters_are_spelled_out() {
        assert_eq!(printable("a\x1b[2J\u{9b}\u{202e}あ"), "a<U+001B>[2J<U+009B><U+202E>あ");
    }
}
