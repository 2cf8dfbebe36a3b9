//! The binary on a pseudo-terminal.

#![cfg(unix)]

mod support;

use std::os::unix::process::ExitStatusExt;

use rustix::process::Signal;
use support::BINARY;
use support::pty::{Setup, Terminal};

#[test]
fn digits_typed_in_one_go_win_and_q_restores() {
    let mut game = Terminal::game(&[]);
    game.send("048").expect("won by user.").expect("1 won");
    assert!(game.send("q").exit().success());
    game.expect_restored();
}

#[test]
fn arrows_enter_space_and_the_mouse_all_place() {
    let mut game = Terminal::game(&["--delay", "0"]);
    game.send("\x1b[A\x1b[D\r").expect_mark(1).send("jl ").expect_mark(2);
    game.click("8").expect("won by user.").click("play again").expect("Your move.");
}

#[test]
fn quitting_does_not_wait_for_the_pause() {
    let mut game = Terminal::game(&["--delay", "60000"]);
    assert!(game.send("0").expect("thinking").send("4\x03").exit().success());
}

#[test]
fn an_ending_signal_restores_the_terminal_and_is_passed_on() {
    for signal in [Signal::HUP, Signal::INT, Signal::TERM, Signal::USR1, Signal::ALARM] {
        let mut game = Terminal::game(&[]);
        assert_eq!(game.signal(signal).exit().signal(), Some(signal.as_raw()));
        game.expect_restored();
    }
}

#[test]
fn ctrl_z_hands_the_terminal_to_the_shell_and_fg_repaints() {
    let script = format!("'{BINARY}' --level naive; echo stopped; read line; fg");
    let mut shell = Terminal::start(&["-mc", &script], Setup { program: "sh", ..Setup::default() });
    shell.expect("quit").send("0").expect_mark(1).send("\x1a").expect("stopped").expect_restored();
    shell.send("\n").expect_mark(1).send("48").expect("won by user.");
    assert!(shell.send("q").exit().success());
}

#[test]
fn ctrl_z_with_no_shell_to_return_to_does_not_freeze() {
    Terminal::game(&[]).send("\x1a048").expect("won by user.");
}

#[test]
fn a_closed_terminal_ends_the_process_without_sighup() {
    let script = format!("trap '' HUP; '{BINARY}'; exit 7");
    let mut shell = Terminal::start(&["-c", &script], Setup { program: "sh", ..Setup::default() });
    assert_eq!(shell.expect("quit").close().exit().code(), Some(7));
}

#[test]
fn a_burst_a_paste_and_stray_bytes_do_no_harm() {
    let mut game = Terminal::game(&[]);
    game.send("z".repeat(20_000)).send("\x1b[200~q123\r\x1b[201~");
    game.send(b"\x1b[<0;0;0M\x1b[<0;999;999M\x1b[<99;1;1M\x1b[49;1:3u\xff\xe3z\x00");
    game.send("048").expect("won by user.").expect("3 moves");
}

#[test]
fn ctrl_l_repaints() {
    Terminal::game(&[]).scribble("\x1b[2J").send("\x0c").expect("Your move.");
}

#[test]
fn a_tiny_window_says_what_it_needs_and_recovers() {
    let mut game = Terminal::game(&[]);
    game.resize(20, 6).expect("30x12").resize(30, 12).send("048").expect("won by user.");
}

#[test]
fn the_environment_chooses_glyphs_and_colours() {
    let output = |env| {
        let mut game = Terminal::start(&["--level", "naive"], Setup { env, ..Setup::default() });
        String::from_utf8_lossy(&game.expect("quit").send("048").expect("won by").output)
            .into_owned()
    };
    let usual = output(&[]);
    assert!(!usual.is_ascii() && usual.contains("48;5;") && !usual.contains("8;2;"));
    assert!(output(&[("COLORTERM", "truecolor")]).contains("48;2;16;19;31"));
    assert!(!output(&[("COLORTERM", "truecolor"), ("STY", "1.pts")]).contains("8;2;"));
    let basic = output(&[("TERM", "xterm")]);
    assert!(basic.contains("\x1b[36") && !basic.contains("8;5;"));
    assert!(output(&[("LC_ALL", "C")]).is_ascii());
    let plain = output(&[("NO_COLOR", "1")]);
    assert!(!plain.contains("\x1b[36") && !plain.contains("8;5;"));
}

#[test]
fn line_mode_on_a_terminal_needs_no_enter_and_writes_no_escape_code() {
    for (arguments, env) in [(&["--plain"][..], &[][..]), (&[], &[("TERM", "dumb")])] {
        let arguments = [&["--level", "naive"], arguments].concat();
        let mut game = Terminal::start(&arguments, Setup { env, ..Setup::default() });
        game.expect("q to quit").send("\x1b[A048").expect("\nwon by user.");
        assert!(game.exit().success() && !game.is_raw() && !game.output.contains(&0x1b));
    }
}
