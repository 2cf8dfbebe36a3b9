//! The gallery and its options.

use super::*;
use crate::app::overlay::menu::{Family, Gallery, GameOption};
use crate::settings::GameKind;

fn gallery(app: &Driver) -> &Gallery {
    match app.overlay() {
        Some(Overlay::Menu(menu)) => &menu.gallery,
        other => panic!("{other:?}"),
    }
}

#[test]
fn enter_starts_the_game_with_its_options_and_keeps_the_old_one() {
    let mut app = game();
    assert_eq!(app.press("4⎋→↓→↓→⏎").message, Some(Message::GameKept));
    assert_eq!(app.board().record.sides, Sides::against_machine(Level::Easy, Player::O));
    assert_eq!(app.moves().len(), 1);
}

#[test]
fn esc_leaves_the_game_and_the_choices_as_they_were() {
    let mut app = game();
    assert_eq!(app.press("4⎋↓↓→→↓→⎋⎋").moves(), "40");
    assert_eq!(
        app.press("n").board().record.sides,
        Sides::against_machine(Level::Naive, Player::X)
    );
}

#[test]
fn taking_turns_swaps_the_opener_each_game() {
    let mut app = game();
    assert_eq!(app.press("⎋→↓↓←⏎").board().record.sides.user(), Some(Player::O));
    assert_eq!(app.press("48n").board().record.sides.user(), Some(Player::X));
    assert_eq!(app.press("048⏎").board().record.sides.user(), Some(Player::O));
}

#[test]
fn the_gallery_opens_on_the_game_last_chosen_and_the_board_stays_classic() {
    let chosen = GameKind::Board("9x9".parse().unwrap());
    assert!(game().press("⎋↑↑↑→→⏎").requests.contains(&StoreRequest::RememberGame(chosen)));
    let mut later = Driver::new(Launch { last_chosen: chosen, ..naive() });
    assert_eq!(later.board().rules(), Rules::CLASSIC);
    assert_eq!(gallery(later.press("⎋")).family, Family::Gomoku);
    assert_eq!(GameKind::Board(later.press("⏎").board().rules()), chosen);
}

#[test]
fn naive_is_offered_on_3x3_alone() {
    let levels = |keys: &str| {
        let mut app = game();
        app.press(keys);
        (0..20).map(|_| gallery(app.press("→")).level()).collect::<Vec<_>>()
    };
    assert!(levels("⎋→↓").contains(&Level::Naive.into()));
    assert!(!levels("⎋↓↓↓→↓").contains(&Level::Naive.into()));
    let is_remembered = |request: &StoreRequest| matches!(request, StoreRequest::Remember(..));
    assert!(!game().press("⎋↓↓↓⏎").requests.iter().any(is_remembered));
}

#[test]
fn between_two_people_there_is_no_level_and_no_machine_to_open() {
    assert_eq!(gallery(game().press("⎋→→")).options(), [GameOption::Opponent, GameOption::Clock]);
}

#[test]
fn the_line_of_a_board_of_any_size_shrinks_with_it() {
    let rules = game().press("⎋↑↑→↓↓→→↑←←←↑←←←←⏎").board().rules();
    assert_eq!(rules, Rules::CLASSIC);
}
