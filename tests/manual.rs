//! The help, the manual page and the completions.

mod support;

use support::run;

#[test]
fn the_help_is_short_and_leads_with_playing() {
    let help = run(&["--help"], "").stdout;
    assert!(help.starts_with("Play tic-tac-toe") && help.contains("Examples:"));
    assert!(help.lines().count() <= 42 && help.lines().all(|line| line.len() <= 80), "{help}");
}

#[test]
fn the_manual_page_covers_the_commands_within_commands() {
    let page = run(&["man"], "").stdout;
    assert!(
        page.contains(".TH sanmoku 1")
            && page.contains(".SH \"SANMOKU CROWN SIMULATE\"")
            && page.contains("\\-\\-threads")
    );
}

#[test]
fn every_shell_gets_completions() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        assert!(run(&["completions", shell], "").stdout.contains("two-player"), "{shell}");
    }
}
