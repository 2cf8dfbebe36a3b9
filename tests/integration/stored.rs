//! Stored games and progress of each version, opened through the real binary.

use std::fs;
use std::path::Path;

use crate::support::{Run, run_in};

/// Runs the program in a home whose only file is a sample, stored at `path`.
fn run_with_sample(sample: &str, path: &str, arguments: &[&str], input: &str) -> Run {
    let home = tempfile::tempdir().unwrap();
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples");
    let data = if cfg!(windows) { "sanmoku" } else { ".local/share/sanmoku" };
    let target = home.path().join(data).join(path);
    fs::create_dir_all(target.parent().unwrap()).unwrap();
    fs::copy(samples.join(sample), target).unwrap();
    run_in(home.path(), arguments, input)
}

/// What `sanmoku resume` prints when the sample with this id is the only saved game.
fn resume(id: &str, input: &str) -> String {
    let sample = format!("version-1/more-unfinished/{id}.json");
    let run = run_with_sample(&sample, &format!("unfinished/{id}.json"), &["resume"], input);
    assert_eq!(run.status, Some(0));
    assert_eq!(run.stderr, "");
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
    let journal = "progress/000001.jsonl";
    let run = run_with_sample("version-1/progress/000001.jsonl", journal, &["learn", "--list"], "");
    assert_eq!(run.stdout.matches("done").count(), 1);
    assert_eq!(run.stderr, "");
}

#[test]
fn the_games_and_puzzles_of_every_version_are_rated() {
    let rating = |version: &str, file: &str, of: &str| {
        let run = run_with_sample(&format!("{version}/{file}"), file, &["stats", "--json"], "");
        assert_eq!(run.stderr, "");
        run.json()["ratings"][of].clone()
    };
    let lost_to_hard = rating("version-2", "history/000001.jsonl", "gomoku");
    assert_eq!(lost_to_hard["games"], 1);
    assert!(lost_to_hard["rating"].as_u64() < Some(800));

    let won = rating("version-3", "history/000001.jsonl", "gomoku");
    assert!(won["rating"].as_u64() > Some(800));
    assert_eq!(won["best_win"], "4");
    assert_eq!(won["auto"], "6");

    assert_eq!(rating("version-1", "progress/000001.jsonl", "puzzles")["games"], 1);
    assert_eq!(rating("version-2", "progress/000001.jsonl", "puzzles")["games"], 2);
}
