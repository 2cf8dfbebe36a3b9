//! Clocks, at one keyboard and against the machine.

use std::time::Duration;

use super::club::gomoku;
use super::*;
use crate::record::{EarlyEnd, TimeControl};

fn timed(launch: Launch) -> Driver {
    Driver::new(Launch { clock: Some(TimeControl::new(1, 2)), ..launch })
}

fn two_people() -> Driver {
    timed(Launch { opponent: Opponent::Person, ..naive() })
}

fn resumed(app: &Driver) -> Driver {
    Driver::new(Launch { game: GameToStart::Resume(app.last_saved()), ..naive() })
}

/// The whole seconds that X and O have left.
pub fn seconds_left(app: &Driver) -> [u64; 2] {
    let clock = app.board().record.clock.as_ref().unwrap();
    Player::BOTH.map(|player| app.board().timer.left(clock, player, app.session.now).as_secs())
}

#[test]
fn a_clock_starts_with_the_first_move_and_ends_the_game_by_itself() {
    let mut app = two_people();
    assert_eq!(seconds_left(app.pass(90_000).rush("4").pass(5000).rush("0").pass(1000)), [59, 57]);
    assert_eq!(app.pass(59_000).board().record.ending, Some(EarlyEnd::OutOfTime(Player::X)));
    assert_eq!(app.results()[0].outcome, Outcome::Won(Player::O));
    assert!(app.rush("u").board().record.clock.is_none() && app.moves() == "40");
}

#[test]
fn a_refusal_lasts_while_the_clock_runs_but_not_under_the_result() {
    let mut app = two_people();
    assert_eq!(app.rush("44").pass(5000).message, Some(Message::WrongPosition));
    assert_eq!(app.pass(60_000).message, None);
}

#[test]
fn a_move_that_comes_too_late_is_not_played_even_before_the_tick() {
    let mut app = two_people();
    app.rush("4").pass(59_900).act(Action::Clock(Duration::from_millis(60_001)));
    assert_eq!(app.rush("0").moves(), "4");
    assert_eq!(app.board().turn, Turn::Over(Outcome::Won(Player::X)));
}

#[test]
fn undo_puts_both_clocks_back_and_redo_forward_again() {
    let mut app = two_people();
    app.rush("4").pass(5000).rush("0").pass(7000);
    assert_eq!(seconds_left(&app), [53, 57]);
    assert_eq!(seconds_left(app.rush("u")), [60, 60]);
    assert_eq!(seconds_left(app.pass(3000).rush("r")), [60, 57]);
    assert_eq!(seconds_left(app.rush("u0u0u0u0u0")), [60, 62]);
    assert_eq!(seconds_left(resumed(app.pass(4000)).rush("u")), [60, 60]);
}

#[test]
fn the_time_spent_on_a_move_is_saved_as_it_goes_and_exactly_at_the_end() {
    let mut app = two_people();
    app.rush("4").pass(20_500);
    assert_eq!(seconds_left(&resumed(&app)), [60, 40]);
    assert_eq!(seconds_left(&resumed(app.act(Action::Closing))), [60, 39]);
}

#[test]
fn no_time_goes_while_the_program_is_suspended() {
    let mut app = timed(naive());
    app.rush("4").wait().pass(3000).suspend(600_000);
    assert_eq!(seconds_left(app.pass(2000)), [55, 62]);
    assert_eq!(seconds_left(app.rush("8").suspend(600_000).wait()), [57, 64]);
}

#[test]
fn between_people_a_swap_takes_the_clocks_with_it_and_can_be_resumed() {
    let mut app = timed(Launch { has_swap2: true, ..gomoku(Opponent::Person) });
    app.rush("a1⏎").pass(10_000).rush("a2⏎").pass(1000).rush("a3⏎").pass(1000);
    assert_eq!(app.board().turn, Turn::Choosing(Player::O));
    assert_eq!(seconds_left(&app), [53, 59]);
    let mut app = resumed(&app);
    assert_eq!(app.rush("1").board().turn, Turn::Keyboard(Player::O));
    assert_eq!(seconds_left(&app), [59, 53]);
    assert_eq!(seconds_left(app.pass(5000).rush("a4⏎u")), [59, 53]);
}

#[test]
fn the_machine_thinks_within_its_share_of_the_clock() {
    let clock = Some(TimeControl { base: Duration::from_secs(5), increment: Duration::ZERO });
    let (_, effects) =
        App::start(Launch { clock, opener: Opener::Machine, ..gomoku(Opponent::Machine) });
    let share = Duration::from_millis(200);
    let is_within = |effect: &Effect| match effect {
        Effect::Think { query: Query::Move { effort, .. }, pause, .. } => {
            *effort == Effort::time(share) && *pause < share
        }
        _ => false,
    };
    assert!(effects.iter().any(is_within), "{effects:?}");
}

#[test]
fn only_a_running_clock_wakes_the_program() {
    let is_alarm = |effect: &Effect| matches!(effect, Effect::Think { query: Query::Alarm, .. });
    let alarms = |app: &Driver| app.log.iter().filter(|effect| is_alarm(effect)).count();
    assert_eq!(alarms(game().press("4")), 0);
    assert_eq!(alarms(two_people().pass(5000)), 0);
    assert_eq!(alarms(two_people().rush("4").pass(4500)), 5);
}
