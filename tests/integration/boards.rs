//! The larger boards through the real binary: line mode, `analyze`, `solve` and `engine`.

use crate::support::{Run, run};
use serde_json::{Value, json};

fn sanmoku(arguments: &str, input: &str) -> Run {
    let arguments: Vec<String> = arguments.split(' ').map(|word| word.replace('+', " ")).collect();
    run(&arguments.iter().map(String::as_str).collect::<Vec<_>>(), input)
}

#[test]
fn line_mode_takes_a_label_a_line() {
    insta::assert_snapshot!(
        sanmoku("--board 4x3 --level naive", "A3\r\na1\nz9\n\nｂ３\nc3\n").stdout
    );
    let ultimate = sanmoku("--board ultimate --level naive --describe", "40\n55\nb\nq\n");
    insta::assert_snapshot!(ultimate.stdout);
}

#[test]
fn a_listener_hears_of_won_boards_and_of_the_winning_line() {
    let moves = "01 10 02 20 00 b q".replace(' ', "\n");
    let told = sanmoku("--board ultimate --two-player --describe", &moves).stdout;
    assert!(told.contains("X takes 00.\nBoard 0 is won by X.\n"), "{told}");
    assert!(
        told.ends_with("Board 0 is won by X.\nX holds no cell in play.\nO holds 10, 20.\n"),
        "{told}"
    );
    let told = sanmoku("--board 4x3 --level naive --describe", "a3\nb3\nc3\n").stdout;
    assert!(told.contains("The line is a3, b3, c3.\n"), "{told}");
}

#[test]
fn a_seed_repeats_a_game_on_a_large_board() {
    let game =
        |seed| sanmoku(&format!("m --board ultimate --level medium --seed {seed}"), "q").stdout;
    assert_eq!(game(1), game(1));
    assert!((2..6).any(|seed| game(seed) != game(1)));
}

#[test]
fn senseless_rules_are_refused_with_the_allowed_range() {
    for (arguments, advice) in [
        ("--board 2x9", "3 to 20"),
        ("--board chess", "gomoku or ultimate"),
        ("--board 4x6 --line 7", "3 to 6"),
        ("solve --board ultimate --misere", "ultimate"),
    ] {
        let run = sanmoku(arguments, "");
        assert!(run.status == Some(2) && run.stderr.contains(advice), "{run:?}");
    }
}

#[test]
fn with_no_time_analyze_only_lists() {
    let listed = sanmoku("analyze --board ultimate --moves 18+81+14 --time 0 --json", "").json();
    assert_eq!(
        (&listed["value"], &listed["plies"], &listed["to_move"]),
        (&json!("unknown"), &Value::Null, &json!("o"))
    );
    let moves: Vec<_> =
        listed["moves"].as_array().unwrap().iter().map(|entry| entry["move"].clone()).collect();
    assert_eq!(moves, ["40", "41", "42", "43", "44", "45", "46", "47", "48"]);
}

#[test]
fn analyze_proves_a_small_board_with_its_distances() {
    let answer = sanmoku("analyze xx../oo../.... --board 4x3 --json", "").json();
    assert_eq!(
        (&answer["value"], &answer["plies"], &answer["best"]),
        (&json!("win"), &json!(1), &json!("c1"))
    );
    assert!(answer["moves"].as_array().unwrap().iter().all(|entry| entry["plies"].is_u64()));
}

#[test]
fn the_number_of_threads_can_be_set_and_has_a_limit() {
    let nodes = |threads| {
        let json =
            sanmoku(&format!("solve --json --board 5x5 --line 4 --threads {threads}"), "").json();
        assert_eq!(json["value"], "draw");
        json["nodes"].clone()
    };
    assert_eq!(nodes(1), nodes(1));
    assert_ne!(nodes(3), nodes(1));
    for threads in ["0", "257", "many"] {
        let refused = sanmoku(&format!("solve --threads {threads}"), "");
        assert!(refused.stderr.contains("--threads"), "{refused:?}");
    }
}

#[test]
fn solve_gives_the_known_values() {
    for (rules, value) in [
        ("3x3", "draw"),
        ("4x3", "win"),
        ("4x4 --line 3", "win"),
        ("4x4", "draw"),
        ("3x3 --misere", "draw"),
    ] {
        assert_eq!(
            sanmoku(&format!("solve --json --board {rules}"), "").json()["value"],
            value,
            "{rules}"
        );
    }
    assert_eq!(sanmoku("solve --misere --json", "").json()["move"], "4");
    assert_eq!(sanmoku("solve --board gomoku --time 20 --json", "").json()["value"], "unknown");
    let stream = sanmoku("solve - --json", "xx.oo....\nxx\n");
    assert_eq!((stream.stdout.lines().count(), stream.status), (2, Some(1)));
}

#[test]
fn the_engine_speaks_gomocup() {
    let talk = sanmoku(
        "engine",
        "START 15\nINFO timeout_turn 50\nBOARD\n1,1,1\n2,1,1\n3,1,1\n4,1,1\n0,1,2\n9,9,2\n9,7,2\n7,9,2\nDONE\nnonsense\n",
    );
    let lines: Vec<&str> = talk.stdout.lines().collect();
    assert_eq!((&lines[..2], talk.status), (&["OK", "5,1"][..], Some(0)));
    assert!(lines[2].starts_with("UNKNOWN"));
}

#[cfg(unix)]
mod on_a_terminal {
    use rustix::process::Signal;

    use crate::support::pty::{Setup, Terminal};
    use crate::support::run_in;

    #[test]
    fn keys_act_while_the_machine_thinks_and_the_game_resumes() {
        let home = tempfile::tempdir().unwrap();
        let start = |arguments| {
            Terminal::start(arguments, Setup { home: Some(home.path()), ..Setup::default() })
        };
        let mut game = start(&["--board", "gomoku", "--level", "master", "--time", "600000"]);
        game.expect("quit").send("/h8\r").expect("thinking").send("/a1\r").expect("still thinking");
        assert!(
            game.send("u")
                .expect("Your move")
                .send("/g7\r")
                .expect("thinking")
                .send("q")
                .exit()
                .success()
        );
        assert!(
            run_in(home.path(), &["resume", "--time", "1"], "q")
                .stdout
                .contains(" 7 . . . . . . U")
        );
    }

    #[test]
    fn solve_shows_progress_and_winds_up_on_ctrl_c() {
        let mut solver =
            Terminal::start(&["solve", "--board", "gomoku", "--json"], Setup::default());
        solver.expect("Solving").signal(Signal::INT).expect("\"value\":\"unknown\"");
        assert_eq!(solver.exit().code(), Some(130));
    }
}

#[test]
fn a_numbered_level_is_played_on_a_ladder_and_refused_elsewhere() {
    let played = run(&["--board", "gomoku", "--level", "7", "--seed", "1"], "h8\nq\n");
    assert!(played.stdout.contains("Machine takes"), "{}", played.stdout);
    for (arguments, reason) in [
        (["--board", "9x9", "--level", "2"], "numbered levels are for"),
        (["--board", "ultimate", "--level", "14"], "from 1 to 13"),
        (["--board", "gomoku", "--level", "16"], "1-15"),
    ] {
        let refused = run(&arguments, "");
        assert_eq!(refused.status, Some(2));
        assert!(refused.stderr.contains(reason), "{}", refused.stderr);
    }
}
