//! Boards larger than 3×3.

use super::*;
use crate::boards::Spot;

pub fn on(board: &str) -> Driver {
    Driver::new(Launch { rules: board.parse().unwrap(), effort: Effort::work(20_000), ..naive() })
}

#[test]
fn a_label_is_typed_at_the_prompt() {
    let mut app = on("20x20");
    assert_eq!(app.press("/Q1⌫20⏎").moves(), "q20 a1");
    assert!(!app.has_quit);
    assert_eq!(app.press("/a1⏎").message, Some(Message::WrongPosition));
    assert_eq!(app.press("/z1⏎").message, Some(Message::WrongInput));
    assert_eq!(app.press("/b2⎋").board().picker.prompt(), None);
    assert_eq!(app.press("→⏎").moves(), "q20 a1 c2 b1");
    assert_eq!(game().press("/").message, Some(Message::WrongInput));
}

#[test]
fn with_stones_the_up_arrow_goes_to_a_higher_row() {
    assert_eq!(on("gomoku").rush("↑⏎").moves(), "h9");
    assert_eq!(on("4x4").rush("↑⏎").moves(), "b1");
}

#[test]
fn a_move_entered_while_the_machine_thinks_is_not_played_blind() {
    let mut app = on("gomoku");
    assert_eq!(app.rush("⏎→⏎").message, Some(Message::MachineIsThinking));
    assert_eq!(app.wait().moves(), "h8 a1");
    assert_eq!(app.message, None);
    assert_eq!(app.rush("⏎u").wait().moves(), "h8 a1");
}

#[test]
fn in_ultimate_digits_pick_a_board_only_when_there_is_a_choice() {
    let mut app = on("ultimate");
    assert_eq!(board_for_digits(app.press("4").board()), Some(4));
    assert_eq!(board_for_digits(app.press("⎋").board()), None);
    assert_eq!(app.press("18").moves(), "18 80");
    assert_eq!(app.board().picker.cursor(), Spot::new(4));
    assert_eq!(app.press("/44⏎").message, Some(Message::WrongBoard));
    assert_eq!(app.press("5").moves(), "18 80 05 50");
}

#[test]
fn the_coach_answers_later_and_a_stale_answer_is_dropped() {
    let mut app = on("gomoku");
    app.press("/h8⏎/i8⏎/j8⏎/k8⏎").rush("t");
    assert!(app.board().coach.is_thinking() && app.board().coach.tip().is_none());
    assert_eq!(app.wait().press("⏎").board().position().outcome(), Some(Outcome::Won(Player::X)));
    assert_eq!(on("gomoku").rush("t⏎").wait().board().coach.tip(), None);
}

#[test]
fn completing_a_line_loses_in_misere() {
    let mut app = game();
    assert_eq!(app.press("⎋↓⏎048").board().position().outcome(), Some(Outcome::Won(Player::O)));
}

#[test]
fn a_review_can_be_stepped_through_while_the_coach_works() {
    let mut app = on("4x3");
    app.press("/a3⏎/d3⏎/a2⏎").rush("e←←");
    let Some(Overlay::Review(review)) = app.wait().overlay() else { panic!("no review") };
    assert_eq!(review.ply, 3);
    assert_eq!(review.review.verdicts.len(), 6);
    assert!(review.own_mistakes().count() > 0);
}

fn board_for_digits(screen: &BoardScreen) -> Option<usize> {
    screen.picker.board_for_digits(screen.position())
}
