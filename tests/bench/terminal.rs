//! How quick and how light the game is, measured from outside on a pseudo-terminal.

#[path = "../support/mod.rs"]
mod support;

#[cfg(target_os = "linux")]
fn main() {
    linux::report();
}

#[cfg(not(target_os = "linux"))]
fn main() {
    println!("This benchmark reads /proc, so it runs on Linux only.");
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs;
    use std::time::{Duration, Instant};

    use crate::support::median;
    use crate::support::pty::{Setup, Terminal};

    const RUNS: usize = 101;
    const IDLE: Duration = Duration::from_secs(5);
    /// After this long without output, an animation is taken to have ended.
    const QUIET: Duration = Duration::from_millis(50);

    pub fn report() {
        println!("first frame      {:.2?}", median(RUNS, first_frame));
        let mut game = Terminal::game(&["--level", "master", "--delay", "0"]);
        report_responses(&mut game);
        report_idleness(&mut game);
        report_memory(&game);
        println!("move to a friend {:.2?}", across_loopback());
        report_winning_move((80, 24));
        report_winning_move((200, 60));
        report_library();
    }

    /// Opens a large library of variations, and steps in and out of its largest.
    fn report_library() {
        let folder = tempfile::tempdir().unwrap();
        let made_up = folder.path().join("library.sgf");
        fs::write(&made_up, format!("(;SZ[15];B[hh]{})", variations(1))).unwrap();
        let path = std::env::var("LIBRARY").unwrap_or_else(|_| made_up.display().to_string());
        let start = || Terminal::start(&["open", &path], Setup::default());
        println!(
            "library opened   {:.2?}",
            median(RUNS, || start().expect("quit").started.elapsed())
        );
        let mut board = start();
        board.expect("quit").read_until_quiet(QUIET);
        let mut steps = [">", "<"].into_iter().cycle();
        println!(
            "step in it       {:.2?}",
            median(RUNS, || response(&mut board, steps.next().unwrap()))
        );
    }

    /// Five labelled moves in each position, six deep, which makes 19,530.
    fn variations(depth: u8) -> String {
        if depth > 6 {
            return String::new();
        }
        let side = if depth % 2 == 1 { 'W' } else { 'B' };
        let row = char::from(b'a' + depth);
        let deeper = variations(depth + 1);
        "acegi".chars().map(|column| format!("(;{side}[{column}{row}]LB[oo:A]{deeper})")).collect()
    }

    fn first_frame() -> Duration {
        let mut game = Terminal::start(&[], Setup::default());
        game.expect("quit").started.elapsed()
    }

    fn report_responses(game: &mut Terminal) {
        let mut arrows = ["h", "l"].into_iter().cycle();
        let cursor = median(RUNS, || response(game, arrows.next().unwrap()));
        println!("cursor to screen {cursor:.2?}");
        let mark = median(RUNS, || {
            let time = response(game, "4");
            response(game, "n");
            time
        });
        println!("mark to screen   {mark:.2?}");
    }

    fn report_idleness(game: &mut Terminal) {
        let switches_before = context_switches(game);
        let written_before = game.output.len();
        game.read(IDLE);
        let switches = context_switches(game) - switches_before;
        let written = game.output.len() - written_before;
        println!("idle for {IDLE:?}      {switches} wake-ups, {written} bytes");
    }

    fn report_memory(game: &Terminal) {
        const KIB_PER_MIB: f64 = 1024.0;
        let status = format!("/proc/{}/status", game.pid());
        let mib = |name| status_total(&status, name) as f64 / KIB_PER_MIB;
        println!("peak resident    {:.2} MiB", mib("VmHWM"));
        println!("not from disk    {:.2} MiB", mib("RssAnon"));
    }

    /// Prints how long the animation of a win takes, and how much it writes.
    fn report_winning_move(size: (u16, u16)) {
        let setup = Setup { size, env: &[("COLORTERM", "truecolor")], ..Setup::default() };
        let mut game = Terminal::start(&["--two-player"], setup);
        for key in ["0", "3", "1", "4"] {
            response(game.expect("quit"), key);
        }
        let written_before = game.output.len();
        let start = Instant::now();
        game.send("2");
        let mut length = Duration::ZERO;
        while game.read(Duration::from_millis(200)) {
            length = start.elapsed();
        }
        let written = game.output.len() - written_before;
        println!("winning move     {length:.0?}, {written} bytes at {size:?}");
    }

    /// The time from the host's key to the frame on the guest's screen.
    fn across_loopback() -> Duration {
        let mut host =
            Terminal::start(&["host", "--bind", "127.0.0.1", "--port", "0"], Setup::default());
        let mut guest = Terminal::start(&["join", &host.invitation()], Setup::default());
        guest.expect("their move");
        median(RUNS, || {
            host.read_until_quiet(QUIET);
            guest.read_until_quiet(QUIET);
            let start = Instant::now();
            host.send("4");
            guest.expect_mark(4);
            let time = start.elapsed();
            host.send("u");
            guest.expect("take back").send("y");
            time
        })
    }

    /// The time from sending a key to having read and parsed the frame that answers it.
    fn response(game: &mut Terminal, key: &str) -> Duration {
        let start = Instant::now();
        assert!(game.send(key).read(IDLE));
        let time = start.elapsed();
        game.read_until_quiet(QUIET);
        time
    }

    fn context_switches(game: &Terminal) -> u64 {
        let threads = fs::read_dir(format!("/proc/{}/task", game.pid())).unwrap();
        let status = |thread: fs::DirEntry| format!("{}/status", thread.path().display());
        threads.map(|thread| status_total(&status(thread.unwrap()), "ctxt_switches")).sum()
    }

    /// The sum of the figures in a status file whose names contain `name`.
    fn status_total(path: &str, name: &str) -> u64 {
        let status = fs::read_to_string(path).unwrap();
        let lines = status.lines().filter(|line| line.contains(name));
        lines.filter_map(|line| line.split_whitespace().nth(1)?.parse::<u64>().ok()).sum()
    }
}
