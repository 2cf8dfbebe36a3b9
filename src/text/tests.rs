//! Checks that the locale files have words for everything, in each language.

use std::collections::{BTreeMap, BTreeSet};

use strum::VariantNames;

use super::catalogue::Sources;
use super::*;
use crate::app::crown::{Batch, Caution, lesson::Topic};
use crate::app::overlay::menu::{Family, FriendsRow, GameOption, Tab};
use crate::boards::Level;
use crate::boards::advisor::{self, Danger, Gain, GridReason, Maxim, Slip, UltimateReason};
use crate::boards::grid::{Foul, Rule};
use crate::boards::tictactoe::engine::coach::ClassicReason;
use crate::crown::bots::reason::Reason as BotReason;
use crate::crown::{Deed, Illegal, Question, Type};
use crate::learn::Lesson;
use crate::net::Failure;
use crate::record::Ask;
use crate::settings::{
    Choice, CrownLevel, KeyLayout, Marks, Opener, Opponent, Setting, featured_boards,
};

/// Each message's name, with the blanks that it uses.
fn messages(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
    let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
    let mut current = None;
    for line in source.lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            current = line.split(" =").next();
        }
        if let Some(name) = current {
            let blanks = line.split('$').skip(1).map(first_word);
            messages.entry(name).or_default().extend(blanks);
        }
    }
    messages
}

fn first_word(text: &str) -> &str {
    text.split(|character: char| !character.is_ascii_alphabetic()).next().unwrap()
}

fn in_each_language(catalogue: Catalogue) -> [&'static str; 2] {
    let Sources { english, japanese } = catalogue.sources();
    [english, japanese]
}

fn check_catalogue<M: MessageId + strum::VariantArray + Copy>() {
    let wanted: BTreeSet<&str> = M::VARIANTS.iter().map(|&msg| msg.into()).collect();
    let Sources { english, japanese } = M::CATALOGUE.sources();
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
    check_catalogue::<LearnMsg>();
    check_catalogue::<CoachMsg>();
    check_catalogue::<FriendMsg>();
    check_catalogue::<RecordMsg>();
}

#[test]
fn control_and_invisible_characters_are_spelled_out() {
    assert_eq!(printable("a\x1b[2J\u{9b}\u{202e}あ"), "a<U+001B>[2J<U+009B><U+202E>あ");
}

/// The keys of a message's selectors.
fn keys<'a>(source: &'a str, id: &str) -> BTreeSet<&'a str> {
    let opening = format!("{id} =");
    let after_opening = source.lines().skip_while(|line| !line.starts_with(&opening)).skip(1);
    let body = after_opening.take_while(|line| line.starts_with(' '));
    body.filter_map(key_of_variant).collect()
}

/// The key of a line such as `[key] words`.
fn key_of_variant(line: &str) -> Option<&str> {
    let (key, _) = line.trim_start().strip_prefix('[')?.split_once(']')?;
    Some(key)
}

#[test]
fn no_selector_falls_back_on_the_words_of_another_value() {
    let sources = Catalogue::ALL.iter().copied().flat_map(in_each_language);
    for line in sources.flat_map(str::lines) {
        assert!(!line.contains("*[") || line.contains("*[other]"), "{line}");
    }
}

#[test]
#[should_panic(expected = "missing")]
fn a_value_without_words_fails_the_test_that_shows_it() {
    Text::new(Language::En).choice("forgotten");
}

/// Checks that a message has a variant for each of the names, in each language.
fn covers<M: MessageId>(msg: M, names: &[impl AsRef<str>]) {
    let id = msg.into();
    for source in in_each_language(M::CATALOGUE) {
        let keys = keys(source, id);
        for name in names.iter().map(AsRef::as_ref) {
            assert!(keys.contains(name), "{id} has no words for {name}");
        }
    }
}

#[test]
fn every_choice_of_the_menus_has_its_words_in_each_language() {
    covers(Msg::Tab, &Tab::names());
    covers(Msg::Family, &Family::names());
    covers(Msg::GameOption, &GameOption::names());
    covers(Msg::Setting, &Setting::names());
    for (about, names) in [
        (Msg::AboutLevel, Level::names()),
        (Msg::AboutLevelElsewhere, Level::names()),
        (Msg::AboutRule, Rule::names()),
        (Msg::AboutOpener, Opener::names()),
        (Msg::AboutOpponent, Opponent::names()),
        (Msg::AboutMarks, Marks::names()),
        (Msg::AboutKeys, KeyLayout::names()),
        (Msg::AboutStyle, crate::settings::CrownStyle::names()),
        (Msg::AboutCrownLevel, CrownLevel::names()),
        (Msg::AboutBoard, featured_boards().iter().map(|&(name, _)| name.to_owned()).collect()),
    ] {
        covers(about, &names);
        covers(Msg::Choice, &names);
    }
    covers(Msg::Choice, &Language::names());
}

#[test]
fn every_remark_of_the_coach_has_its_words_in_each_language() {
    covers(Msg::ShortReason, ClassicReason::VARIANTS);
    for reasons in [GridReason::VARIANTS, UltimateReason::VARIANTS] {
        covers(Msg::ShortReason, reasons);
    }
    covers(Msg::Foul, Foul::VARIANTS);
    covers(CoachMsg::Gain, &Gain::VARIANTS[1..]);
    covers(CoachMsg::Deed, advisor::Deed::VARIANTS);
    covers(CoachMsg::Quiet, advisor::Quiet::VARIANTS);
    covers(CoachMsg::Sending, advisor::Sending::VARIANTS);
    covers(CoachMsg::Sending, advisor::Amends::VARIANTS);
    covers(CoachMsg::Sending, advisor::Prize::VARIANTS);
    covers(CoachMsg::Rival, advisor::Lure::VARIANTS);
    covers(CoachMsg::Rival, advisor::Flaw::VARIANTS);
    covers(CoachMsg::Grade, advisor::Grade::VARIANTS);
    covers(Msg::Danger, Danger::VARIANTS);
    covers(Msg::Maxim, Maxim::VARIANTS);
    covers(Msg::Verdict, Slip::VARIANTS);
}

#[test]
fn every_fault_of_a_record_has_its_words_in_each_language() {
    let mut faults = crate::interchange::Fault::VARIANTS.to_vec();
    faults.retain(|name| !["move", "position", "other-format"].contains(name));
    covers(RecordMsg::Fault, &faults);
    covers(RecordMsg::Notice, crate::app::Notice::VARIANTS);
    covers(RecordMsg::Loss, crate::interchange::Loss::VARIANTS);
    covers(RecordMsg::SaveAnswer, crate::app::overlay::analysis::Answer::VARIANTS);
}

#[test]
fn everything_between_friends_has_its_words_in_each_language() {
    covers(FriendMsg::Row, &FriendsRow::names());
    covers(FriendMsg::AboutRow, &FriendsRow::names());
    covers(FriendMsg::Asked, Ask::VARIANTS);
    covers(FriendMsg::Asking, Ask::VARIANTS);
    covers(FriendMsg::Failure, Failure::VARIANTS);
}

#[test]
fn every_lesson_has_its_words_in_each_language() {
    covers(LearnMsg::LessonTitle, &Vec::from_iter(Lesson::names()));
    covers(LearnMsg::LessonAbout, &Vec::from_iter(Lesson::names()));
    let steps = Lesson::all().iter().flat_map(|lesson| &lesson.steps);
    let tasks = Vec::from_iter(steps.map(|step| step.task));
    covers(LearnMsg::Task, &tasks);
    covers(LearnMsg::Moral, &tasks);
    // The rules up to this one are those of 3×3.
    let classic_rules = Maxim::VARIANTS.iter().take_while(|&&name| name != "look-ahead");
    covers(LearnMsg::CommonMistake, &Vec::from_iter(classic_rules));
}

#[test]
fn everything_at_the_card_table_has_its_words_in_each_language() {
    for msg in [CrownMsg::StepTask, CrownMsg::StepWrong, CrownMsg::StepMoral] {
        covers(msg, crate::learn::card_lesson::Step::VARIANTS);
    }
    for msg in [CrownMsg::CardStudy, CrownMsg::AboutCardStudy] {
        covers(msg, crate::app::overlay::menu::CardStudy::VARIANTS);
    }
    covers(CrownMsg::Batch, Batch::VARIANTS);
    covers(CrownMsg::Caution, Caution::VARIANTS);
    covers(CrownMsg::Lesson, Topic::VARIANTS);
    covers(CrownMsg::Advice, BotReason::VARIANTS);
    covers(CrownMsg::CardType, Type::VARIANTS);
    covers(CrownMsg::Deed, Deed::VARIANTS);
    covers(CrownMsg::Illegal, Illegal::VARIANTS);
    covers(CrownMsg::Question, Question::VARIANTS);
}
