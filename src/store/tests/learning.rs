use super::*;
use crate::learn::{Achievement, Greeting, Lesson, Medal};
use crate::settings::GameKind;

#[test]
fn every_kind_of_achievement_is_read_back() {
    let (_home, store) = store();
    let (day, rules) = ("2026-12-25".parse().unwrap(), Rules::CLASSIC.varied(None, true).unwrap());
    store.record(&lost(1)).unwrap();
    let read = || progress(Some(&store), |_| true).value;
    let (before, key) = (read(), read().due_mistakes().next().unwrap().key.clone());
    for achievement in [
        Achievement::Lesson("fork".into()),
        Achievement::Daily(day),
        Achievement::Puzzle { rules, is_clean: true },
        Achievement::Mistake { key, is_clean: true },
    ] {
        assert_eq!(store.achieve(&achievement), Ok(Vec::new()));
    }
    let after = read();
    assert!(after.has_done(Lesson::named("fork").unwrap()) && after.has_solved(day));
    assert_eq!((after.puzzles_solved(rules), after.puzzles_solved(Rules::CLASSIC)), (1, 0));
    assert_eq!(after.due_mistakes().count() + 1, before.due_mistakes().count());
}

#[test]
fn a_damaged_or_newer_journal_is_reported_and_never_rewritten() {
    for (bad, problem) in
        [("{\"version\":1,\"ti", Problem::Damaged), ("{\"version\":2}", Problem::Newer)]
    {
        let (_home, store) = store();
        let path = store.progress_folder().join("000001.jsonl");
        let text = format!(
            "\u{feff}{{\"version\":1,\"time\":5,\"solved\":\"lesson\",\"name\":\"win\"}}\r\n{bad}"
        );
        write(&path, &text);
        store.achieve(&Achievement::Lesson("block".into())).unwrap();
        let Loaded { value, warnings } = progress(Some(&store), |_| true);
        assert_eq!(value.next_lesson(crate::learn::Course::Classic).unwrap().name, "fork");
        assert_eq!(warnings, [problem.at_line(&path, 2)]);
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn the_greeting_is_for_a_game_left_last_or_for_losses_before_the_lessons() {
    let (_home, store) = store();
    assert_eq!(store.recall().1, None);
    store.save(&Saved::TicTacToe(record(9, "40"))).unwrap();
    assert_eq!(store.recall().1, Some(Greeting::Unfinished(GameKind::default())));
    store.record(&won(0)).unwrap();
    assert_eq!(store.recall().1, None);
    (1..4).for_each(|id| drop(store.record(&lost(id))));
    assert_eq!(store.recall().1, Some(Greeting::Lessons));
    Lesson::names().for_each(|name| drop(store.achieve(&Achievement::Lesson(name.into()))));
    assert_eq!(store.recall().1, None);
    assert_eq!(
        store.medals(&|| false).unwrap().get(GameKind::default(), "hard"),
        Some(Medal::Beaten)
    );
}
