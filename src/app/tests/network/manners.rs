//! Moves made over a friend's question, and the bell.

use super::*;
use crate::app::testing::placing;
use crate::boards::Spot;

fn bells(side: &Driver) -> usize {
    side.log.iter().filter(|&effect| *effect == Effect::Bell).count()
}

#[test]
fn a_move_by_key_or_by_click_declines_a_friends_question() {
    for action in [Action::Key(Key::Char('0')), Action::Command(placing(Spot::new(0)))] {
        let mut friends = Friends::meet(naive());
        friends.play("4 - =").guest.act(action);
        assert_eq!(friends.settle().moves(), "40");
        assert_eq!(friends.guest.board().question(), None);
        assert_eq!(friends.host.message, Some(Message::Declined));
    }
}

#[test]
fn the_cursor_or_a_move_that_is_refused_leaves_the_question_open() {
    let mut friends = Friends::meet(naive());
    assert_eq!(friends.play("4 - = →4y").agreed().ending, Some(EarlyEnd::AgreedDraw));
}

#[test]
fn on_a_board_with_letters_one_n_still_says_no() {
    let mut friends = Friends::meet(Launch { rules: Rules::GOMOKU, ..naive() });
    assert_eq!(friends.play("h8⏎ - = n").host.message, Some(Message::Declined));
    assert_eq!(friends.play("= i9⏎").moves(), "h8 i9");
}

#[test]
fn the_bell_rings_when_the_guest_joins_and_for_a_move_after_a_long_wait() {
    for has_bell in [true, false] {
        let settings = Settings { has_bell, ..Settings::default() };
        let mut friends = Friends::meet(Launch { settings, ..naive() });
        let ring = usize::from(has_bell);
        assert_eq!(bells(&friends.play("4 0 8").host), ring);
        friends.host.pass(10_000);
        assert_eq!(bells(&friends.play("- 1").host), 2 * ring);
        assert_eq!(bells(&friends.guest), 0);
    }
}

#[test]
fn a_friends_question_waits_until_the_user_has_answered_their_own() {
    let mut friends = Friends::meet(naive());
    let question = friends.play("4 ! = n").guest.board().question();
    assert_eq!(question, Some(Question::FromFriend(Ask::Draw)));
}
