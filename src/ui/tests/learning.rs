//! Lessons, stars and the greeting.

use super::*;
use crate::learn::{Greeting, Lesson, RecentResults, Study};

pub fn in_lesson(name: &str, keys: &str) -> Driver {
    after(Launch { study: Lesson::named(name).map(Study::Lesson), ..naive() }, keys)
}

#[test]
fn lessons() {
    for (name, keys, size) in [
        ("task", "", STANDARD),
        ("wrong", "2", STANDARD),
        ("right", "1", STANDARD),
        ("smallest", "", SMALLEST),
        ("smallest_wrong", "2", SMALLEST),
    ] {
        insta::assert_snapshot!(name, shown(&in_lesson("opposite-corners", keys), size));
    }
}

#[test]
fn every_task_can_be_read_whole_in_the_smallest_window_in_each_language() {
    for lesson in Lesson::all() {
        for step in 0..lesson.steps.len() {
            let app = in_lesson(lesson.name, &"s".repeat(step));
            let least = stage::least_size(lesson.steps[step].problem.rules());
            for locale in [Language::En, Language::Ja] {
                let mut look = look(Glyphs::UNICODE);
                look.display.locale = locale;
                let text = shown_in(&app, &mut look, (least.width, least.height));
                let mut under_title = text.lines().skip(1);
                assert!(!under_title.any(|row| row.contains('…')), "{text}");
            }
        }
    }
}

#[test]
fn a_click_on_the_banner_tries_again() {
    let mut app = in_lesson("block", "7");
    let (_, drawn) = render(&app, &mut look(Glyphs::UNICODE), STANDARD);
    app.act(Action::Command(drawn.command_at(3, 22).unwrap()));
    assert!(shown(&app, STANDARD).contains("Your move."));
}

#[test]
fn a_win_earns_a_star_and_a_run_of_them_a_suggestion() {
    let mut app = Driver::new(naive());
    assert!(shown(app.press("048n048n048"), STANDARD).contains("Press + to play easy."));
    let gallery = shown(app.press("⎋"), STANDARD);
    assert!(gallery.contains("★····") && gallery.contains("Beaten: naive"), "{gallery}");
}

#[test]
fn the_greeting_changes_one_line_of_the_first_screen() {
    let mut app = Driver::new(naive());
    let before = shown(&app, STANDARD);
    app.act(Action::Recalled(RecentResults::default(), Some(Greeting::Lessons)));
    let greeted = shown(&app, STANDARD);
    let changed = before.lines().zip(greeted.lines()).filter(|(old, new)| old != new);
    assert_eq!(changed.count(), 1);
}

#[test]
fn the_fork_that_punishes_a_move_stays_on_the_screen_until_the_player_goes_on() {
    let mut app = in_lesson("stop-fork", "8");
    let at_first = shown(&app, STANDARD);
    assert!(at_first.contains("a fork, with"), "{at_first}");
    assert_eq!(shown(app.pass(60_000).wait(), STANDARD), at_first);
    assert!(shown(app.press("→"), STANDARD).contains("can block only"));
}

#[test]
fn a_fork_that_the_learner_makes_is_named_and_its_lines_are_lit() {
    let app = in_lesson("fork", "6");
    let mut look = look_in(Colours::None, Glyphs::UNICODE);
    let screen = shown_in(&app, &mut look, STANDARD);
    assert!(screen.contains("A fork!"), "{screen}");
    // Without colour a lit cell has a sign. The two lines have five cells.
    assert_eq!(screen.matches("!│").count() + screen.matches("!┃").count(), 5, "{screen}");
}

#[test]
fn a_tip_in_ultimate_names_the_one_key_that_plays_it_and_takes_the_cursor() {
    let mut app = in_lesson("ultimate", "t");
    assert!(shown(&app, STANDARD).contains("Press 8 to play it."));
    assert!(shown(app.press("⏎"), STANDARD).contains("Enter next"));
}
