//! Saving, resuming, statistics and settings, through the real binary.

#![cfg(unix)]

use std::fs;
use std::path::Path;
use std::time::Duration;

use rustix::process::Signal;
use tempfile::tempdir;

use crate::support::pty::{Setup, Terminal};
use crate::support::run_in;

const DATA: &str = ".local/share/sanmoku";
const CONFIG: &str = ".config/sanmoku/config.toml";
const QUICK: &[&str] = &["--level", "naive", "--delay", "0"];

fn start(home: &Path, arguments: &[&str]) -> Terminal {
    let mut game = Terminal::start(arguments, Setup { home: Some(home), ..Setup::default() });
    game.expect("sanmoku");
    game
}

/// Takes in all the output that is still waiting.
fn read_the_rest(game: &mut Terminal) {
    let mut has_more = true;
    while has_more {
        has_more = game.read(Duration::ZERO);
    }
}

fn write(path: &Path, bytes: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}

fn copy_folder(from: &Path, to: &Path) {
    for entry in fs::read_dir(from).unwrap().flatten() {
        let source = entry.path();
        let target = to.join(entry.file_name());
        if source.is_dir() {
            copy_folder(&source, &target);
        } else {
            write(&target, fs::read(source).unwrap());
        }
    }
}

#[test]
fn a_killed_game_resumes_even_after_another_was_played() {
    let home = tempdir().unwrap();
    let home = home.path();
    let is_saved = |_: &mut Terminal| run_in(home, &["resume"], "q").stdout.starts_with("U|M|M");
    start(home, QUICK).send("04").until("the save", is_saved).signal(Signal::KILL).exit();
    start(home, QUICK).send("836").expect("won by machine.").send("q").exit();
    start(home, &["resume"]).expect_mark(2).send("8").expect("won by user.").send("q").exit();

    let stats = run_in(home, &["stats", "--json"], "").json();
    assert_eq!(stats["games"], 2);
    assert_eq!(stats["won"], 1);
    assert_eq!(stats["drawn"], 0);
    assert_eq!(stats["lost"], 1);
    assert_eq!(run_in(home, &["resume"], "").status, Some(1));
}

#[test]
fn a_game_undone_in_one_run_and_finished_in_the_next_counts_once() {
    let home = tempdir().unwrap();
    let mut game = start(home.path(), QUICK);
    game.send("048").expect("won by");
    game.send("u").expect("Your move");
    game.send("q").exit();
    start(home.path(), &["resume"]).send("8").expect("won by").send("q").exit();
    let stats = run_in(home.path(), &["stats", "--json"], "").json();
    assert_eq!(stats["games"], 1);
    assert_eq!(stats["helped"], 1);
}

#[test]
fn what_a_kill_left_is_not_resumed_and_the_next_game_clears_it() {
    let home = tempdir().unwrap();
    let unfinished = home.path().join(DATA).join("unfinished");
    let copy = home.path().join("copy");
    start(home.path(), QUICK).send("04").expect_mark(2).send("q").exit();
    copy_folder(&unfinished, &copy);
    start(home.path(), &["resume"]).send("8").expect("won by").send("q").exit();
    copy_folder(&copy, &unfinished);
    write(&unfinished.join(".sanmoku-draft-Ab3dE1"), "{");

    assert_eq!(run_in(home.path(), &["resume"], "q").status, Some(1));
    let mut game = start(home.path(), QUICK);
    game.until("the clearing", |_| fs::read_dir(&unfinished).unwrap().count() == 0);
}

#[test]
fn piped_games_leave_no_trace_and_ignore_settings_and_locale() {
    let home = tempdir().unwrap();
    let plain = run_in(home.path(), QUICK, "048");
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
    write(&home.path().join(CONFIG), "lang = 'ja'\nmarks = 'xo'\noops");
    assert_eq!(run_in(home.path(), QUICK, "048"), plain);
}

#[test]
fn the_menus_changes_are_remembered_and_flags_are_not() {
    let home = tempdir().unwrap();
    let mut game = start(home.path(), &["--level", "master"]);
    game.click("more games").click("Settings");
    game.click("Language").click("English").expect("メニュー");
    game.send("q").exit();
    let config = fs::read_to_string(home.path().join(CONFIG)).unwrap();
    assert_eq!(config, "version = 1\nlang = \"ja\"\n");
    start(home.path(), &[]).expect("ふつう");
    start(home.path(), &["--lang", "en"]).expect("medium");
}

#[test]
fn the_menu_opens_on_the_game_chosen_in_an_earlier_run() {
    let home = tempdir().unwrap();
    let mut game = start(home.path(), &[]);
    game.click("more games").click("Gomoku").expect("15x15");
    game.click("Start").expect("Black");
    game.send("q").exit();

    let mut next_run = start(home.path(), &[]);
    next_run.expect("0-8 play");
    next_run.click("more games").expect("15x15");
    next_run.send("\r").expect("Black");
}

#[test]
fn the_locale_chooses_the_language() {
    Terminal::start(&[], Setup { env: &[("LANG", "ja_JP.UTF-8")], ..Setup::default() })
        .expect("あなたの番です");
}

#[test]
fn a_bad_setting_is_reported_safely_and_the_game_starts() {
    let home = tempdir().unwrap();
    write(&home.path().join(CONFIG), "\nlevel = 'best'\n\"\\u001b]0;x\" = 1\n");
    let mut game = start(home.path(), QUICK);
    game.expect("config.toml:2: level must be one of: naive, easy, medium, hard, master");
    game.send("048").expect("won by user.").send("q").expect("<U+001B>]0;x");
}

#[test]
fn of_many_bad_settings_a_few_are_shown_and_the_rest_counted() {
    let home = tempdir().unwrap();
    let lines: String = (0..2000).map(|number| format!("key{number} = 1\n")).collect();
    write(&home.path().join(CONFIG), lines);
    let setup = Setup { home: Some(home.path()), size: (400, 40), ..Setup::default() };
    let mut game = Terminal::start(&["--plain"], setup);
    game.expect("config.toml: and 1995 more problems");
    assert_eq!(String::from_utf8_lossy(&game.output).matches("config.toml").count(), 6);
}

#[test]
fn a_home_that_cannot_be_written_gives_one_warning_and_play_goes_on() {
    let home = tempdir().unwrap();
    write(&home.path().join(".local"), "a file where a folder should be");
    let mut game = Terminal::start(
        &["--plain", "--level", "naive"],
        Setup { home: Some(home.path()), ..Setup::default() },
    );
    assert!(game.expect("quit").send("048").exit().success());
    read_the_rest(&mut game);
    assert_eq!(String::from_utf8_lossy(&game.output).matches("cannot save").count(), 1);
    start(home.path(), QUICK).send("0").expect("cannot save").send("48").expect("won by user.");
}

#[test]
fn the_files_of_version_1_still_open() {
    let home = tempdir().unwrap();
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/version-1");
    copy_folder(&sample, &home.path().join(DATA));
    write(&home.path().join(CONFIG), fs::read(sample.join("config.toml")).unwrap());

    let stats = run_in(home.path(), &["stats", "--json"], "");
    assert_eq!(stats.json()["two_player"]["x_won"], 1);
    assert_eq!(stats.stderr, "");
    insta::assert_snapshot!(run_in(home.path(), &["stats"], "").stdout);

    let mut game = start(home.path(), &["resume"]);
    game.expect_mark(3).send("9").expect("won by user.");
    game.click("more games").click("Progress").expect("Best so far");
    game.click("Games").click("lost*").send("\r").expect("Playing 3 lets the machine win");
}
