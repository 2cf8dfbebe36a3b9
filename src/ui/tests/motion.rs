//! Things move at once, come to rest, and ask for no frames after that.

use std::time::Duration;

use super::*;

/// What a key sets in motion.
struct Film {
    /// The frame before the key, and then each that the event loop would draw.
    frames: Vec<Buffer>,
    /// The time from the key to the last frame.
    length: Duration,
}

fn film(before: &str, key: &str, has_motion: bool) -> Film {
    let mut launch = Launch { opponent: Opponent::Person, ..naive() };
    launch.settings.has_motion = has_motion;
    let mut app = after(launch, before);
    let mut look = look(Glyphs::UNICODE);
    let (first, _) = render(&app, &mut look, STANDARD);
    let mut frames = vec![first];
    let start = app.rush(key).session.now;
    loop {
        let (buffer, drawn) = render(&app, &mut look, STANDARD);
        frames.push(buffer);
        let Some(time) = drawn.next_frame else {
            return Film { frames, length: app.session.now - start };
        };
        app.act(Action::Clock(time));
    }
}

#[test]
fn a_mark_a_win_and_a_refusal_move_at_once_and_come_to_rest() {
    for (before, key) in [("", "0"), ("0314", "2"), ("0", "0")] {
        let Film { frames, length } = film(before, key, true);
        assert!(frames[0] != frames[1], "{before} {key}");
        assert!(frames.get(1) != frames.last(), "{before} {key}");
        assert!(length < Duration::from_millis(300));
        let still = film(before, key, false);
        assert_eq!(still.frames.len(), 2);
        assert_eq!(still.frames.last(), frames.last());
    }
}

#[test]
fn the_result_can_be_read_in_the_first_frame() {
    assert!(text_of(&film("0314", "2", true).frames[1]).contains("won by X."));
}

#[test]
fn a_thinking_machine_shows_it_for_as_long_as_it_thinks() {
    let mut app = Driver::new(naive());
    let mut look = look(Glyphs::UNICODE);
    app.rush("4").pass(5000);
    let (first, drawn) = render(&app, &mut look, STANDARD);
    app.act(Action::Clock(drawn.next_frame.unwrap()));
    let (second, _) = render(&app, &mut look, STANDARD);
    assert_ne!(first, second);

    app.wait().pass(300);
    let (_, drawn) = render(&app, &mut look, STANDARD);
    assert_eq!(drawn.next_frame, None);
}
