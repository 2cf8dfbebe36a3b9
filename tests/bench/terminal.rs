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

    pub fn report() {
        let first_frame = median(RUNS, || {
            let mut game = Terminal::start(&[], Setup::default());
            game.expect("quit").started.elapsed()
        });
        println!("first frame      {first_frame:.2?}");

        let mut game = Terminal::game(&["--level", "master", "--delay", "0"]);
        let mut arrows = ["h", "l"].into_iter().cycle();
        println!(
            "cursor to screen {:.2?}",
            median(RUNS, || response(&mut game, arrows.next().unwrap()))
        );
        let mark = median(RUNS, || {
            let time = response(&mut game, "4");
            response(&mut game, "n");
            time
        });
        println!("mark to screen   {mark:.2?}");

        let (switches, written) = (context_switches(&game), game.output.len());
        game.read(IDLE);
        let (switches, written) = (context_switches(&game) - switches, game.output.len() - written);
        println!("idle for {IDLE:?}      {switches} wake-ups, {written} bytes");
        let peak = status_total(&format!("/proc/{}/status", game.pid()), "VmHWM");
        println!("peak resident    {:.2} MiB", peak as f64 / 1024.0);
        let own = status_total(&format!("/proc/{}/status", game.pid()), "RssAnon");
        println!("not from disk    {:.2} MiB", own as f64 / 1024.0);

        println!("move to a friend {:.2?}", across_loopback());

        for size in [(80, 24), (200, 60)] {
            let setup = Setup { size, env: &[("COLORTERM", "truecolor")], ..Setup::default() };
            let mut game = Terminal::start(&["--two-player"], setup);
            for key in ["0", "3", "1", "4"] {
                response(game.expect("quit"), key);
            }
            let (start, written) = (Instant::now(), game.send("2").output.len());
            let mut length = Duration::ZERO;
            while game.read(Duration::from_millis(200)) {
                length = start.elapsed();
            }
            println!(
                "winning move     {length:.0?}, {} bytes at {size:?}",
                game.output.len() - written
            );
        }
    }

    /// From the host's key to the frame on the guest's screen.
    fn across_loopback() -> Duration {
        let mut host =
            Terminal::start(&["host", "--bind", "127.0.0.1", "--port", "0"], Setup::default());
        let mut guest = Terminal::start(&["join", &host.invitation()], Setup::default());
        guest.expect("their move");
        median(RUNS, || {
            while host.read(Duration::from_millis(20)) | guest.read(Duration::from_millis(20)) {}
            let start = Instant::now();
            host.send("4");
            guest.expect_mark(4);
            let time = start.elapsed();
            host.send("u");
            guest.expect("take back").send("y");
            time
        })
    }

    /// From sending a key to having read and parsed the frame that answers it.
    fn response(game: &mut Terminal, key: &str) -> Duration {
        let start = Instant::now();
        assert!(game.send(key).read(IDLE));
        let time = start.elapsed();
        while game.read(Duration::from_millis(50)) {}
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
