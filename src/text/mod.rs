//! Words. Everything below this module speaks in types, and they become sentences here.
//!
//! The wording is in `assets/locales`, in the [Fluent](https://projectfluent.org) format.

mod boards;
mod catalogue;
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
mod position_errors;
mod records;
mod statistics;
mod stored;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;
use std::rc::Rc;

use catalogue::Catalogue;
pub use catalogue::MessageId;
pub use club::clock_face;
pub use coach::{CoachMsg, ReviewedMove, Tone, percent, value_name};
pub use columns::{clipped, padded, table, width};
pub use crown::{CrownMsg, LogRow};
pub use diagram::diagram;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
pub use friends::FriendMsg;
pub use learn::{LearnMsg, Remark, signed};
pub use menu::OptionWords;
pub use msg::Msg;
pub use page::Row;
pub use records::{GameWords, RecordMsg, judgement_sign, quoted};
pub use statistics::{ASCII_BARS, BLOCK_BARS, BarGlyphs, accuracy_figure};
use unicode_width::UnicodeWidthChar;

use crate::settings::{Language, OwnKeys};

type Bundle = FluentBundle<FluentResource>;

/// The messages of one language.
#[derive(Clone)]
pub struct Text {
    language: Language,
    own_keys: Rc<[OwnKeys]>,
    /// Each catalogue is parsed when first needed, so tic-tac-toe never waits for the others.
    bundles: Rc<[OnceCell<Bundle>; Catalogue::ALL.len()]>,
}

impl Text {
    pub fn new(language: Language) -> Self {
        Self::with_keys(language, &[])
    }

    /// The messages, naming the user's own keys in place of the usual ones.
    pub fn with_keys(language: Language, own_keys: &[OwnKeys]) -> Self {
        Self { language, own_keys: own_keys.into(), bundles: Rc::default() }
    }

    /// Whether it is the text that [`Self::with_keys`] would make of these.
    pub fn is_for(&self, language: Language, own_keys: &[OwnKeys]) -> bool {
        self.language == language && *self.own_keys == *own_keys
    }

    fn bundle(&self, catalogue: Catalogue) -> &Bundle {
        self.bundles[catalogue as usize]
            .get_or_init(|| catalogue.parse(self.language, &self.own_keys))
    }

    /// The items with commas between them.
    pub fn list(&self, items: &[String]) -> String {
        items.join(&self.say(Msg::Comma))
    }

    /// The sentences one after another. Japanese has no space between them.
    pub fn paragraph(&self, sentences: &[String]) -> String {
        sentences.join(if self.language == Language::Ja { "" } else { " " })
    }

    /// The words with the language's full stop.
    pub fn as_sentence(&self, words: &str) -> String {
        let full_stop = if self.language == Language::Ja { '。' } else { '.' };
        format!("{words}{full_stop}")
    }

    /// A message that has no blanks.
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
        let id: &str = msg.into();
        let bundle = self.bundle(M::CATALOGUE);
        let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
            return id.to_owned();
        };
        let mut errors = Vec::new();
        let blanks = FluentArgs::from_iter(blanks);
        let words = bundle.format_pattern(pattern, Some(&blanks), &mut errors).into_owned();
        #[cfg(test)]
        assert!(errors.is_empty(), "{id}: {errors:?}");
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
            safe += &format!("<U+{:04X}>", u32::from(character));
        } else {
            safe.push(character);
        }
    }
    safe
}
