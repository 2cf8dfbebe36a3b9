//! Tips, undo, warnings and the review.

use super::*;
use crate::boards::advisor::{Danger, Maxim, Slip};
use crate::boards::{Outcome, Spot};

fn review(app: &Driver) -> &Review {
    match app.overlay() {
        Some(Overlay::Review(review)) => review,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_tip_lasts_until_the_next_move_and_marks_the_game_as_helped() {
    let mut app = game();
    assert!(!app.press("04").board().record.helped);
    assert_eq!(app.press("t←").board().coach.tip().unwrap().tip.spot.index(), 8);
    assert!(app.board().record.helped);
    assert_eq!(app.press("6").board().coach.tip(), None);
}

#[test]
fn enter_takes_the_tip() {
    assert_eq!(game().press("04t⏎").moves(), "01428");
}

#[test]
fn a_tip_asked_for_during_the_pause_waits_for_the_users_turn() {
    let mut app = game();
    assert_eq!(app.rush("04t").board().coach.tip(), None);
    assert_eq!(app.wait().board().coach.tip().unwrap().tip.spot.index(), 8);
}

#[test]
fn undo_goes_back_to_the_users_turn_and_redo_comes_forward() {
    let mut app = game();
    assert_eq!(app.press("04u").moves(), "01");
    assert_eq!(app.press("uu").message, Some(Message::NothingToUndo));
    assert_eq!(app.rush("rr").moves(), "0142");
    assert_eq!(app.press("u8r").message, Some(Message::NothingToRedo));
}

#[test]
fn undo_during_the_pause_cancels_the_answer_or_the_move_typed_ahead() {
    assert_eq!(game().rush("4u").wait().moves(), "");
    assert_eq!(game().rush("4ur").wait().moves(), "40");
    assert_eq!(game().rush("48u").wait().moves(), "40");
}

#[test]
fn undo_leaves_the_machines_opening_and_takes_one_move_between_people() {
    assert_eq!(
        Driver::new(Launch { opener: Opener::Machine, ..naive() }).press("4uu").moves(),
        "0"
    );
    assert_eq!(
        Driver::new(Launch { opponent: Opponent::Person, ..naive() }).press("408u").moves(),
        "40"
    );
}

#[test]
fn help_does_not_change_the_machines_moves() {
    for seed in 0..20 {
        let moves = |keys| Driver::new(Launch { seed, ..Launch::default() }).press(keys).moves();
        assert_eq!(moves("0tvu4t"), moves("4"));
    }
}

#[test]
fn a_game_finished_again_replaces_its_result() {
    let mut app = game();
    assert_eq!(app.press("836").wins(Who::Machine), 1);
    app.press("uruuu048");
    assert_eq!(app.wins(Who::User), 1);
    assert_eq!(app.wins(Who::Machine), 0);
}

#[test]
fn a_review_opens_at_the_turning_point_and_puts_the_answer_on_the_board_when_asked() {
    let mut app = game();
    app.press("836e");
    assert_eq!(review(&app).review.turning_point, Some(review(&app).ply));
    assert!(!review(&app).shows_answer);
    assert!(review(&app).verdict().unwrap().threw_away().is_some());
    assert!(review(app.press("t")).shows_answer);
    assert!(!review(app.press("→")).shows_answer);
    assert!(review(app.press("m")).verdict().unwrap().threw_away().is_some());
}

#[test]
fn retry_plays_on_in_the_same_game_from_before_the_users_move() {
    let mut app = game();
    let id = app.press("836e").board().record.id;
    let ply = review(&app).ply;
    app.press("⏎");
    assert_eq!(app.overlays.len(), 0);
    assert_eq!(app.board().moves().len(), ply);
    assert_eq!(app.board().record.id, id);
    assert_eq!(app.board().turn, Turn::Keyboard(Player::X));
    assert_eq!(app.board().coach.tip(), None);
    assert_eq!(game().press("836e→→→→→→⏎").moves(), "8031");
}

#[test]
fn the_review_stops_at_a_missed_block_in_a_game_that_was_lost_already() {
    let mut app = Driver::new(Launch { opponent: Opponent::Person, ..naive() });
    // O is lost after the side, and then does not even block the left column.
    app.press("01386e");
    assert_eq!(Vec::from_iter(review(&app).own_mistakes()), [1, 3]);
    let verdict = review(app.press("m")).verdict().unwrap();
    assert_eq!(verdict.threw_away(), None);
    assert_eq!(verdict.slip, Some(Slip::MissedBlock));
    assert_eq!(verdict.maxim, Some(Maxim::Block));
}

#[test]
fn why_plays_the_forced_win_out_and_the_arrows_take_over() {
    let mut app = Driver::new(Launch { opponent: Opponent::Person, ..naive() });
    let progress = |app: &Driver| review(app).playback.as_ref().map(|playback| playback.progress());
    assert_eq!(progress(app.press("01386e").rush("y")), Some((0, 5)));
    app.step();
    assert_eq!(progress(&app), Some((1, 5)));
    assert_eq!(progress(app.fork().press("").rush("←←").wait()), Some((3, 5)));
    assert_eq!(progress(app.fork().rush("→").wait()), Some((2, 5)));
    let end = review(app.wait()).playback.as_ref().unwrap().position();
    assert_eq!(end.outcome(), Some(Outcome::Won(Player::X)));
    assert_eq!(progress(app.press("⎋")), None);
    assert_eq!(review(&app).ply, 1);
    assert_eq!(app.press("←y").message, Some(Message::NoWinToShow));
}

#[test]
fn warnings_come_only_when_set_and_make_the_game_helped() {
    assert_eq!(game().press("84").board().coach.danger(), None);
    let mut launch = naive();
    launch.settings.warns = true;
    let mut app = Driver::new(launch);
    assert_eq!(app.press("84").board().coach.danger(), Some(Danger::Line(Spot::new(2))));
    assert!(app.board().record.helped);
}
