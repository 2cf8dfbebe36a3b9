//! Games with a friend: at one keyboard, on the network, and by message.

use super::*;
use crate::app::Action;
use crate::app::People;
use crate::app::tests::network::{Friends, waiting_host};
use crate::boards::ByPlayer;
use crate::record::GameId;

fn won_match() -> Driver {
    let people = People {
        names: ["north", "south"].map(|name| name.parse().ok()),
        first_to: Some(1),
        warned: None,
    };
    after(Launch { opponent: Opponent::Person, people, ..naive() }, "03142")
}

fn pressed(opponent: Opponent, keys: &str) -> Driver {
    after(Launch { opponent, ..naive() }, keys)
}

/// The screens of play with a friend, in the states that look different.
pub fn screens() -> Vec<Driver> {
    let mut screens = vec![waiting_host(naive()), won_match()];
    for words in ["4 0 u", "0 3 1 4 2 n"] {
        let mut friends = Friends::meet(naive());
        friends.play(words);
        screens.push(friends.host.fork());
        screens.push(friends.guest.fork());
        friends.cut();
        screens.push(friends.guest.fork());
    }
    screens.extend(["4", "4sm1", "4⎋"].map(|keys| pressed(Opponent::Message, keys)));
    screens.extend(["⎋⇥⇥", "⎋⇥⇥↓↓↓⏎x⏎", "⎋⇥⇥↓↓↓↓⏎ab"].map(|keys| pressed(Opponent::Machine, keys)));
    screens
}

#[test]
fn the_command_for_the_friend_is_whole_at_any_size() {
    let host = waiting_host(naive());
    let mut look = look(Glyphs::ASCII);
    let command = host.active.peer().unwrap().invitations()[0].command().replace(' ', "");
    for size in [SMALLEST, (40, 16), STANDARD, (200, 60)] {
        let text = shown_in(&host, &mut look, size);
        assert!(text.replace([' ', '\n', '|'], "").contains(&command), "{text}");
    }
}

#[test]
fn a_match_has_its_banner() {
    insta::assert_snapshot!(shown(&won_match(), STANDARD));
}

#[test]
fn the_help_lists_only_the_keys_that_work_now() {
    let help = |app: &mut Driver| shown_in(app.press("?"), &mut look(Glyphs::ASCII), (100, 40));
    assert!(help(&mut pressed(Opponent::Person, "4")).contains("best move"));
    assert!(!help(&mut Friends::meet(naive()).host).contains("best move"));
    let choices = help(&mut boards::choosing_in_swap2());
    assert!(choices.contains("Black") && !choices.contains("cursor"), "{choices}");
}

#[test]
fn the_games_page_names_the_friend_and_says_whose_turn_it_is() {
    let mut record = pressed(Opponent::Message, "4").board().record.clone();
    record.id = GameId(99);
    record.sides.names = ByPlayer { x: "north".parse().ok(), o: "south".parse().ok() };
    let mut app = pressed(Opponent::Machine, "⎋⇥⇥⇥");
    let Some(&StoreRequest::Games(ticket)) = app.requests.last() else { panic!("no games page") };
    let games = vec![Dated { time: 0, item: Saved::TicTacToe(record) }];
    app.act(Action::Reply(ticket, Reply::Games { games, now: 0 }));
    let text = shown_in(&app, &mut look(Glyphs::ASCII), (60, 24));
    assert!(text.contains("south") && !text.contains("north"), "{text}");
    assert!(text.contains("their move"), "{text}");
}

#[test]
fn the_banner_names_the_winner_alike_on_both_screens_and_the_key_of_the_key_bar() {
    let mut friends = Friends::meet(naive());
    friends.play("0 3 1 4 2 - n");
    for side in [&friends.host, &friends.guest] {
        assert!(shown(side, STANDARD).contains("won by north."));
    }
    assert!(shown(&friends.guest, STANDARD).contains("Enter starts the new game"));
    assert!(shown(&pressed(Opponent::Message, "4⎋!y⎋"), STANDARD).contains("won by O."));
}

#[test]
fn a_stray_key_does_not_hide_the_friends_question() {
    let mut friends = Friends::meet(naive());
    friends.play("4 0 u");
    let screens = [&mut friends.host, &mut friends.guest].map(|app| shown(app.rush("z"), STANDARD));
    assert!(screens.iter().any(|screen| screen.contains("wrong input   Your friend asks")));
}

#[test]
fn the_code_to_send_is_not_taken_for_the_reply() {
    let mut app = pressed(Opponent::Message, "4");
    for character in app.board().code().chars() {
        app.act(Action::Pasted(character));
    }
    assert!(shown(app.press("⏎"), STANDARD).contains("That is your own code."));
    assert!(app.board().turn.is_friends());
}

#[test]
fn a_code_leaves_the_board_in_view() {
    insta::assert_snapshot!(shown(&pressed(Opponent::Message, "4"), STANDARD));
}

#[test]
fn the_mouse_is_left_to_the_terminal_only_while_there_is_something_to_send() {
    let selects =
        |app: &Driver| render(app, &mut look(Glyphs::ASCII), STANDARD).1.has_text_to_select;
    let mut friends = Friends::meet(naive());
    assert!(selects(&waiting_host(naive())) && !selects(&friends.host));
    assert!(selects(friends.cut().host.rush("w")));
    assert!(selects(&pressed(Opponent::Message, "4")));
    assert!(!selects(&pressed(Opponent::Message, "4⎋")));
}
