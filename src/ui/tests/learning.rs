use super::*;
use crate::learn::{Greeting, Lesson, RecentResults, Study};

pub fn in_lesson(name: &str, keys: &str) -> Driver {
    let mut app = Driver::new(Launch { study: Lesson::named(name).map(Study::Lesson), ..naive() });
    app.press(keys);
    app
}

fn shown(app: &Driver, size: (u16, u16)) -> String {
    text_of(&render(app, &mut look(Glyphs::UNICODE), size).0)
}

#[test]
fn lessons() {
    for (name, keys, size) in [
        ("task", "", (80, 24)),
        ("wrong", "2", (80, 24)),
        ("right", "1", (80, 24)),
        ("smallest", "", (30, 12)),
        ("smallest_wrong", "2", (30, 12)),
    ] {
        insta::assert_snapshot!(name, shown(&in_lesson("opposite-corners", keys), size));
    }
}

#[test]
fn every_task_can_be_read_whole_in_the_smallest_window_in_each_language() {
    for lesson in Lesson::all() {
        for (step, locale) in
            (0..lesson.steps.len()).flat_map(|step| [(step, Language::En), (step, Language::Ja)])
        {
            let (app, mut look) =
                (in_lesson(lesson.name, &"s".repeat(step)), look(Glyphs::UNICODE));
            look.display.locale = locale;
            let least = stage::least_size(lesson.steps[step].problem.rules());
            let shown = text_of(&render(&app, &mut look, (least.width, least.height)).0);
            assert!(!shown.lines().skip(1).any(|row| row.contains('…')), "{shown}");
        }
    }
}

#[test]
fn a_click_on_the_banner_tries_again() {
    let mut app = in_lesson("block", "7");
    let (_, drawn) = render(&app, &mut look(Glyphs::UNICODE), (80, 24));
    app.act(Action::Command(drawn.command_at(3, 22).unwrap()));
    assert!(shown(&app, (80, 24)).contains("Your move."));
}

#[test]
fn a_win_earns_a_star_and_a_run_of_them_a_suggestion() {
    let mut app = Driver::new(naive());
    assert!(shown(app.press("048n048n048"), (80, 24)).contains("Press + to play easy."));
    let gallery = shown(app.press("⎋"), (80, 24));
    assert!(gallery.contains("★····") && gallery.contains("Beaten: naive"), "{gallery}");
}

#[test]
fn the_greeting_changes_one_line_of_the_first_screen() {
    let mut app = Driver::new(naive());
    let before = shown(&app, (80, 24));
    let after = shown(
        app.act(Action::Recalled(RecentResults::default(), Some(Greeting::Lessons))),
        (80, 24),
    );
    assert_eq!(
        before.lines().zip(after.lines()).filter(|(before, after)| before != after).count(),
        1
    );
}
