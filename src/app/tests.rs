//! The reducer, played by keys. The tests here are of the plain 3×3 game.

use proptest::prelude::*;

use super::overlay::Review;
use super::testing::{Driver, naive};
use super::*;
use crate::boards::advisor::Effort;
use crate::boards::{Level, Outcome, Player, Rules};
use crate::record::{GameId, Saved, Sides, Who};
use crate::settings::{Choice, KeyLayout, Opener, Opponent, Settings};

mod analysis;
mod boards;
mod clocks;
mod club;
mod coach;
mod friends;
mod fuzz;
mod keys;
mod learn;
mod levels;
mod memory;
mod menu;
pub mod network;

use crate::boards::tictactoe::Cell;

fn game() -> Driver {
    Driver::new(naive())
}

#[test]
fn a_digit_plays_at_once_and_the_machine_answers_later() {
    let mut app = game();
    assert_eq!(app.rush("4").moves(), "4");
    assert!(matches!(app.board().turn, Turn::Machine(..)));
    assert_eq!(app.wait().moves(), "40");
}

#[test]
fn the_machine_can_open() {
    let mut app = Driver::new(Launch { opener: Opener::Machine, ..naive() });
    assert_eq!(app.rush("48").wait().moves(), "04182");
    assert_eq!(app.wins(Who::Machine), 1);
}

#[test]
fn errors_keep_the_turn_and_clear_at_the_next_valid_key() {
    let mut app = game();
    assert_eq!(app.press("01").message, Some(Message::WrongPosition));
    assert_eq!(app.press("9").message, Some(Message::WrongInput));
    assert_eq!(app.board().turn, Turn::Keyboard(Player::X));
    assert_eq!(app.press("←").message, None);
    assert_eq!(app.moves(), "01");
}

#[test]
fn the_machines_move_does_not_clear_an_error() {
    assert_eq!(game().rush("04z").wait().message, Some(Message::WrongInput));
}

#[test]
fn a_move_typed_ahead_onto_the_machines_answer_is_a_wrong_position() {
    let mut app = game();
    assert_eq!(app.rush("01").wait().message, Some(Message::WrongPosition));
    assert_eq!(app.moves(), "01");
}

#[test]
fn digits_after_the_end_change_nothing() {
    let mut app = game();
    assert_eq!(app.rush("04875").wait().press("36").moves(), "01428");
    assert_eq!(app.message, None);
    assert_eq!(app.wins(Who::User), 1);
}

#[test]
fn the_cursor_starts_in_the_centre_stops_at_edges_and_follows_moves() {
    let mut app = game();
    assert_eq!(app.board().picker.cursor(), Cell::CENTRE.into());
    assert_eq!(app.press("↑↑←←").board().picker.cursor().index(), 0);
    assert_eq!(app.press("jjjlll").board().picker.cursor().index(), 8);
    assert_eq!(app.press("5").board().picker.cursor().index(), 5);
    assert_eq!(app.press("h⏎h ").moves(), "50413");
}

#[test]
fn quit_and_help_do_not_wait_for_the_machine() {
    let mut app = game();
    assert!(matches!(app.rush("04?").overlay(), Some(Overlay::Page(_))));
    assert!(app.rush("q").has_quit);
    assert!(game().rush("⎋␃").has_quit);
}

#[test]
fn a_new_game_drops_the_old_answer_and_the_moves_typed_ahead() {
    assert_eq!(game().rush("04n").wait().moves(), "");
    assert_eq!(game().rush("04n8").wait().moves(), "80");
}

#[test]
fn caps_lock_and_full_width_keys_count() {
    assert_eq!(game().press("０L\u{3000}").moves(), "01");
    assert_eq!(game().press("４H\u{3000}").moves(), "4031");
    assert!(game().press("Ｑ").has_quit);
}

#[test]
fn each_layout_numbers_the_cells_its_own_way() {
    for (keys, diagonal, unbound) in
        [(KeyLayout::Phone, "159", "0"), (KeyLayout::Numpad, "753", "0")]
    {
        let mut launch = naive();
        launch.settings.keys = keys;
        let mut app = Driver::new(launch);
        assert_eq!(app.press(unbound).message, Some(Message::WrongInput));
        assert_eq!(app.press(diagonal).moves(), "01428");
    }
}

#[test]
fn two_people_take_turns_and_have_their_own_tally() {
    let mut app = Driver::new(Launch { opponent: Opponent::Person, ..naive() });
    assert_eq!(app.press("031485").board().position().outcome(), Some(Outcome::Won(Player::O)));
    app.press("n012435768");
    assert_eq!(app.wins(Who::Person(Player::X)), 1, "the score follows the person");
    assert_eq!(app.session.tally.score(Opponent::Person).draws, 1);
    assert_eq!(app.session.tally.score(Opponent::Machine).draws, 0);
}

#[test]
fn enter_plays_again_unless_it_is_the_winning_key_held_or_doubled() {
    let won_by_enter = || {
        let mut app = game();
        app.press("04↓→").rush("⏎");
        app
    };
    assert_eq!(won_by_enter().pass(80).rush("⏎").moves(), "01428");
    let mut held = won_by_enter();
    held.pass(660);
    for _ in 0..100 {
        held.rush("⏎").pass(40);
    }
    assert_eq!(held.moves(), "01428");
    assert_eq!(held.pass(300).rush("⏎").moves(), "");
    assert_eq!(won_by_enter().pass(800).rush("⏎").moves(), "");
    assert_eq!(game().press("04").rush("8⏎").moves(), "");
    assert_eq!(won_by_enter().pass(100).rush(" ").moves(), "01428");
    assert_eq!(game().press("4!").rush("y").pass(200).rush("⏎").moves(), "40");
    assert_eq!(game().press("4!").rush("y").pass(200).rush("n").moves(), "");
}

#[test]
fn games_of_one_run_differ() {
    let mut app = Driver::new(Launch { opener: Opener::Machine, ..Launch::default() });
    let openings: std::collections::HashSet<_> = (0..20).map(|_| app.press("n").moves()).collect();
    assert!(openings.len() > 3, "{openings:?}");
}

#[test]
fn no_key_has_two_meanings() {
    let in_mode = |front_end, game| Driver::new(Launch { front_end, game, ..naive() });
    let gomoku = || Driver::new(Launch { rules: "gomoku".parse().unwrap(), ..naive() });
    for (mut app, keys) in [
        (game(), ""),
        (game(), "⎋"),
        (game(), "?"),
        (game(), "4e"),
        (game(), "⎋⇥"),
        (game(), "⎋⇥⇥⇥"),
        (game(), "⎋⇥⇥⇥⇥"),
        (game(), "⎋⇤"),
        (game(), "048"),
        (gomoku(), ""),
        (gomoku(), "/"),
        (in_mode(FrontEnd::FullScreen, GameToStart::Guided), ""),
        (in_mode(FrontEnd::Line, GameToStart::Guided), ""),
        (in_mode(FrontEnd::Line, GameToStart::Board), ""),
        (in_mode(FrontEnd::Described, GameToStart::Board), ""),
        (in_mode(FrontEnd::DescribedOnTerminal, GameToStart::Board), ""),
        (in_mode(FrontEnd::DescribedOnTerminal, GameToStart::Board), "4e"),
        (in_mode(FrontEnd::DescribedOnTerminal, GameToStart::Board), "g"),
    ] {
        app.press(keys);
        let keymap = app.keymap();
        for binding in keymap.bindings() {
            for &key in binding.shortcut.keys {
                let meaning = keymap.binding(key, &[]).map(|found| found.command);
                assert_eq!(meaning, Some(binding.command), "{key:?} after {keys}");
                if !keymap.is_typed(key) {
                    assert_eq!(keymap.command(key, &[]), meaning, "{key:?} after {keys}");
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(testing::seeded(300))]

    #[test]
    fn typing_speed_does_not_change_the_game(
        keys in "[0-9]{0,20}",
        seed: u64,
        level in proptest::sample::select(Level::ALL),
    ) {
        let launch = Launch { seed, settings: Settings { level: level.into(), ..Settings::default() }, ..naive() };
        let hurried = Driver::new(launch.clone()).rush(&keys).wait().moves();
        prop_assert_eq!(hurried, Driver::new(launch).press(&keys).moves());
    }
}
