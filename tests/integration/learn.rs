//! `sanmoku learn` and `sanmoku puzzle`, from outside.

use serde_json::Value;

use crate::support::run;

fn words(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|word| word.as_str().unwrap()).collect()
}

#[test]
fn a_puzzles_solutions_are_the_moves_that_analyze_says_keep_the_value() {
    for board in ["3x3", "4x4", "ultimate", "gomoku"] {
        let arguments = ["puzzle", "--board", board, "--seed", "5", "--json"];
        let puzzle = run(&arguments, "").json();
        assert_eq!(run(&arguments, "").json(), puzzle);
        let moves = words(&puzzle["moves"]).join(" ");
        let analysis = run(&["analyze", "--board", board, "--moves", &moves, "--json"], "").json();
        assert_eq!(analysis["value"], if puzzle["goal"] == "win" { "win" } else { "draw" });
        let entries = analysis["moves"].as_array().unwrap();
        let keeping_the_value: Value = entries
            .iter()
            .filter(|entry| entry["value"] == analysis["value"])
            .map(|entry| entry["move"].clone())
            .collect();
        assert_eq!(keeping_the_value, puzzle["solutions"]);
    }
}

#[test]
fn the_json_has_its_fields_and_is_the_puzzle_that_the_same_seed_sets() {
    let puzzle = run(&["puzzle", "--json", "--seed", "2", "--difficulty", "1"], "").json();
    assert_eq!(puzzle["board"], "3x3");
    assert_eq!(puzzle["line"], 3);
    assert_eq!(puzzle["misere"], false);
    assert!(puzzle["theme"] == "win" || puzzle["theme"] == "block");
    let solution = words(&puzzle["solutions"])[0];
    let played = run(&["puzzle", "--seed", "2", "--difficulty", "1"], solution);
    assert!(played.stdout.contains("Solved"), "{played:?}");
    assert!(played.stdout.contains("Puzzle 2"), "{played:?}");
    assert_eq!(played.status, Some(0));
}

#[test]
fn the_daily_puzzle_depends_on_the_date_alone() {
    let on = |date, seed| {
        run(&["puzzle", "--daily", "--date", date, "--seed", seed, "--json"], "").json()
    };
    assert_eq!(on("2026-12-25", "1"), on("2026-12-25", "2"));
    assert_ne!(on("2026-12-25", "1")["moves"], on("2026-12-26", "1")["moves"]);
}

#[test]
fn what_cannot_be_set_is_a_clear_error() {
    for (arguments, status, words) in [
        (&["puzzle", "--date", "2027-02-29"][..], 2, "YYYY-MM-DD"),
        (&["puzzle", "--board", "20x20"], 2, "up to 36 cells"),
        (&["puzzle", "--daily", "--board", "4x4"], 2, "cannot be used"),
        (&["puzzle", "--mistakes"], 1, "no mistakes to practise"),
        (&["learn", "chess"], 2, "opposite-corners"),
    ] {
        let run = run(arguments, "");
        assert_eq!(run.status, Some(status), "{run:?}");
        assert!(run.stderr.contains(words), "{run:?}");
    }
}

#[test]
fn a_lesson_can_be_heard() {
    insta::assert_snapshot!(run(&["learn", "opposite-corners", "--describe"], "2 t t 1 q").stdout);
}

#[test]
fn a_hint_that_needs_a_search_is_told_too() {
    let run = run(&["learn", "open-threes", "--describe"], "t\nt\n");
    assert!(run.stdout.contains("makes an open four"), "{run:?}");
}

#[test]
fn the_day_changes_at_the_players_own_midnight() {
    let home = tempfile::tempdir().unwrap();
    let date_in = |zone: &str| {
        let mut puzzle = crate::support::command(home.path(), &["puzzle", "--daily", "--json"]);
        let output = puzzle.env("TZ", zone).output().unwrap();
        let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        report["date"].as_str().unwrap().to_owned()
    };
    // These clocks are 26 hours apart, so they never show the same date.
    assert!(date_in("WEST+12") < date_in("EAST-14"));
}

#[test]
fn a_piped_run_of_puzzles_ends_only_if_it_is_given_a_length() {
    let skips = "s".repeat(12);
    assert!(run(&["puzzle", "--seed", "1"], &skips).stdout.contains("Puzzle 13\n"));
    let counted = run(&["puzzle", "--seed", "1", "--count", "2"], &skips);
    assert!(counted.stdout.ends_with("You solved 0 of 2.\n"), "{}", counted.stdout);
}
