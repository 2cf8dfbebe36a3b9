use super::*;
use crate::app::People;
use crate::app::tests::network::{Friends, waiting_host};

fn won_match() -> Driver {
    let people = People {
        names: ["north", "south"].map(|name| name.parse().ok()),
        first_to: Some(1),
        warned: None,
    };
    let mut app = Driver::new(Launch { opponent: Opponent::Person, people, ..naive() });
    app.press("03142");
    app
}

fn pressed(opponent: Opponent, keys: &str) -> Driver {
    let mut app = Driver::new(Launch { opponent, ..naive() });
    app.press(keys);
    app
}

pub fn screens() -> Vec<Driver> {
    let mut screens = vec![waiting_host(naive()), won_match()];
    for words in ["4 0 u", "0 3 1 4 2 n"] {
        let mut friends = Friends::meet(naive());
        friends.play(words);
        screens.extend([friends.host.fork(), friends.guest.fork(), friends.cut().guest.fork()]);
    }
    screens.extend(["4", "4⎋"].map(|keys| pressed(Opponent::Message, keys)));
    screens.extend(["⎋⇥⇥", "⎋⇥⇥↓↓↓⏎x⏎", "⎋⇥⇥↓↓↓↓⏎ab"].map(|keys| pressed(Opponent::Machine, keys)));
    screens
}

#[test]
fn the_command_for_the_friend_is_whole_at_any_size() {
    let (host, mut look) = (waiting_host(naive()), look(Glyphs::ASCII));
    let command = host.active.peer().unwrap().invitations[0].command().replace(' ', "");
    for size in [(30, 12), (40, 16), (80, 24), (200, 60)] {
        let text = text_of(&render(&host, &mut look, size).0);
        assert!(text.replace([' ', '\n', '|'], "").contains(&command), "{text}");
    }
}

#[test]
fn a_match_has_its_banner() {
    insta::assert_snapshot!(text_of(&render(&won_match(), &mut look(Glyphs::UNICODE), (80, 24)).0));
}
