//! Two people at one keyboard, and by message.

use super::*;
use crate::interchange::code;
use crate::record::Dated;
use crate::record::correspondence::{Arrival, receive};

fn two(people: People) -> Driver {
    let names = ["north", "south"].map(|name| name.parse().ok());
    Driver::new(Launch {
        opponent: Opponent::Person,
        people: People { names, ..people },
        ..naive()
    })
}

fn opener(app: &Driver) -> String {
    app.board().record.sides.names.x.expect("a name").as_str().to_owned()
}

#[test]
fn people_take_turns_to_open_until_one_has_won_the_match() {
    let mut app = two(People { first_to: Some(2), ..People::default() });
    let mut seen = Vec::new();
    for _ in 0..4 {
        let first = opener(app.press("03142"));
        seen.push((first, app.session.match_winner(app.board().record.sides).is_some()));
        app.press("n");
    }
    let expected = [("north", false), ("south", false), ("north", true), ("north", false)];
    assert_eq!(seen, expected.map(|(name, is_won)| (name.to_owned(), is_won)));
}

#[test]
fn only_the_chosen_person_is_warned() {
    let mut app = two(People { warned: Some(1), ..People::default() });
    assert!(app.press("031").board().coach.danger().is_some());
    assert!(app.press("2").press("85").board().coach.danger().is_none());
    assert!(app.press("4n").press("031").board().coach.danger().is_none(), "south has X now");
}

/// What `sanmoku open CODE` does, for somebody who has stored these games.
fn opened(code: &str, stored: &[&Driver], id: u64) -> (Driver, Arrival) {
    let (play, tag) = code::read(code).unwrap();
    let stored: Vec<Saved> =
        stored.iter().map(|app| Saved::TicTacToe(app.board().record.clone())).collect();
    let (record, arrival) = receive(play, tag, stored.iter(), GameId(id));
    (
        Driver::new(Launch {
            game: GameToStart::Received(record, arrival),
            first_id: GameId(id + 1),
            ..naive()
        }),
        arrival,
    )
}

#[test]
fn a_code_takes_one_reply_and_updates_the_stored_game() {
    let mut first =
        Driver::new(Launch { opponent: Opponent::Message, first_id: GameId(77), ..naive() });
    assert!(first.press("4").overlay().is_some(), "the code is shown");
    let (mut second, arrival) = opened(&first.board().code(), &[], 100);
    assert_eq!(second.press("0⎋8").moves(), "40");
    assert_eq!(arrival, Arrival::New);
    assert_eq!(second.message, Some(Message::FriendsMove));
    let reply = second.board().code();
    assert_eq!(opened(&reply, &[&second], 150).1, Arrival::Own);

    let (mut again, arrival) = opened(&reply, &[&first], 200);
    assert_eq!(again.board().record.origin, first.board().record.origin);
    assert_eq!(arrival, Arrival::Continues);
    let (stale, arrival) = opened(&reply, &[again.press("8")], 300);
    assert_eq!(stale.moves(), "408");
    assert_eq!(arrival, Arrival::Stale);

    let other_reply = second.press("u1").board().code();
    let (rewritten, arrival) = opened(&other_reply, &[&again], 400);
    assert_eq!(arrival, Arrival::Rewrites(1));
    assert_eq!(rewritten.message, Some(Message::RewrittenCode(1)));
    assert_ne!(rewritten.board().record.origin, again.board().record.origin);
}

#[test]
fn a_win_that_is_taken_back_does_not_decide_a_match() {
    let mut app = two(People { first_to: Some(1), ..People::default() });
    let is_won = |app: &Driver| app.session.match_winner(app.board().record.sides).is_some();
    assert!(is_won(app.press("03142")));
    assert!(!is_won(app.press("u")));
}

#[test]
fn enter_takes_the_friends_code() {
    let mut app = Driver::new(Launch { opponent: Opponent::Message, ..naive() });
    assert!(matches!(app.press("4⎋⏎").overlay(), Some(Overlay::Field(_))));
}

fn resumed(app: &Driver) -> Driver {
    let game = GameToStart::Resume(app.last_saved());
    Driver::new(Launch { game, first_id: GameId(500), ..naive() })
}

#[test]
fn a_match_goes_on_after_a_quit_in_a_game_on_its_result_or_before_the_next() {
    for (before, after) in [("03142n0", "3142"), ("03142", "n03142"), ("03142n", "03142")] {
        let mut app = resumed(two(People { first_to: Some(2), ..People::default() }).press(before));
        let sides = app.press(after).press("n03142").board().record.sides;
        assert_eq!(app.board().score(&app.session).games(), 3, "{before}");
        assert_eq!(app.session.match_winner(sides), Some(Player::X), "{before}");
        assert!(!app.active.game().can_be_resumed());
    }
}

#[test]
fn the_next_game_of_a_match_takes_over_its_file() {
    let mut app = two(People { first_to: Some(2), ..People::default() });
    let old = app.press("03142").board().record.id;
    let new = app.press("n").board().record.id;
    assert_eq!(app.requests.last(), Some(&StoreRequest::Supersede { old, new }));
    assert_eq!(app.message, None);
}

#[test]
fn a_finished_game_counts_only_when_its_code_ends_a_game_that_was_played_here() {
    let mut waiting =
        Driver::new(Launch { opponent: Opponent::Message, first_id: GameId(77), ..naive() });
    let (mut second, _) = opened(&waiting.press("4").board().code(), &[], 100);
    let resigned = second.press("!y").board().code();

    let (winner, arrival) = opened(&resigned, &[&waiting], 200);
    assert_eq!((arrival, winner.results().len()), (Arrival::Continues, 1));
    for stored in [&[&winner][..], &[&second], &[]] {
        assert_eq!(opened(&resigned, stored, 300).0.press("→").requests, []);
    }
}

#[test]
fn the_code_of_a_win_over_the_machine_shows_that_win() {
    let mut app = game();
    let (shown, _) = opened(&app.press("048").board().code(), &[&app], 100);
    assert_eq!(shown.board().record.who(Player::X), Who::User);
    assert_eq!(shown.requests, []);
}

#[test]
fn a_reply_can_be_pasted_on_the_code_or_on_the_board() {
    for keys in ["4", "4⎋"] {
        let mut app = Driver::new(Launch { opponent: Opponent::Message, ..naive() });
        let (mut friend, _) = opened(&app.press(keys).board().code(), &[], 100);
        for character in format!("quick: {} !", friend.press("0").board().code()).chars() {
            app.act(Action::Pasted(character));
        }
        let Some(&StoreRequest::Games(ticket)) = app.press("⏎").requests.last() else { panic!() };
        let games = vec![Dated { time: 0, item: app.last_saved() }];
        assert_eq!(app.act(Action::Reply(ticket, Reply::Games { games, now: 0 })).moves(), "40");
        assert!(app.overlay().is_none());
    }
}
