//! The help, the manual page and the completions. `tools` has other programs try them.

use crate::support::run;

#[test]
fn the_help_is_short_and_leads_with_playing() {
    let help = run(&["--help"], "").stdout;
    assert!(help.starts_with("Play tic-tac-toe"));
    assert!(help.contains("Examples:"));
    assert!(help.lines().count() <= 33, "{help}");
    let all = run(&["--help-all"], "").stdout;
    assert!(all.contains("--misere") && all.contains("solve"));
    assert!(help.lines().chain(all.lines()).all(|line| line.len() <= 80), "{all}");
}

#[test]
fn the_manual_page_covers_the_commands_within_commands() {
    let page = run(&["man"], "").stdout;
    for part in [".TH SANMOKU 1", ".SH \"SANMOKU CROWN SIMULATE\"", r"\-\-threads"] {
        assert!(page.contains(part), "{part}");
    }
}

#[test]
fn the_manual_page_has_synopses_and_the_usual_sections() {
    let page = run(&["man"], "").stdout;
    let synopsis = r"\fBsanmoku crown cards\fR [OPTIONS] [NAME]...";
    let flag_with_value = r"\fB\-\-set\fR \fI<NAME>\fR";
    for part in [synopsis, flag_with_value, ".SH EXAMPLES", ".SH FILES", ".SH ENVIRONMENT"] {
        assert!(page.contains(part), "{part}");
    }
    assert!(!page.contains('@'));
}

#[test]
fn every_shell_gets_completions() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        assert!(run(&["completions", shell], "").stdout.contains("two-player"), "{shell}");
    }
}
