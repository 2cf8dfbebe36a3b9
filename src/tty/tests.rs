//! What a panic does to the terminal.

use std::io::Read;

use pty_process::blocking::{Command, open};

use super::{Mode, Tty};

/// The test runs itself again on a pty, and panics there.
#[test]
fn a_panic_on_any_thread_gives_the_terminal_back() {
    const IN_CHILD: &str = "SANMOKU_TEST_PANIC";
    if std::env::var_os(IN_CHILD).is_some() {
        let _tty = Tty::take(Mode::FullScreen).unwrap();
        let _ = std::thread::spawn(|| panic!("on purpose")).join();
        return;
    }
    let (mut pty, pts) = open().unwrap();
    let mut child = Command::new(std::env::current_exe().unwrap())
        .args(["a_panic_on_any_thread", "--nocapture"])
        .env(IN_CHILD, "1")
        .spawn(pts)
        .unwrap();
    let mut output = Vec::new();
    // Linux reports the end of a pty as an error.
    let _ = pty.read_to_end(&mut output);
    assert_eq!(child.wait().unwrap().code(), Some(101));
    let output = String::from_utf8_lossy(&output);
    let (_, after) = output.split_once("\x1b[?1049l\x1b[?25h").expect(&output);
    // The carriage return shows that raw mode was off again too.
    assert!(after.contains("on purpose\r\n"), "{after}");
}
