//! Unfinished games that the first release wrote, resumed through the real binary.

use std::fs;
use std::path::Path;

use crate::support::run_in;

/// What `sanmoku resume` prints when the sample with this id is the only saved game.
fn resume(id: &str, input: &str) -> String {
    let home = tempfile::tempdir().unwrap();
    let data = if cfg!(windows) { "sanmoku" } else { ".local/share/sanmoku" };
    let (folder, name) = (home.path().join(data).join("unfinished"), format!("{id}.json"));
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/version-1");
    fs::create_dir_all(&folder).unwrap();
    fs::copy(samples.join("more-unfinished").join(&name), folder.join(&name)).unwrap();
    let run = run_in(home.path(), &["resume"], input);
    assert_eq!((run.status, &*run.stderr), (Some(0), ""));
    run.stdout
}

#[track_caller]
fn assert_shows(output: &str, lines: &[&str]) {
    assert!(output.contains(&lines.join("\n")), "{output}");
}

#[test]
fn a_card_game_resumes_inside_an_effect_and_plays_to_the_end() {
    let output = resume("94afea16a060842d", &"0\n".repeat(2000));
    let rest_of_the_effect = [
        "Points (Bot 2: 4, You: 0, Bot 1: 2). Your hand: Apprentice Maid. Now: coins 6  links 2.",
        "On top of your deck: Farming Village. Discard one?",
        "0: Choose Farming Village",
        "1: No, that is all",
        "You: discarded Farming Village",
        "You: drew 1",
    ];
    assert_shows(&output, &rest_of_the_effect);
    assert!(output.lines().last().unwrap().starts_with("won by"), "{output}");
}

#[test]
fn a_gomoku_game_resumes() {
    let output = resume("45fc48d67a7f60d8", "i5\nq\n");
    let rows = [
        " 6 . . . . . . . . M . U . . . .",
        " 7 . . . . . . . . M . . . . . .",
        " 8 . . . . . . . U M . . . . . .",
        " 9 . . . . . . . . M U . . . . .",
        "10 . . . . . . U . . . . . . . .",
    ];
    assert_shows(&output, &rows);
    assert_shows(&output, &[" 5 . . . . . . . . U"]);
}

#[test]
fn an_ultimate_game_resumes_in_the_board_that_the_last_move_sent_to() {
    let output = resume("8a83f0dc86d59f7c", "00\n60\nq\n");
    let rows = [". . . | . . . | M M M", ". U . | . U . | . U .", ". . . | . M U | . . ."];
    assert_shows(&output, &rows);
    assert_shows(&output, &["00", "wrong position: that board is not open to play", "60"]);
    assert_shows(&output, &["U . . | . . . | M M M"]);
}

#[test]
fn stored_progress_opens() {
    let home = tempfile::tempdir().unwrap();
    let data = if cfg!(windows) { "sanmoku" } else { ".local/share/sanmoku" };
    let folder = home.path().join(data).join("progress");
    fs::create_dir_all(&folder).unwrap();
    fs::write(
        folder.join("000001.jsonl"),
        include_str!("../samples/version-1/progress/000001.jsonl"),
    )
    .unwrap();
    let run = run_in(home.path(), &["learn", "--list"], "");
    assert_eq!((run.stdout.matches("done").count(), &*run.stderr), (1, ""));
}
