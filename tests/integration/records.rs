//! The rules of gomoku, `sanmoku open` and `sanmoku export`, from outside.

use std::fs;

use serde_json::json;

use crate::support::{run, run_in};

#[test]
fn analyze_lists_the_forbidden_points_and_never_offers_them() {
    let moves = "1. f8 a1 2. G8_A3 h9a5h10a7";
    let answer =
        run(&["analyze", "--rule", "renju", "--moves", moves, "--time", "20", "--json"], "").json();
    assert_eq!(answer["forbidden"], json!(["h8"]));
    assert_eq!(answer["moves"].as_array().unwrap().len(), 225 - 8 - 1);
    let refused = run(&["analyze", "--rule", "renju", "--moves", &format!("{moves} h8")], "");
    assert_eq!(refused.status, Some(1), "{refused:?}");
    assert!(refused.stderr.contains("two open threes"), "{refused:?}");
}

#[test]
fn a_rule_or_an_opening_needs_five_in_a_row() {
    for flags in [
        &["--board", "3x3", "--rule", "renju"][..],
        &["--board", "ultimate", "--opening", "swap2"],
        &["--clock", "0"],
    ] {
        assert_eq!(run(flags, "").status, Some(2), "{flags:?}");
    }
}

#[test]
fn a_record_comes_from_a_file_the_arguments_or_stdin() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.psq");
    let psq = run(&["export", "h8", "i9", "--format", "psq"], "").stdout;
    fs::write(&file, psq).unwrap();
    let sgf = run(&["export", file.to_str().unwrap()], "").stdout;
    assert_eq!(run(&["export", "-", "--format", "pos"], sgf).stdout, "h8i9\n");
}

#[test]
fn without_a_record_the_last_game_is_exported() {
    let home = tempfile::tempdir().unwrap();
    assert_eq!(run_in(home.path(), &["export"], "").status, Some(1));
    let data = if cfg!(windows) { "sanmoku" } else { ".local/share/sanmoku" };
    let folder = home.path().join(data).join("history");
    fs::create_dir_all(&folder).unwrap();
    let volume = include_str!("../samples/version-2/history/000001.jsonl");
    fs::write(folder.join("000001.jsonl"), volume).unwrap();
    let sgf = run_in(home.path(), &["export"], "").stdout;
    assert!(
        sgf.ends_with("RU[Renju]PW[sanmoku hard]RE[W+R]\n;B[hh];W[ig];B[jf];W[gg])\n"),
        "{sgf}"
    );
}

#[test]
fn a_bad_record_fails_with_its_place_and_cause() {
    for (record, words) in [
        ("(;B[hh]\n;W[hh])", "line 2, column 3: move 2 is illegal"),
        ("0 4 8", "--board"),
        ("missing.sgf", "missing.sgf: "),
    ] {
        let run = run(&["open", record], "");
        assert_eq!(run.status, Some(1), "{run:?}");
        assert!(run.stderr.contains(words), "{run:?}");
        assert!(run.stdout.is_empty(), "{run:?}");
    }
}

#[test]
fn the_analysis_board_can_be_heard_and_a_name_stays_text() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.sgf");
    fs::write(&file, "(;SZ[3]PB[\x1b[2J];B[bb];W[aa]C[the only way];B[cc])").unwrap();
    insta::assert_snapshot!(
        run(&["open", file.to_str().unwrap(), "--describe"], "< 1 t m p 8 q").stdout
    );
}

#[test]
fn swap2_a_clock_and_resigning_can_be_heard() {
    let heard =
        run(&["--opening", "swap2", "--two-player", "--describe"], "h8 a1 i8 3 a2 a3 2 ! y").stdout;
    insta::assert_snapshot!(heard);
    assert!(run(&["--clock", "5+3", "--describe"], "q").stdout.contains("You have 5:00."));
}

#[cfg(unix)]
#[test]
fn under_a_brains_name_it_is_the_engine() {
    use std::io::Write;
    use std::os::unix::process::CommandExt;
    let home = tempfile::tempdir().unwrap();
    let mut child =
        crate::support::command(home.path(), &[]).arg0("./pbrain-sanmoku").spawn().unwrap();
    child.stdin.take().unwrap().write_all(b"START 15\nBEGIN\nEND\n").unwrap();
    assert_eq!(child.wait_with_output().unwrap().stdout, b"OK\n7,7\n");
}

#[test]
fn the_words_after_playing_on_are_not_lost() {
    let run = run(&["--level", "naive", "open", "h8i9"], "p j10 q\n");
    assert_eq!(run.status, Some(0), "{run:?}");
    assert!(run.stdout.contains("a1"), "{run:?}");
}

#[test]
fn the_boards_flags_may_stand_on_both_sides_of_the_command() {
    assert_eq!(run(&["--line", "4", "open", "--board", "4x4", "a1"], "").status, Some(0));
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_name_need_not_be_unicode() {
    use std::os::unix::ffi::OsStrExt;
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join(std::ffi::OsStr::from_bytes(b"\x8c\xdc.sgf"));
    fs::write(&path, "(;GM[4];B[hh])").unwrap();
    let output =
        crate::support::command(home.path(), &["export", "--format", "pos"]).arg(path).output();
    assert_eq!(output.unwrap().stdout, b"h8\n");
}
