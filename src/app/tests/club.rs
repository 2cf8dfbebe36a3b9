//! Renju, Swap2, resigning and draws.

use super::*;
use crate::boards::grid::{Foul, Rule};
use crate::record::{EarlyEnd, Swap2};

pub fn gomoku(opponent: Opponent) -> Launch {
    Launch { rules: Rules::GOMOKU, opponent, effort: Effort::work(500), ..naive() }
}

fn swap2(opponent: Opponent, opener: Opener) -> Driver {
    Driver::new(Launch { has_swap2: true, opener, ..gomoku(opponent) })
}

#[test]
fn a_forbidden_point_is_refused_with_its_reason() {
    let mut app = Driver::new(Launch {
        rules: Rules::GOMOKU.under(Rule::Renju).unwrap(),
        ..gomoku(Opponent::Person)
    });
    app.press("f8⏎a1⏎g8⏎a3⏎/h9⏎a5⏎/h10⏎a7⏎/h8⏎");
    assert_eq!(app.message, Some(Message::Forbidden(Foul::DoubleThree)));
    assert_eq!(app.board().position().ply(), 8);
}

#[test]
fn the_machine_takes_the_better_colour_of_an_offer() {
    for (offer, user) in [("/h8⏎a1⏎/i8⏎", Player::O), ("a1⏎/h8⏎o15⏎", Player::X)] {
        let mut app = swap2(Opponent::Machine, Opener::User);
        assert_eq!(app.press(offer).board().record.sides.user(), Some(user));
        assert_eq!(app.board().turn, Turn::Keyboard(user));
        assert_eq!(
            app.board().record.swap2,
            Some(Swap2::Settled { stones: 3, is_swapped: user == Player::O })
        );
        assert_eq!(app.press("u").message, Some(Message::NothingToUndo));
    }
}

#[test]
fn the_user_has_three_answers_to_the_machines_offer() {
    let mut offered = swap2(Opponent::Machine, Opener::Machine);
    assert_eq!(offered.wait().board().turn, Turn::Choosing(Player::O));
    assert_eq!(offered.board().position().ply(), 3);
    for (keys, user, ply) in [("1", Player::X, 4), ("→⏎", Player::O, 3)] {
        let mut app = offered.fork();
        assert_eq!(app.press(keys).board().turn, Turn::Keyboard(user));
        assert_eq!(app.board().position().ply(), ply);
    }
    let mut app = offered.fork();
    app.press("3");
    for _ in 0..2 {
        let free = app.board().position().legal_moves()[0];
        assert_eq!(app.board().turn, Turn::Keyboard(Player::O));
        app.click(free).wait();
    }
    assert!(matches!(app.board().record.swap2, Some(Swap2::Settled { stones: 5, .. })));
}

#[test]
fn resigning_and_a_draw_each_need_a_yes() {
    assert_eq!(game().press("4!n").board().turn, Turn::Keyboard(Player::X));
    assert_eq!(game().press("4!y").board().record.ending, Some(EarlyEnd::Resigned(Player::X)));
    assert_eq!(game().press("4=").message, Some(Message::WrongInput));
    let mut people = Driver::new(Launch { opponent: Opponent::Person, ..naive() });
    assert_eq!(people.press("4=⎋0=⏎").board().turn, Turn::Over(Outcome::Drawn));
    assert_eq!(people.moves(), "40");
}

#[test]
fn the_notice_to_wait_goes_when_the_colours_are_offered() {
    let rules = Rules::GOMOKU;
    let opener = Opener::Machine;
    let mut app = Driver::new(Launch { rules, opener, has_swap2: true, ..naive() });
    assert_eq!(app.rush("⏎").message, Some(Message::MachineIsThinking));
    assert_eq!(app.wait().message, None);
}
