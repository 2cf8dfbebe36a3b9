//! The help, the manual page and the completions.

use std::fs;
use std::process::Command;

use crate::support::run;

#[test]
fn the_help_is_short_and_leads_with_playing() {
    let help = run(&["--help"], "").stdout;
    assert!(help.starts_with("Play tic-tac-toe") && help.contains("Examples:"));
    assert!(help.lines().count() <= 33, "{help}");
    let all = run(&["--help-all"], "").stdout;
    assert!(all.contains("--misere") && all.contains("solve"));
    assert!(help.lines().chain(all.lines()).all(|line| line.len() <= 80), "{all}");
}

#[test]
fn the_manual_page_covers_the_commands_within_commands() {
    let page = run(&["man"], "").stdout;
    assert!(
        page.contains(".TH SANMOKU 1")
            && page.contains(".SH \"SANMOKU CROWN SIMULATE\"")
            && page.contains("\\-\\-threads")
    );
}

#[test]
fn the_manual_page_has_synopses_and_the_usual_sections() {
    let page = run(&["man"], "").stdout;
    let synopsis = ".B sanmoku crown cards\n[\\fB\\-\\-set\\fR\\ \\fINAME\\fR]\n[\\fB\\-\\-json\\fR]\n[\\fINAME\\fR...]\n";
    for part in [synopsis, ".SH EXAMPLES", ".SH FILES", ".SH ENVIRONMENT"] {
        assert!(page.contains(part), "{part}");
    }
    assert!(!page.contains('@'));
}

/// Runs a program beside the file `output`, which `sanmoku` has written. `None` if the program is
/// not installed.
fn tool(program: &str, arguments: &[&str], output_of: &[&str]) -> Option<String> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("output"), run(output_of, "").stdout).unwrap();
    let mut command = Command::new(program);
    command.args(arguments).current_dir(&folder).env("HOME", folder.path());
    let output = command.output().inspect_err(|_| eprintln!("skipped: no {program}")).ok()?;
    Some(String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn mandoc_finds_no_fault() {
    assert_eq!(tool("mandoc", &["-T", "lint", "output"], &["man"]).unwrap_or_default(), "");
}

/// A line, and a word that Tab offers at its end. It never offers the file `output`.
const COMPLETIONS: [(&str, &str); 12] = [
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
fn fish_completes_values_and_no_files() {
    for (line, word) in COMPLETIONS {
        let script = format!("source output; complete -C 'sanmoku {line}'");
        let Some(offers) = tool("fish", &["-Nc", &script], &["completions", "fish"]) else {
            return;
        };
        assert!(offers.contains(word) && !offers.contains("output"), "{line}: {offers}");
    }
}

#[cfg(unix)]
#[test]
fn bash_and_zsh_complete_values_and_no_files() {
    use crate::support::pty::{Setup, Terminal};
    let shells = [
        ("bash", "--norc", "bind 'set show-all-if-ambiguous on'"),
        ("zsh", "-f", "autoload compinit; compinit -uD; bindkey -e"),
    ];
    for (program, no_startup_files, setup) in shells {
        if Command::new(program).arg("--version").env("PATH", "/usr/bin:/bin").output().is_err() {
            eprintln!("skipped: no {program}");
            continue;
        }
        let home = tempfile::tempdir().unwrap();
        fs::write(home.path().join("output"), run(&["completions", program], "").stdout).unwrap();
        let (size, home) = ((200, 60), Some(home.path()));
        let mut shell =
            Terminal::start(&[no_startup_files], Setup { program, size, home, env: &[] });
        shell.send(format!("cd; {setup}; . ./output; PS1=ready$((6*7))\n")).expect("ready42");
        for (number, (line, word)) in COMPLETIONS.into_iter().enumerate() {
            // The mark is echoed only once the shell has dealt with the Tab.
            let (mark, start) = (format!("={number}="), shell.output.len());
            shell.send(format!("\x15sanmoku {line}\t{mark}")).expect(&mark).expect(word);
            let offers = String::from_utf8_lossy(&shell.output[start..]).into_owned();
            assert!(!offers.contains("output"), "{program}, {line}: {offers}");
            shell
                .send("\x15\x0c")
                .until("a clear screen", |shell| shell.text().trim() == "ready42");
        }
    }
}

#[test]
fn every_shell_gets_completions() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        assert!(run(&["completions", shell], "").stdout.contains("two-player"), "{shell}");
    }
}
