//! The locale files, and which of them has each message.

use fluent_bundle::{FluentBundle, FluentResource, FluentValue};
use strum::VariantArray;

use super::{CoachMsg, CrownMsg, FriendMsg, LearnMsg, Msg, RecordMsg, printable};
use crate::settings::{Language, OwnKeys};

/// The messages of one part of the program.
#[derive(Clone, Copy, VariantArray)]
pub enum Catalogue {
    Main,
    Crown,
    Learn,
    Records,
    Coach,
    Friends,
}

/// The contents of a catalogue's locale files.
pub struct Sources {
    pub english: &'static str,
    pub japanese: &'static str,
}

impl Catalogue {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub fn sources(self) -> Sources {
        match self {
            Self::Main => Sources {
                english: include_str!("../../assets/locales/en.ftl"),
                japanese: include_str!("../../assets/locales/ja.ftl"),
            },
            Self::Crown => Sources {
                english: include_str!("../../assets/locales/crown.en.ftl"),
                japanese: include_str!("../../assets/locales/crown.ja.ftl"),
            },
            Self::Learn => Sources {
                english: include_str!("../../assets/locales/learn.en.ftl"),
                japanese: include_str!("../../assets/locales/learn.ja.ftl"),
            },
            Self::Records => Sources {
                english: include_str!("../../assets/locales/records.en.ftl"),
                japanese: include_str!("../../assets/locales/records.ja.ftl"),
            },
            Self::Coach => Sources {
                english: include_str!("../../assets/locales/coach.en.ftl"),
                japanese: include_str!("../../assets/locales/coach.ja.ftl"),
            },
            Self::Friends => Sources {
                english: include_str!("../../assets/locales/friends.en.ftl"),
                japanese: include_str!("../../assets/locales/friends.ja.ftl"),
            },
        }
    }

    pub fn parse(self, language: Language, own_keys: &[OwnKeys]) -> FluentBundle<FluentResource> {
        let Sources { english, japanese } = self.sources();
        let is_japanese = language == Language::Ja;
        let tag = if is_japanese { "ja" } else { "en" };
        let source = if is_japanese { japanese } else { english };
        let resource = FluentResource::try_new(source.to_owned())
            .map_err(|(_, errors)| errors)
            .expect("the tests parse it");
        let mut bundle = FluentBundle::new(vec![tag.parse().expect("a valid language tag")]);
        // The marks that isolate right-to-left text show as litter in terminals.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(resource);
        let own_keys = own_keys.to_vec();
        bundle
            .add_function("KEY", move |usual, _| key_in_place_of(usual, &own_keys))
            .expect("no message has that name");
        bundle
    }
}

/// `KEY("e")` in a message: the key that does what `e` usually does.
fn key_in_place_of<'a>(arguments: &[FluentValue<'a>], own_keys: &[OwnKeys]) -> FluentValue<'a> {
    let [FluentValue::String(usual)] = arguments else { return FluentValue::Error };
    let replaced = own_keys.iter().find(|keys| usual.starts_with(keys.usual));
    match replaced.and_then(|keys| keys.own.first()) {
        Some(' ') => "Space".into(),
        Some(own) => printable(&own.to_string()).into(),
        None => FluentValue::String(usual.clone()),
    }
}

/// The name of a message.
pub trait MessageId: Into<&'static str> {
    /// The catalogue that has the message.
    const CATALOGUE: Catalogue;
}

impl MessageId for Msg {
    const CATALOGUE: Catalogue = Catalogue::Main;
}

impl MessageId for CrownMsg {
    const CATALOGUE: Catalogue = Catalogue::Crown;
}

impl MessageId for LearnMsg {
    const CATALOGUE: Catalogue = Catalogue::Learn;
}

impl MessageId for RecordMsg {
    const CATALOGUE: Catalogue = Catalogue::Records;
}

impl MessageId for FriendMsg {
    const CATALOGUE: Catalogue = Catalogue::Friends;
}

impl MessageId for CoachMsg {
    const CATALOGUE: Catalogue = Catalogue::Coach;
}
