use std::time::Duration;

use super::*;

/// The frames from the last key on, as the event loop would draw them, and the time of the last.
fn frames(before: &str, key: &str, has_motion: bool) -> (Vec<Buffer>, Duration) {
    let mut launch = Launch { opponent: Opponent::Person, ..naive() };
    launch.settings.has_motion = has_motion;
    let (mut app, mut look) = (Driver::new(launch), look(Glyphs::UNICODE));
    let mut frames = vec![render(app.press(before), &mut look, (80, 24)).0];
    let start = app.rush(key).session.now;
    loop {
        let (buffer, drawn) = render(&app, &mut look, (80, 24));
        frames.push(buffer);
        match drawn.next_frame {
            Some(time) => app.act(Action::Clock(time)),
            None => return (frames, app.session.now - start),
        };
    }
}

#[test]
fn a_mark_a_win_and_a_refusal_move_at_once_and_come_to_rest() {
    for (before, key) in [("", "0"), ("0314", "2"), ("0", "0")] {
        let (moving, length) = frames(before, key, true);
        assert!(moving[0] != moving[1] && moving[1] != moving[moving.len() - 1], "{before} {key}");
        assert!(length < Duration::from_millis(300));
        let (still, _) = frames(before, key, false);
        assert_eq!((still.len(), still.last()), (2, moving.last()));
    }
}

#[test]
fn the_result_can_be_read_in_the_first_frame() {
    assert!(text_of(&frames("0314", "2", true).0[1]).contains("won by X."));
}

#[test]
fn a_thinking_machine_shows_it_for_as_long_as_it_thinks() {
    let (mut app, mut look) = (Driver::new(naive()), look(Glyphs::UNICODE));
    let (first, drawn) = render(app.rush("4").pass(5000), &mut look, (80, 24));
    let (second, _) =
        render(app.act(Action::Clock(drawn.next_frame.unwrap())), &mut look, (80, 24));
    assert_ne!(first, second);
    assert_eq!(render(app.wait().pass(300), &mut look, (80, 24)).1.next_frame, None);
}
