//! The binary as scripts use it.

use std::io::{BufRead, BufReader, Write};

use crate::support::{Run, run};

const NAIVE: &[&str] = &["--level", "naive"];

/// The rows of a board, written as nine characters.
fn board(cells: &str) -> String {
    let row = |start: usize| {
        cells[start..start + 3].chars().map(String::from).collect::<Vec<_>>().join("|")
    };
    format!("{}\n-+-+-\n{}\n-+-+-\n{}\n\n", row(0), row(3), row(6))
}

#[test]
fn a_whole_game_prints_exactly_this() {
    let stdout = "\
0\nU| | \n-+-+-\n | | \n-+-+-\n | | \n\nU|M| \n-+-+-\n | | \n-+-+-\n | | \n\n\
4\nU|M| \n-+-+-\n |U| \n-+-+-\n | | \n\nU|M|M\n-+-+-\n |U| \n-+-+-\n | | \n\n\
8\nU|M|M\n-+-+-\n |U| \n-+-+-\n | |U\n\nwon by user.\n";
    assert_eq!(
        run(NAIVE, "048"),
        Run { status: Some(0), stdout: stdout.into(), stderr: "".into() }
    );
}

#[test]
fn keys_are_read_as_people_type_and_save_them() {
    let utf16: Vec<u8> =
        "\u{feff}0\r\n4\r\n8\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in
        ["\u{feff}0\r\n4\r\n8\r\n".as_bytes(), "０\u{3000}４\t８".as_bytes(), b"04857", &utf16]
    {
        assert_eq!(run(NAIVE, input), run(NAIVE, "048"));
    }
}

#[test]
fn errors_follow_the_key_and_control_characters_are_spelled_out() {
    let stdout = run(NAIVE, b"01n\x1b\xffQ").stdout;
    let errors =
        "1\nwrong position\nn\nwrong input\n<U+001B>\nwrong input\n\u{fffd}\nwrong input\nQ\n";
    assert_eq!(stdout, format!("0\n{}{}{errors}", board("U        "), board("UM       ")));
}

#[test]
fn the_machine_opens_with_m() {
    let stdout = run(&["m", "--level", "naive"], "48").stdout;
    assert!(stdout.starts_with(&board("M        ")), "{stdout}");
    assert!(stdout.ends_with(&(board("MMM U   U") + "won by machine.\n")), "{stdout}");
    assert_eq!(run(&["u", "--level", "naive"], "048"), run(NAIVE, "048"));
}

#[test]
fn two_people_marks_and_layouts() {
    assert!(
        run(&["--two-player"], "03142").stdout.ends_with(&(board("XXXOO    ") + "won by X.\n"))
    );
    assert!(run(&["--two-player"], "012435768").stdout.ends_with("\ndrawn.\n"));
    let keypad = run(&["--level", "naive", "--marks", "xo", "--keys", "numpad"], "753");
    assert!(keypad.stdout.ends_with(&(board("XOO X   X") + "won by user.\n")));
}

#[test]
fn a_seed_repeats_a_game() {
    let game = |seed: u32| run(&["m", "--seed", &seed.to_string()], "012345678").stdout;
    assert_eq!(game(1), game(1));
    assert!((2..6).any(|seed| game(seed) != game(1)));
}

#[test]
fn q_quits_but_an_early_end_of_input_fails() {
    assert_eq!(run(NAIVE, "0q").status, Some(0));
    let cut_short = run(NAIVE, "0");
    assert_eq!((cut_short.status, cut_short.stderr.lines().count()), (Some(1), 1));
}

#[test]
fn a_mistyped_command_starts_no_game() {
    for arguments in [&["x"][..], &["--level", "best"], &["m", "--two-player"], &["--delay", "-1"]]
    {
        let run = run(arguments, "048");
        assert_eq!((run.status, run.stdout.as_str()), (Some(2), ""), "{arguments:?}");
    }
}

#[test]
fn the_first_key_is_answered_in_any_encoding_while_the_pipe_stays_open() {
    for key in [&b"4"[..], "４".as_bytes(), b"\xef\xbb\xbf4", b"\xff\xfe4\0", b"\xfe\xff\x004"] {
        let home = tempfile::tempdir().unwrap();
        let mut child = crate::support::command(home.path(), NAIVE).spawn().unwrap();
        child.stdin.as_mut().unwrap().write_all(key).unwrap();
        let answer = BufReader::new(child.stdout.as_mut().unwrap()).lines().nth(7);
        assert_eq!(answer.unwrap().unwrap(), "M| | ", "{key:?}");
        child.wait().unwrap();
    }
}

#[test]
fn a_script_is_answered_key_by_key_and_may_stop_reading() {
    let home = tempfile::tempdir().unwrap();
    let mut child = crate::support::command(home.path(), NAIVE).spawn().unwrap();
    let mut keys = child.stdin.take().unwrap();
    keys.write_all(b"4").unwrap();
    let answer = BufReader::new(child.stdout.take().unwrap()).lines().nth(7);
    assert_eq!(answer.unwrap().unwrap(), "M| | ");
    while keys.write_all(b"z").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}
