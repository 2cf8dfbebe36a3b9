//! Whether a long history slows anything down.

#[path = "../support/mod.rs"]
mod support;

#[cfg(unix)]
fn main() {
    let empty = tempfile::tempdir().unwrap();
    let full = tempfile::tempdir().unwrap();
    unix::write_long_history(full.path());
    unix::measure(empty.path());
    unix::measure(full.path());
}

#[cfg(unix)]
mod unix {
    use std::fs;
    use std::path::Path;
    use std::time::{Duration, Instant};

    use crate::support::pty::{Setup, Terminal};
    use crate::support::{median, run_in};

    const SAMPLE: &str = include_str!("../samples/version-1/history/000001.jsonl");
    /// The id and the origin of the sample's first game.
    const SAMPLE_ID: &str = "00000000000000a1";
    const VOLUMES: usize = 200;
    const GAMES_PER_VOLUME: usize = 500;

    /// Fills the history with copies of one game, each under an id of its own.
    pub fn write_long_history(home: &Path) {
        let folder = home.join(".local/share/sanmoku/history");
        fs::create_dir_all(&folder).unwrap();
        let game = SAMPLE.lines().next().unwrap();
        let mut games = (0u64..).map(|id| game.replace(SAMPLE_ID, &format!("{id:016x}")) + "\n");
        for volume in 1..=VOLUMES {
            let lines: String = games.by_ref().take(GAMES_PER_VOLUME).collect();
            fs::write(folder.join(format!("{volume:06}.jsonl")), lines).unwrap();
        }
    }

    pub fn measure(home: &Path) {
        let games = run_in(home, &["stats", "--json"], "").json()["games"].clone();
        let first_frame = median(101, || time_to_first_frame(home, &[]));
        let at_auto = median(101, || time_to_first_frame(home, &["--level", "auto"]));
        let stats = median(11, || time_for_stats(home));
        println!(
            "{games} games: first frame {first_frame:.2?}, at auto {at_auto:.2?}, stats {stats:.2?}"
        );
    }

    fn time_to_first_frame(home: &Path, arguments: &[&str]) -> Duration {
        let mut game = Terminal::start(arguments, Setup { home: Some(home), ..Setup::default() });
        game.expect("quit");
        game.started.elapsed()
    }

    fn time_for_stats(home: &Path) -> Duration {
        let start = Instant::now();
        run_in(home, &["stats"], "");
        start.elapsed()
    }
}

#[cfg(not(unix))]
fn main() {
    println!("This benchmark needs a Unix pseudo-terminal.");
}
