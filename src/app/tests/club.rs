//! Renju, Swap2, clocks, resigning and draws.

use std::time::Duration;

use super::*;
use crate::boards::grid::{Foul, Rule};
use crate::record::{EarlyEnd, Finished, Swap2, TimeControl};

fn gomoku(opponent: Opponent) -> Launch {
    Launch { rules: Rules::GOMOKU, opponent, effort: Effort::Work(500), ..naive() }
}

fn swap2(opponent: Opponent, opener: Opener) -> Driver {
    Driver::new(Launch { has_swap2: true, opener, ..gomoku(opponent) })
}

fn timed(launch: Launch) -> Driver {
    Driver::new(Launch { clock: Some(TimeControl::new(1, 2)), ..launch })
}

fn seconds_left(app: &Driver) -> [u64; 2] {
    let clock = app.board().record.clock.unwrap();
    Player::BOTH.map(|player| app.board().timer.left(clock, player, app.session.now).as_secs())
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
fn between_people_a_swap_takes_the_clocks_with_it_and_can_be_resumed() {
    let mut app = timed(Launch { has_swap2: true, ..gomoku(Opponent::Person) });
    app.rush("a1⏎").pass(10_000).rush("a2⏎").pass(1000).rush("a3⏎").pass(1000);
    assert_eq!(app.board().turn, Turn::Choosing(Player::O));
    assert_eq!(seconds_left(&app), [53, 59]);
    let mut resumed =
        Driver::new(Launch { game: GameToStart::Resume(app.rush("q").last_saved()), ..naive() });
    assert_eq!(resumed.rush("1").board().turn, Turn::Keyboard(Player::O));
    assert_eq!(seconds_left(&resumed), [59, 53]);
}

#[test]
fn a_clock_starts_with_the_first_move_and_ends_the_game_by_itself() {
    let mut app = timed(Launch { opponent: Opponent::Person, ..naive() });
    assert_eq!(seconds_left(app.pass(90_000).rush("4").pass(5000).rush("0").pass(1000)), [59, 57]);
    assert_eq!(app.pass(59_000).wait().board().record.ending, Some(EarlyEnd::OutOfTime(Player::X)));
    let Some(StoreRequest::Record(Finished::TicTacToe(game))) = app.requests.last() else {
        panic!()
    };
    assert_eq!(game.outcome, Outcome::Won(Player::O));
    assert!(app.rush("u").board().record.clock.is_none() && app.moves() == "40");
}

#[test]
fn a_move_that_comes_too_late_is_not_played() {
    let mut app = timed(Launch { opponent: Opponent::Person, ..naive() });
    assert_eq!(app.rush("4").pass(60_000).rush("0").moves(), "4");
    assert_eq!(app.board().turn, Turn::Over(Outcome::Won(Player::X)));
}

#[test]
fn the_machine_thinks_within_its_share_of_the_clock() {
    let clock = Some(TimeControl { base: Duration::from_secs(5), increment: Duration::ZERO });
    let (_, effects) =
        App::start(Launch { clock, opener: Opener::Machine, ..gomoku(Opponent::Machine) });
    let share = Duration::from_millis(200);
    let is_within = |effect: &Effect| match effect {
        Effect::Think { query: Query::Move { effort, .. }, pause, .. } => {
            *effort == Effort::Time(share) && *pause < share
        }
        _ => false,
    };
    assert!(effects.iter().any(is_within), "{effects:?}");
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
