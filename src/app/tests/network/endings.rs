//! Results, rematches and scores that meet a slow line or a restart.

use super::*;

fn is_saved(side: &Driver) -> bool {
    side.active.game().can_be_resumed()
}

#[test]
fn a_result_stays_saved_until_the_friend_has_heard_it() {
    let mut friends = Friends::meet(naive());
    friends.play("0 3 1 4").cut().host.rush("2");
    assert!(is_saved(&friends.host));
    friends.host = restarted(&friends.host, 2000);
    friends.guest = restarted(&friends.guest, 3000);
    assert_eq!(friends.connect().moves(), "03142");
    assert!(!is_saved(&friends.host) && !is_saved(&friends.guest));
}

#[test]
fn of_two_resignations_while_the_line_is_down_the_hosts_stands() {
    let mut friends = Friends::meet(naive());
    friends.play("4 0").cut().host.rush("!y");
    friends.guest.rush("!y");
    friends.host = restarted(&friends.host, 2000);
    friends.guest = restarted(&friends.guest, 3000);
    friends.connect();
    for side in [&friends.host, &friends.guest] {
        assert_eq!(side.results().last().unwrap().outcome, Outcome::Won(Player::O));
    }
}

#[test]
fn a_win_that_a_takeback_overtakes_is_no_win() {
    let mut friends = Friends::meet(naive());
    friends.play("0 3 1 4 u").guest.rush("y");
    let origin = friends.host.rush("2").board().record.origin;
    assert_eq!(friends.settle().moves(), "03");
    assert_eq!(friends.host.wins(Who::User), 0);
    assert!(friends.host.requests.contains(&StoreRequest::Retract(origin)));
}

#[test]
fn a_rematch_that_was_agreed_to_after_a_kill_is_played_with_the_score() {
    let mut friends = Friends::meet(naive());
    friends.play("0 3 1 4 2 - n").cut().guest.rush("n4");
    friends.host = restarted(&friends.host, 2000);
    assert_eq!(friends.connect().moves(), "4");
    assert_eq!(friends.host.wins(Who::User), 1);
    assert_eq!(restarted(&friends.guest, 3000).wins(Who::Friend("north".parse().ok())), 1);
}

#[test]
fn a_wish_for_a_rematch_is_not_kept_once_the_friend_has_said_goodbye() {
    let mut friends = Friends::meet(naive());
    assert!(is_saved(&friends.play("0 3 1 4 2 - n").host));
    assert!(!is_saved(friends.host.act(Action::Network(Event::Left))));
}

#[test]
fn a_question_from_before_a_restart_can_still_be_granted() {
    let mut friends = Friends::meet(naive());
    friends.play("4 0 - u").cut();
    friends.guest = restarted(&friends.guest, 3000);
    friends.both(Event::Connected);
    deliver(&mut friends.host, &mut friends.guest);
    friends.host.rush("y");
    assert_eq!(friends.settle().moves(), "4");
}
