//! The journal of achievements, and the greeting at the start.

use super::*;
use crate::learn::{Achievement, Course, Difficulty, Greeting, Lesson, Medal};
use crate::settings::GameKind;

#[test]
fn every_kind_of_achievement_is_read_back() {
    let (_home, store) = store();
    let day = "2026-12-25".parse().unwrap();
    let rules = Rules::CLASSIC.varied(None, true).unwrap();
    store.record(&lost(1)).unwrap();
    let read = || progress(Some(&store), |_| true).value;
    let before = read();
    let key = before.due_mistakes().next().unwrap().key.clone();
    for achievement in [
        Achievement::Lesson("fork".into()),
        Achievement::Daily(day),
        Achievement::Puzzle { rules, is_clean: true, difficulty: Some(Difficulty::new(3)) },
        Achievement::Miss { rules, difficulty: Difficulty::new(3) },
        Achievement::Mistake { key, is_clean: true },
    ] {
        assert_eq!(store.achieve(&achievement), Ok(Vec::new()));
    }
    let after = read();
    assert!(after.has_done(Lesson::named("fork").unwrap()));
    assert!(after.has_solved(day));
    assert_eq!(after.puzzles_solved(rules), 1);
    assert_eq!(after.puzzles_solved(Rules::CLASSIC), 0);
    assert_eq!(after.puzzle_rating.course().len(), 2);
    assert_eq!(after.due_mistakes().count() + 1, before.due_mistakes().count());
}

#[test]
fn a_damaged_or_newer_journal_is_reported_and_never_rewritten() {
    for (bad, problem) in
        [("{\"version\":1,\"ti", Problem::Damaged), ("{\"version\":3}", Problem::Newer)]
    {
        let (_home, store) = store();
        let path = store.progress_folder().join("000001.jsonl");
        let text = format!(
            "\u{feff}{{\"version\":1,\"time\":5,\"solved\":\"lesson\",\"name\":\"win\"}}\r\n{bad}"
        );
        write(&path, &text);
        store.achieve(&Achievement::Lesson("block".into())).unwrap();
        let Loaded { value, warnings } = progress(Some(&store), |_| true);
        assert_eq!(value.next_lesson(Course::Classic).unwrap().name, "fork");
        assert_eq!(warnings, [problem.at_line(&path, 2)]);
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

fn greeting(store: &Store) -> Option<Greeting> {
    let (_, greeting) = store.recall();
    greeting
}

#[test]
fn the_greeting_is_for_a_game_left_last_or_for_losses_before_the_lessons() {
    let (_home, store) = store();
    assert_eq!(greeting(&store), None);
    store.save(&Saved::TicTacToe(record(9, "40"))).unwrap();
    assert_eq!(greeting(&store), Some(Greeting::Unfinished(GameKind::default())));
    store.record(&won(0)).unwrap();
    assert_eq!(greeting(&store), None);
    for id in 1..4 {
        store.record(&lost(id)).unwrap();
    }
    assert_eq!(greeting(&store), Some(Greeting::Lessons));
    for name in Lesson::names() {
        store.achieve(&Achievement::Lesson(name.into())).unwrap();
    }
    assert_eq!(greeting(&store), None);
    let medals = store.standing(&|| false).unwrap().medals;
    assert_eq!(medals.get(GameKind::default(), "hard"), Some(Medal::Beaten));
}

#[test]
fn the_greeting_tells_of_a_streak_until_todays_puzzle_is_solved() {
    let (_home, store) = store();
    store.achieve(&Achievement::Daily(today().plus(-2))).unwrap();
    assert_eq!(greeting(&store), None);
    store.achieve(&Achievement::Daily(today().plus(-1))).unwrap();
    assert_eq!(greeting(&store), Some(Greeting::Streak(2)));
    store.achieve(&Achievement::Daily(today())).unwrap();
    assert_eq!(greeting(&store), None);
}
