//! The manual page and the completions, as other programs judge them.
//!
//! A machine with only Rust lacks those programs, so these tests run only when asked for, and then
//! fail if one is missing:
//!
//! ```text
//! cargo test --test integration -- --ignored tools::
//! ```

#![cfg(unix)]

use std::fs;
use std::process::Command;

use tempfile::TempDir;

use crate::support::pty::{Setup, Terminal};
use crate::support::run;

/// A line, and a word that Tab offers at its end. It offers the file `output` only if that is the word.
const COMPLETIONS: [(&str, &str); 18] = [
    ("--level=ha", "hard"),
    ("export game.sgf --f", "--format"),
    ("crown chain post-horse --j", "--json"),
    ("open ", "output"),
    ("review --json ", "output"),
    ("export --format ", "psq"),
    ("", "resume"),
    ("--level ", "master"),
    ("--board ", "gomoku"),
    ("--theme ", "paper"),
    ("--seed ", ""),
    ("m --level ", "master"),
    ("--ascii crown ", "simulate"),
    ("crown --set ", "first-play"),
    ("crown cards ", "post-horse"),
    ("analyze --j", "--json"),
    ("analyze ", ""),
    ("completions ", "zsh"),
];

#[test]
#[ignore = "needs mandoc"]
fn mandoc_finds_no_fault() {
    let folder = folder_with_output_of(&["man"]);
    assert_eq!(run_tool("mandoc", &["-T", "lint", "output"], &folder), "");
}

#[test]
#[ignore = "needs fish"]
fn fish_completes_values_and_only_records_as_files() {
    let folder = folder_with_output_of(&["completions", "fish"]);
    for (line, word) in COMPLETIONS {
        let script = format!("source output; complete -C 'sanmoku {line}'");
        let offers = run_tool("fish", &["-Nc", &script], &folder);
        assert!(offers.contains(word), "{line}: {offers}");
        assert_eq!(offers.contains("output"), word == "output", "{line}: {offers}");
    }
}

#[test]
#[ignore = "needs bash"]
fn bash_completes_values_and_only_records_as_files() {
    try_completions("bash", "--norc", "bind 'set show-all-if-ambiguous on'");
}

#[test]
#[ignore = "needs zsh"]
fn zsh_completes_values_and_only_records_as_files() {
    try_completions("zsh", "-f", "autoload compinit; compinit -uD; bindkey -e");
}

/// A folder whose one file, `output`, holds what `sanmoku` prints for these arguments.
fn folder_with_output_of(arguments: &[&str]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("output"), run(arguments, "").stdout).unwrap();
    folder
}

/// Runs a program in `folder`, and returns all that it prints.
fn run_tool(program: &str, arguments: &[&str], folder: &TempDir) -> String {
    let mut command = Command::new(program);
    command.args(arguments).current_dir(folder).env("HOME", folder.path());
    let output = command.output().unwrap_or_else(|error| panic!("cannot run {program}: {error}"));
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

/// Types each line into an interactive shell, and presses Tab.
fn try_completions(program: &str, no_startup_files: &str, preparation: &str) {
    const CLEAR_LINE: &str = "\x15";
    const CLEAR_SCREEN: &str = "\x0c";
    let home = folder_with_output_of(&["completions", program]);
    let setup = Setup { program, size: (200, 60), home: Some(home.path()), env: &[] };
    let mut shell = Terminal::start(&[no_startup_files], setup);
    // The prompt is worked out, so that the echo of this line cannot be taken for it.
    shell.send(format!("cd; {preparation}; . ./output; PS1=ready$((6*7))\n")).expect("ready42");
    for (number, (line, word)) in COMPLETIONS.into_iter().enumerate() {
        // The mark is echoed only once the shell has dealt with the Tab.
        let mark = format!("={number}=");
        let start = shell.output.len();
        shell.send(format!("{CLEAR_LINE}sanmoku {line}\t{mark}")).expect(&mark).expect(word);
        let offers = String::from_utf8_lossy(&shell.output[start..]);
        assert_eq!(offers.contains("output"), word == "output", "{line}: {offers}");
        shell.send(format!("{CLEAR_LINE}{CLEAR_SCREEN}"));
        shell.until("a clear screen", |shell| shell.text().trim() == "ready42");
    }
}
