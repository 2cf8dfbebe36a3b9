//! `sanmoku review`, and the line that `solve` prints.

use serde_json::json;

use crate::support::{Run, run};

/// O's corner, the fourth move, loses.
const LOST: &str = "0 4 8 2 6 3 7";

fn review_of(arguments: &[&str], input: &str) -> Run {
    run(&[&["review", "--board", "3x3"], arguments].concat(), input)
}

#[test]
fn the_json_has_the_turning_point_and_a_verdict_on_each_move() {
    let review = review_of(&["--json", LOST], "").json();
    assert_eq!(review["turning_point"], 4);
    assert_eq!(review["moves"].as_array().unwrap().len(), 7);
    let sound = &review["moves"][0];
    assert_eq!(sound["chance"], 0.5);
    assert!(sound["verdict"].is_null() && sound["better"].is_null());

    let losing = &review["moves"][3];
    assert_eq!(losing["move"], "2");
    assert_eq!(losing["chance"], 0.0);
    assert_eq!(losing["proved"], true);
    assert_eq!(losing["verdict"], "blunder");
    assert!(["1", "3", "5", "7"].contains(&losing["better"].as_str().unwrap()));
    assert_eq!(losing["line"][0], "6");
}

#[test]
fn a_draw_has_no_turning_point() {
    assert!(review_of(&["--json", "041263578"], "").json()["turning_point"].is_null());
}

#[test]
fn the_words_begin_with_the_turning_point_wherever_the_game_comes_from() {
    let typed = review_of(&[LOST], "");
    assert!(typed.stdout.starts_with("4. "), "{typed:?}");
    assert!(typed.stdout.contains("The game turned here"), "{typed:?}");
    assert_eq!(review_of(&["-"], LOST), typed);
}

#[cfg(unix)]
#[test]
fn without_a_game_it_reviews_the_last_one() {
    use crate::support::pty::{Setup, Terminal};
    use crate::support::run_in;

    let home = tempfile::tempdir().unwrap();
    let nothing = run_in(home.path(), &["review"], "");
    assert_eq!(nothing.status, Some(1));
    assert!(nothing.stderr.contains("no such stored game"), "{nothing:?}");

    let setup = Setup { home: Some(home.path()), ..Setup::default() };
    let mut game = Terminal::start(&["--two-player"], setup);
    game.expect("quit").send(LOST.replace(' ', "")).expect("won by X.");
    game.send("n4").expect_mark(4).send("q").exit();
    assert_eq!(run_in(home.path(), &["review", "--json"], "").json()["turning_point"], 4);
}

#[test]
fn solve_prints_the_forced_win() {
    let position = "x.o.o...x";
    assert_eq!(run(&["solve", "--json", position], "").json()["line"], json!(["6", "3", "7"]));
    let words = run(&["solve", position], "").stdout;
    assert!(words.contains("One way it goes: 6 3 7."), "{words}");
}
