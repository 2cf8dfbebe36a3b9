//! Words. Everything below this module speaks in types, and they become sentences here.
//!
//! The wording is in `assets/locales`, in the [Fluent](https://projectfluent.org) format.

mod boards;
mod club;
mod coach;
mod columns;
mod crown;
mod diagram;
mod friends;
mod game;
mod keys;
mod learn;
mod menu;
mod msg;
mod page;
mod records;
mod statistics;
mod stored;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;
use std::fmt::Write;
use std::rc::Rc;

pub use club::clock_face;
pub use coach::{percent, value_name};
pub use columns::{clipped, padded, table, width};
pub use crown::CrownMsg;
pub use diagram::diagram;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
pub use friends::FriendMsg;
pub use learn::{LearnMsg, Remark};
pub use menu::OptionWords;
pub use msg::Msg;
pub use page::Row;
pub use records::RecordMsg;
pub use statistics::{ASCII_BARS, BLOCK_BARS, BarGlyphs};
use unicode_width::UnicodeWidthChar;

use crate::settings::Language;

/// A pair of locale files: English, then Japanese.
type Sources = [&'static str; 2];

const CATALOGUES: [Sources; 5] = [
    [include_str!("../../assets/locales/en.ftl"), include_str!("../../assets/locales/ja.ftl")],
    [
        include_str!("../../assets/locales/crown.en.ftl"),
        include_str!("../../assets/locales/crown.ja.ftl"),
    ],
    [
        include_str!("../../assets/locales/learn.en.ftl"),
        include_str!("../../assets/locales/learn.ja.ftl"),
    ],
    [
        include_str!("../../assets/locales/records.en.ftl"),
        include_str!("../../assets/locales/records.ja.ftl"),
    ],
    [
        include_str!("../../assets/locales/friends.en.ftl"),
        include_str!("../../assets/locales/friends.ja.ftl"),
    ],
];

/// The name of a message.
pub trait MessageId: Into<&'static str> {
    /// Which of [`CATALOGUES`] has it.
    const CATALOGUE: usize;
}

impl MessageId for Msg {
    const CATALOGUE: usize = 0;
}

impl MessageId for CrownMsg {
    const CATALOGUE: usize = 1;
}

impl MessageId for LearnMsg {
    const CATALOGUE: usize = 2;
}

impl MessageId for RecordMsg {
    const CATALOGUE: usize = 3;
}

impl MessageId for FriendMsg {
    const CATALOGUE: usize = 4;
}

#[derive(Clone)]
pub struct Text {
    language: Language,
    /// Each is parsed when first needed, so tic-tac-toe never waits for the others.
    bundles: Rc<[OnceCell<FluentBundle<FluentResource>>; CATALOGUES.len()]>,
}

impl Text {
    pub fn new(language: Language) -> Self {
        Self { language, bundles: Rc::default() }
    }

    fn bundle(&self, catalogue: usize) -> &FluentBundle<FluentResource> {
        self.bundles[catalogue].get_or_init(|| {
            let [english, japanese] = CATALOGUES[catalogue];
            let (tag, source) =
                if self.language == Language::Ja { ("ja", japanese) } else { ("en", english) };
            let resource = FluentResource::try_new(source.to_owned())
                .map_err(|(_, errors)| errors)
                .expect("the tests parse it");
            let mut bundle = FluentBundle::new(vec![tag.parse().expect("a valid language tag")]);
            // The marks that isolate right-to-left text show as litter in terminals.
            bundle.set_use_isolating(false);
            bundle.add_resource_overriding(resource);
            bundle
        })
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn list(&self, items: &[String]) -> String {
        items.join(&self.say(Msg::Comma))
    }

    pub fn say(&self, msg: impl MessageId) -> String {
        self.fill(msg, [])
    }

    /// A message whose one blank is a number.
    pub fn counted(&self, msg: impl MessageId, count: impl Into<FluentValue<'static>>) -> String {
        self.fill(msg, [("count", count.into())])
    }

    /// The message with its blanks filled in.
    pub fn fill<M: MessageId, const N: usize>(
        &self,
        msg: M,
        blanks: [(&str, FluentValue); N],
    ) -> String {
        let (id, bundle): (&str, _) = (msg.into(), self.bundle(M::CATALOGUE));
        let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
            return id.to_owned();
        };
        let mut errors = Vec::new();
        let blanks = FluentArgs::from_iter(blanks);
        let words = bundle.format_pattern(pattern, Some(&blanks), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        words
    }
}

/// A variant of an enum, as a message's selector takes it.
fn name(variant: impl Into<&'static str>) -> FluentValue<'static> {
    variant.into().into()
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
