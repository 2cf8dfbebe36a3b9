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

fn check_catalogue<M: MessageId + VariantArray + Copy>() {
    let wanted: BTreeSet<&str> = M::VARIANTS.iter().map(|&msg| msg.into()).collect();
    let [english, japanese] = CATALOGUES[M::CATALOGUE];
    assert!(english.is_ascii());
    for source in [english, japanese] {
        assert!(FluentResource::try_new(source.to_owned()).is_ok());
        assert_eq!(messages(source).into_keys().collect::<BTreeSet<_>>(), wanted);
    }
    for (english, japanese) in messages(english).into_iter().zip(messages(japanese)) {
        assert_eq!(english, japanese);
    }
}

#[test]
fn each_language_has_every_message_with_the_same_blanks_and_no_other() {
    check_catalogue::<Msg>();
    check_catalogue::<CrownMsg>();
}

#[test]
fn control_and_invisible_characters_are_spelled_out() {
    assert_eq!(printable("a\x1b[2J\u{9b}\u{202e}あ"), "a<U+001B>[2J<U+009B><U+202E>あ");
}
