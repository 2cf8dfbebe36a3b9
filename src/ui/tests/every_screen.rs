//! One of every screen, and what must hold for them all.

use super::menu::menu_with_games;
use super::*;
use crate::rng::Rng;

/// One of every screen, in the states that look different.
pub fn every_screen() -> Vec<Driver> {
    let mut screens = games();
    screens.extend(menus());
    screens.extend(boards::club_screens());
    screens.extend(friends::screens());
    screens.extend(lessons());
    screens.extend(progress::screens());
    screens
}

fn played(board: &str, keys: &str) -> Driver {
    after(Launch { effort: Effort::work(2000), ..on_board(board) }, keys)
}

fn games() -> Vec<Driver> {
    let classic = ["", "01", "048", "836", "48t", "4v", "836et", "?", "4n"];
    let card_game = ["⎋↑⏎", "⎋↑⏎⏎", "⎋↑⏎⏎⏎p⏎f⏎⏎"];
    let mut screens = Vec::new();
    for keys in classic.into_iter().chain(card_game) {
        screens.push(played("3x3", keys));
    }
    screens.extend([
        played("gomoku", "⏎→⏎↑t"),
        played("9x9", "⏎→⏎↑v"),
        played("5x5", "⏎→v"),
        played("ultimate", "40125t"),
        played("ultimate", ""),
    ]);
    screens
}

fn menus() -> Vec<Driver> {
    let mut screens = Vec::new();
    for row in 0..7 {
        screens.push(played("3x3", &format!("⎋{}→", "↓".repeat(row))));
    }
    for keys in ["", "⇥⇥⇥", "⇥⇥⇥↓", "⇥⇥⇥⇥", "⇥⇥⇥⇥⏎", "⇤"] {
        screens.push(menu_with_games(keys));
    }
    for row in [0, 7, 8, 12, 14, 18] {
        screens.push(menu_with_games(&format!("⇥{}", "↓".repeat(row))));
    }
    screens
}

fn lessons() -> Vec<Driver> {
    vec![
        learning::in_lesson("fork", "t"),
        learning::in_lesson("fork", "3"),
        learning::in_lesson("fork", "6tt"),
        learning::in_lesson("win", "2⏎4"),
        learning::in_lesson("ultimate", "t"),
        learning::in_lesson("fours", "/a1⏎"),
    ]
}

#[test]
fn every_key_of_every_screen_has_its_words_in_the_help() {
    for mut app in every_screen() {
        app.press("?");
        for locale in [Language::En, Language::Ja] {
            let mut look = look(Glyphs::UNICODE);
            look.display.locale = locale;
            assert!(!shown_in(&app, &mut look, (80, 40)).contains("missing"));
        }
    }
}

#[test]
fn every_screen_can_be_drawn_at_any_size_and_in_ascii() {
    let mut ascii = look(Glyphs::ASCII);
    let mut japanese = look(Glyphs::UNICODE);
    japanese.display.locale = Language::Ja;
    let mut rng = Rng::new(1);
    for app in every_screen() {
        for _ in 0..20 {
            let columns = 30 + rng.below(100) as u16;
            let rows = 12 + rng.below(30) as u16;
            assert!(shown_in(&app, &mut ascii, (columns, rows)).is_ascii());
            assert!(!shown_in(&app, &mut japanese, (columns, rows)).contains('{'));
        }
    }
}
