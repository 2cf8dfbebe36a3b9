//! The binary on a pseudo-terminal.

#![cfg(unix)]

use std::os::unix::process::ExitStatusExt;
use std::thread;
use std::time::Duration;

use rustix::process::Signal;

use crate::support::BINARY;
use crate::support::pty::{Setup, Terminal};

/// The starts of a paste, of mouse reports, of keys, of a terminal's replies and of a character.
const UNFINISHED: [&[u8]; 10] = [
    b"\x1b[200~q12",
    b"\x1b[200~q12\x1b[20",
    b"\x1b[<0;12",
    b"\x1b[M ",
    b"\x1b[1;",
    b"\x1b[?6",
    b"\x1b[",
    b"\x1bO",
    b"\x1b]",
    b"\xe3\x81",
];

/// The game gives up waiting for a lost end in a third of this time.
const SILENCE: Duration = Duration::from_millis(1500);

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
fn ctrl_c_quits_at_once_after_anything_unfinished() {
    for start in UNFINISHED {
        let mut game = Terminal::game(&[]);
        let status = game.send([start, b"\x03"].concat()).exit();
        assert!(status.success(), "{}", start.escape_ascii());
        game.expect_restored();
    }
}

#[test]
fn ctrl_c_quits_after_anything_unfinished_and_a_silence() {
    let mut games = UNFINISHED.map(game_that_was_sent);
    thread::sleep(SILENCE);
    for game in &mut games {
        assert!(game.send("\x03").exit().success());
    }
}

#[test]
fn ctrl_c_quits_within_a_paste() {
    assert!(Terminal::game(&[]).send("\x1b[200~12\x0334\x1b[201~").exit().success());
}

#[test]
fn keys_work_again_after_a_lost_end_and_a_silence() {
    let starts: [&[u8]; 3] = [b"\x1b[200~q12", b"\x1b[<0;12", b"\x1b[?6"];
    let mut games = starts.map(game_that_was_sent);
    thread::sleep(SILENCE);
    for game in &mut games {
        game.send("048").expect("won by user.").expect("3 moves");
    }
}

#[test]
fn the_late_rest_of_a_paste_or_a_click_plays_nothing() {
    let mut pasting = game_that_was_sent(b"\x1b[200~1");
    let mut clicking = game_that_was_sent(b"\x1b[<35;");
    thread::sleep(SILENCE);
    pasting.send("2q\x1b[201~048").expect("won by user.").expect("3 moves");
    clicking.send("1;2M048").expect("won by user.").expect("3 moves");
}

fn game_that_was_sent(bytes: &[u8]) -> Terminal {
    let mut game = Terminal::game(&[]);
    game.send(bytes);
    game
}

#[test]
fn the_keypad_plays_even_in_application_mode() {
    Terminal::game(&[]).send("\x1bOp\x1bOt\x1bOx").expect("won by user.");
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
fn a_window_that_is_too_small_takes_no_move_but_can_be_left() {
    let mut game = Terminal::game(&["--board", "ultimate"]);
    game.resize(30, 12).expect("31x18").send("44\x1b").expect("Play");
    game.resize(80, 24).send("\x1b").expect("Your move.").send("e").expect("no moves to review");
}

#[test]
fn the_environment_chooses_glyphs_and_colours() {
    let output = |env| {
        let mut game = Terminal::start(&["--level", "naive"], Setup { env, ..Setup::default() });
        game.expect("quit").send("048").expect("won by");
        String::from_utf8_lossy(&game.output).into_owned()
    };
    let usual = output(&[]);
    assert!(!usual.is_ascii() && usual.contains("48;5;") && !usual.contains("8;2;"));
    assert!(output(&[("COLORTERM", "truecolor")]).contains("48;2;16;19;31"));
    assert!(!output(&[("COLORTERM", "truecolor"), ("STY", "1.pts")]).contains("8;2;"));
    let basic = output(&[("TERM", "xterm")]);
    assert!(basic.contains("\x1b[36") && !basic.contains("8;5;"));
    assert!(output(&[("TERM", "xterm-kitty")]).contains("8;2;"));
    assert!(output(&[("LC_ALL", "C")]).is_ascii());
    assert!(!output(&[("LANG", "en_IN")]).is_ascii());
    for env in [&[("NO_COLOR", "1")], &[("CLICOLOR", "0")], &[("TERM", "vt100")]] {
        let plain = output(env);
        assert!(!plain.contains("\x1b[36") && !plain.contains("8;5;"), "{env:?}");
    }
}

#[test]
fn a_sequence_whose_esc_was_taken_for_the_key_plays_nothing() {
    let mut game = Terminal::game(&[]);
    game.send("?").expect("Esc goes back.").send("\x1b").expect("Your move.");
    game.send("[<35;1;2M048").expect("won by user.").expect("3 moves");
}

#[test]
fn the_keypad_is_taken_out_of_application_mode() {
    let mut game = Terminal::start(&[], Setup::default());
    assert!(!game.scribble("\x1b=").expect("quit").screen().application_keypad());
}

#[test]
fn a_terminal_without_an_alternate_screen_is_cleared_before_and_after() {
    let single_screen = |output: &[u8]| {
        let mut parser = vt100::Parser::default();
        parser.process("@".repeat(2000).as_bytes());
        let without_switching = String::from_utf8_lossy(output).replace("\x1b[?1049", "\x1b[?0");
        parser.process(without_switching.as_bytes());
        parser.screen().clone()
    };
    let mut game = Terminal::game(&["--theme", "terminal"]);
    assert!(!single_screen(&game.output).contents().contains('@'));
    game.send("q").expect_restored();
    let after = single_screen(&game.output);
    assert_eq!(after.contents(), "");
    assert_eq!(after.cursor_position(), (0, 0));
}

#[test]
fn a_terminal_that_reports_no_size_gets_a_likely_one() {
    let script = format!("stty rows 0 cols 0; exec '{BINARY}' --level naive");
    let start =
        |env| Terminal::start(&["-c", &script], Setup { program: "sh", env, ..Setup::default() });
    start(&[]).expect("quit").send("\x0c048").expect("won by user.");
    start(&[("COLUMNS", "20"), ("LINES", "6")]).expect("30x12");
}

/// A home with these settings.
fn home_with(settings: &str) -> tempfile::TempDir {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join(".config/sanmoku");
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("config.toml"), settings).unwrap();
    home
}

#[test]
fn ascii_by_flag_or_setting_keeps_japanese() {
    for (arguments, settings) in [(&["--ascii"][..], ""), (&[], "ascii = true")] {
        let home = home_with(settings);
        let setup =
            Setup { env: &[("LANGUAGE", "ja")], home: Some(home.path()), ..Setup::default() };
        let screen = Terminal::start(arguments, setup).expect("終了").text();
        assert!(!screen.contains(|sign| ('─'..='◿').contains(&sign)), "{screen}");
    }
}

#[test]
fn the_linux_console_gets_only_what_its_font_has() {
    const FONT: &str = "─│┌┐└┘├┤┬┴┼═║╔╗╚╝╠╣╦╩╬╟╢╤╧╪╫█▒░■▲▼•·←↑↓→";
    let plays: [(&[&str], &[&str]); 5] = [
        (&["--level", "naive"], &["t", "048", "v"]),
        (&["--board", "gomoku", "--two-player"], &["\r", "\x1b[C\r"]),
        (&["--board", "ultimate", "--two-player"], &["44", "0"]),
        (&["--theme", "night"], &["\x1b\t", "\t", "\t", "\t", "\t", "\t"]),
        (&["crown", "--tutorial"], &["\r", "?"]),
    ];
    for (arguments, keys) in plays {
        let home = home_with("lang = 'ja'");
        let env = &[("TERM", "linux"), ("LANG", "ja_JP.UTF-8")];
        let mut game =
            Terminal::start(arguments, Setup { env, home: Some(home.path()), ..Setup::default() });
        game.expect("quit");
        for keys in keys {
            let before = game.text();
            game.send(keys).until("a change", |game| game.text() != before);
        }
        game.send("\x03").expect_restored();
        let output = String::from_utf8_lossy(&game.output);
        let missing: String =
            output.chars().filter(|&sign| !sign.is_ascii() && !FONT.contains(sign)).collect();
        assert_eq!(missing, "", "{arguments:?}");
    }
}

#[test]
fn line_mode_on_a_terminal_needs_no_enter_and_writes_no_escape_code() {
    for (arguments, env) in [(&["--plain"][..], &[][..]), (&[], &[("TERM", "dumb")])] {
        let arguments = [&["--level", "naive"], arguments].concat();
        let mut game = Terminal::start(&arguments, Setup { env, ..Setup::default() });
        game.expect("q to quit").send("\x1b[A048").expect("\nwon by user.");
        assert!(game.exit().success());
        assert!(!game.is_raw());
        assert!(!game.output.contains(&0x1b));
    }
}
