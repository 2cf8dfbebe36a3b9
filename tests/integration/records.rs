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
    assert!(sgf.contains("RU[Renju]PW[sanmoku hard]RE[W+R]DT[2026-12-2"), "{sgf}");
    assert!(sgf.ends_with("\n;B[hh];W[ig];B[jf];W[gg])\n"), "{sgf}");
}

#[test]
fn a_bad_record_fails_with_its_place_and_cause() {
    for (record, words) in [
        ("(;B[hh]\n;W[hh])", "line 2, column 3: move 2 is illegal"),
        ("0 4 8", "--board"),
        ("missing.sgf", "missing.sgf: "),
        ("https://www.playok.com/p/?g=gm1234", "These are read: SGF, PSQ"),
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
fn a_script_adds_a_variation_and_a_comment_and_overwrites_only_when_it_asks() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.sgf");
    let record = "(;SZ[15]EV[club];B[hh];W[ii])";
    fs::write(&file, record).unwrap();
    let keys = "< j6 c\nBetter,  I think.\n";
    let open = |keys: String| run(&["open", file.to_str().unwrap()], keys).stdout;
    assert!(open(format!("{keys}q\n")).contains("Better, I think."));
    assert_eq!(fs::read_to_string(&file).unwrap(), record);
    assert!(open(format!("{keys}w o\n")).contains("Saved as "));
    let saved = fs::read_to_string(&file).unwrap().replace('\n', "");
    assert_eq!(saved, "(;SZ[15]EV[club];B[hh](;W[ii])(;W[jj]C[Better,  I think.]))");
}

#[cfg(unix)]
#[test]
fn saving_at_the_question_quits_and_leaves_the_path_in_the_terminal() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.sgf");
    fs::write(&file, "(;SZ[3];B[bb])").unwrap();
    let mut terminal = crate::support::pty::Terminal::game(&["open", file.to_str().unwrap()]);
    terminal.send("0").expect("not saved").send("q").expect("Overwrite game.sgf").send("o");
    assert!(terminal.exit().success());
    assert!(terminal.text().contains("Saved as "));
    assert!(fs::read_to_string(&file).unwrap().contains("W[aa]"));
}

#[test]
fn an_export_tells_its_losses_on_stderr() {
    let export = run(&["export", "1.h8", "i9", "2.j10", "4.resign", "--format", "pos"], "");
    assert_eq!(export.stdout, "h8i9j10\n");
    assert_eq!(export.stderr, "sanmoku: pos cannot hold the result\n");
}

#[test]
fn text_in_another_encoding_is_read_only_when_that_is_named() {
    let record = b"(;GM[4]SZ[15];B[hh];W[ii]C[\x89\xc2\x94\x5c];B[jj])";
    assert!(run(&["export", "-"], record).stderr.contains("--encoding"));
    let sgf = run(&["export", "-", "--encoding", "Shift JIS"], record).stdout;
    assert!(sgf.contains("CA[UTF-8]") && sgf.ends_with("C[可能];B[jj])\n"), "{sgf}");
}

#[test]
fn a_position_that_is_set_up_is_solved_for_the_side_that_it_names() {
    let position = "AB[hh][ih][jh]AW[aa][ac][ae]PL[B]";
    assert_eq!(run(&["solve", position, "--board", "gomoku", "--json"], "").json()["value"], "win");
    assert!(run(&["open", "....x...."], "q").stdout.contains("O is to move."));
}

#[test]
fn a_review_is_printed_into_the_record() {
    let sgf = run(&["review", "--board", "3x3", "4", "1", "0", "--sgf"], "").stdout;
    assert!(sgf.contains("(;W[ba]C[") && sgf.contains("BM[2]") && sgf.contains("(;W[aa]"), "{sgf}");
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
