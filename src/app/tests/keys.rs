//! Typed labels, held keys, other layouts and the user's own keys.

use super::boards::on;
use super::*;
use crate::app::testing::at_table;
use crate::crown::Setup;
use crate::settings::OwnKeys;

fn between_people(board: &str) -> Driver {
    Driver::new(Launch { rules: board.parse().unwrap(), opponent: Opponent::Person, ..naive() })
}

#[test]
fn every_label_typed_without_the_slash_takes_its_cell() {
    let mut app = between_people("20x20");
    let labels: Vec<String> =
        (0..).zip('a'..='t').map(|(row, letter)| format!("{letter}{}", row * 7 % 20 + 1)).collect();
    for label in &labels {
        app.press(label).press("⏎");
    }
    assert_eq!(app.moves(), labels.join(" "));
    assert!(!app.has_quit && !app.board().record.helped);
}

#[test]
fn a_letter_is_still_its_command_when_doubled_or_entered() {
    for keys in ["nn", "n⏎"] {
        assert_eq!(on("gomoku").press("⏎").press(keys).moves(), "");
    }
    assert_eq!(on("gomoku").press("⏎n⎋").overlays.len(), 0);
    // A held key gives its command once.
    assert_eq!(on("20x20").press("⏎c3⏎d4⏎uu").hold("r").board().moves().len(), 4);
    assert_eq!(on("gomoku").press("hhk⏎").moves(), "f9 a1");
    assert_eq!(on("gomoku").press("a⏎").message, Some(Message::WrongInput));
    assert!(on("20x20").press("qq").has_quit && on("gomoku").press("q").has_quit);
}

#[test]
fn a_held_key_confirms_no_warning_and_plays_no_second_turn() {
    let table = || at_table(Setup::default(), 1);
    let round = table().wait().table().record.round();
    assert_eq!(table().wait().hold("f").table().record.round(), round);
    assert_eq!(
        table().wait().rush("f").pass(150).rush("f").wait().table().record.round(),
        round + 1
    );
    assert_eq!(table().press("f").hold("f").table().record.round(), round + 1);
    assert_eq!(on("ultimate").hold("⏎").board().moves().len(), 2);
    assert_eq!(on("ultimate").hold("4").board().moves().len(), 2);
}

#[test]
fn commands_work_on_russian_and_kana_layouts() {
    for quit in ["й", "Й", "た", "タ"] {
        assert!(game().press(quit).has_quit);
    }
    assert_eq!(game().press("4г").moves(), "");
    assert_eq!(on("gomoku").press("у5⏎").moves(), "e5 a1");
}

#[test]
fn the_users_own_keys_replace_the_usual_ones() {
    let mut launch = naive();
    let own = [('k', 'w'), ('h', 'a'), ('j', 's'), ('l', 'd'), ('r', 'u')];
    launch.settings.own_keys = own.map(|(usual, own)| OwnKeys { usual, own: vec![own] }).into();
    let mut app = Driver::new(launch);
    assert_eq!(app.press("wa⏎sd↓⏎").moves(), "0172");
    assert_eq!(app.press("k").message, Some(Message::WrongInput));
    assert_eq!(app.press("u").message, Some(Message::NothingToRedo));
}

#[test]
fn the_wheel_and_the_page_keys_scroll_text_and_lists() {
    let mut app = game();
    let first_row = |app: &mut Driver| {
        let Some(Overlay::Page(page)) =
            app.act(Action::Drawn(Extent { shown: 6, hidden: 20 })).overlay()
        else {
            panic!("no page")
        };
        page.scroller.first_row
    };
    assert_eq!(first_row(app.press("?").act(Action::Wheel(Toward::Bottom))), 3);
    assert_eq!(["⇟", "↘", "⇞", "↖"].map(|key| first_row(app.press(key))), [8, 20, 15, 0]);
    assert!(game().press("⎋↘⏎").active.table().is_some());
    assert_eq!(on("gomoku").press("↖⏎").moves(), "h15 a1");
    assert_eq!(game().press("836e↖⏎").moves(), "");
}

#[test]
fn a_game_that_nobody_can_win_can_be_ended_as_a_draw() {
    let mut app = between_people("5x5");
    for label in "c3 a1 a2 d2 d1 b3 b4 c4 e5 a5 a3 e1".split(' ') {
        assert!(!app.board().coach.sees_no_winner());
        app.press(label).press("⏎");
    }
    assert_eq!(app.press("=").board().turn, Turn::Over(Outcome::Drawn));
    assert_eq!(app.results().len(), 1);
}

#[test]
fn a_position_called_dead_is_always_drawn() {
    let mut rng = crate::rng::Rng::new(1);
    let mut dead = 0;
    for board in ["4x4", "5x5", "ultimate"].into_iter().cycle().take(150) {
        let mut position = crate::boards::Position::new(board.parse().unwrap());
        let mut was_dead = false;
        while let Some(spot) = rng.pick(&position.legal_moves()) {
            was_dead |= !position.can_be_won();
            position.play(spot).unwrap();
        }
        assert!(!was_dead || position.outcome() == Some(Outcome::Drawn), "{position}");
        dead += usize::from(was_dead);
    }
    assert!(dead > 30, "{dead}");
}

#[test]
fn a_question_keeps_y_and_n_whatever_they_are_bound_to() {
    let mut launch = naive();
    launch.settings.own_keys =
        vec![OwnKeys { usual: 'u', own: vec!['y'] }, OwnKeys { usual: 'n', own: vec!['x'] }];
    let mut app = Driver::new(launch);
    assert!(app.press("4!n").board().question().is_none());
    assert!(app.press("!y").board().turn.is_over());
}

#[test]
fn a_taken_cell_stays_marked_when_the_machine_ends_the_game_meanwhile() {
    let mut app = Driver::new(naive());
    app.press("65").rush("33").wait();

    assert!(app.board().turn.is_over());
    let refused = app.board().picker.refused().map(|(spot, _)| spot);
    assert_eq!(refused, Some(app.board().moves()[4]));
}

#[test]
fn a_command_on_a_columns_letter_is_that_letter_twice_at_any_pace() {
    let rules = crate::boards::Rules::GOMOKU;
    for gap in [60, 250, 400, 600, 2_000] {
        // The game goes on after the first keys, and has been resigned after the second.
        for keys in ["⏎", "⏎!y"] {
            let mut app = Driver::new(Launch { rules, ..naive() });
            app.press(keys).pass(1_000).rush("e").pass(gap).rush("e");
            assert!(matches!(app.overlay(), Some(Overlay::Review(_))), "{keys} {gap}");
            assert_eq!(app.message, None);
        }
    }
}
