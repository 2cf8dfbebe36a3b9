use std::collections::{BTreeMap, BTreeSet};

use strum::VariantArray;

use super::*;

/// Each message's name, with the blanks that it uses.
fn messages(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
    let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
    let mut current = "";
    for line in source.lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            current = line.split(" =").next().unwrap();
        }
        let word =
            |rest: &'_ str| rest.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap().len();
        let blanks = line.split('$').skip(1).map(|rest| &rest[..word(rest)]);
        messages.entry(current).or_default().extend(blanks);
    }
    messages.remove("");
    messages
}

#[test]
fn each_language_has_every_message_and_no_other() {
    let wanted: BTreeSet<&str> = Msg::VARIANTS.iter().map(|&msg| msg.into()).collect();
    for source in [ENGLISH, JAPANESE] {
        assert!(FluentResource::try_new(source.to_owned()).is_ok());
        assert_eq!(messages(source).into_keys().collect::<BTreeSet<_>>(), wanted);
    }
}

#[test]
fn both_languages_have_the_same_blanks() {
    for (english, japanese) in messages(ENGLISH).into_iter().zip(messages(JAPANESE)) {
        assert_eq!(english, japanese);
    }
}

#[test]
fn english_is_ascii() {
    assert!(ENGLISH.is_ascii());
}

#[test]
fn control_and_invisible_characters_are_spelled_out() {
    assert_eq!(printable("a\x1b[2J\u{9b}\u{202e}あ"), "a<U+001B>[2J<U+009B><U+202E>あ");
}
