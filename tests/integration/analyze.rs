//! `sanmoku analyze` and `--describe`.

use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::support::run;

fn analysis(arguments: &[&str]) -> Value {
    run(&[&["analyze"], arguments, &["--json"]].concat(), "").json()
}

#[test]
fn the_empty_board_is_a_draw_in_nine() {
    let answer = analysis(&[]);
    assert_eq!(answer["status"], "ongoing");
    assert_eq!(answer["to_move"], "x");
    assert_eq!(
        answer["moves"][4],
        json!({"move": "4", "value": "draw", "plies": 9, "reason": "centre"})
    );
    assert_eq!(analysis(&["---------"]), answer);
}

#[test]
fn the_winner_hurries_and_the_loser_delays() {
    let answer = analysis(&["xx-oo----"]);
    assert_eq!(answer["value"], "win");
    assert_eq!(answer["plies"], 1);
    assert_eq!(answer["best"], "2");
    let lost = analysis(&["--moves", "0 1 4"]);
    assert_eq!(lost["value"], "loss");
    assert_eq!(lost["plies"], 4);
    assert_eq!(
        lost["mistakes"],
        json!([{"number": 2, "move": "1", "threw_away": "draw", "better": "4"}])
    );
}

#[test]
fn a_finished_position_has_no_value_and_no_moves() {
    let answer = analysis(&["-x-oo--x-", "--moves", "0 5"]);
    assert_eq!(answer["status"], "o-won");
    assert_eq!(answer["to_move"], Value::Null);
    assert_eq!(answer["value"], Value::Null);
    assert_eq!(answer["plies"], 0);
    assert_eq!(answer["moves"], json!([]));
}

#[test]
fn a_stream_is_answered_line_by_line_past_bad_ones() {
    let input =
        format!("\u{feff}x........\r\n\r\nxxx......\n{}\n×○・・・・・・・", "x".repeat(5000));
    let answers = run(&["analyze", "-", "--json"], &input);
    let is_error = |line| serde_json::from_str::<Value>(line).unwrap()["error"].is_string();
    assert_eq!(
        answers.stdout.lines().map(is_error).collect::<Vec<_>>(),
        [false, true, true, false]
    );
    assert_eq!(answers.status, Some(1));

    let words = run(&["analyze", "-"], &input);
    assert_eq!(words.stdout.lines().count(), 2);
    assert_eq!(words.status, Some(1));
    assert!(words.stderr.starts_with("sanmoku: line 3: wrong counts"), "{}", words.stderr);
}

#[test]
fn a_stream_may_be_in_utf_16_or_have_signs_in_shift_jis() {
    let text = "\u{feff}×○・／・・・／・・・\r\n";
    let shift_jis = b"\x81\x7e\x81\x9b\x81\x45\x81\x5e...\x81\x5e\x81\x5b\x81\x5b\x81\x5b\r\n";
    let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    for input in [text.into(), shift_jis.to_vec(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]
    {
        assert_eq!(run(&["analyze", "-", "--json"], &input).json()["position"], "xo.......");
        assert_eq!(run(&["solve", "-", "--json"], &input).json()["value"], "win");
    }
}

#[test]
fn a_position_is_answered_while_the_pipe_stays_open() {
    let home = tempfile::tempdir().unwrap();
    let mut child = crate::support::command(home.path(), &["analyze", "-"]).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(b"x.......\x81\x9b\n").unwrap();
    let answer = BufReader::new(child.stdout.as_mut().unwrap()).lines().next();
    assert!(answer.unwrap().unwrap().starts_with("x.......o"));
    assert!(child.wait().unwrap().success());
}

#[test]
fn the_page_for_teachers() {
    insta::assert_snapshot!(run(&["analyze", "--moves", "0 4 8 2"], "").stdout);
}

#[test]
fn only_a_flag_changes_the_language_of_piped_words_and_nothing_changes_json() {
    assert!(run(&["analyze", "--lang", "ja"], "").stdout.contains("中央"));
    assert_eq!(analysis(&["xx", "--lang", "ja"]), analysis(&["xx"]));
}

#[test]
fn a_described_game() {
    insta::assert_snapshot!(run(&["--describe", "--level", "naive"], "40zb8ut21v7").stdout);
}

#[test]
fn a_slip_is_named_even_in_a_lost_game_and_a_missed_win_comes_first() {
    let answer = analysis(&["--moves", "0 3 1 4 8 7"]);
    let slip = |number, cell, kind| json!({"number": number, "move": cell, "kind": kind});
    assert_eq!(
        answer["slips"],
        json!([
            slip(4, "4", "missed-block"),
            slip(5, "8", "missed-win"),
            slip(6, "7", "missed-win")
        ])
    );
}

#[test]
fn on_a_large_board_the_text_has_the_best_few_moves_unless_all_are_asked_for() {
    let lines = |more: &[&str]| {
        let arguments = ["analyze", "--board", "gomoku", "--moves", "h8 h9", "--time", "20"];
        run(&[&arguments, more].concat(), "").stdout.lines().count()
    };
    assert!(lines(&[]) < 30);
    assert!(lines(&["--all"]) > 223);
}
