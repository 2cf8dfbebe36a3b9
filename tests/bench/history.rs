//! Whether a long history slows anything down.

#[path = "../support/mod.rs"]
mod support;

#[cfg(unix)]
fn main() {
    use std::fs;
    use std::time::Instant;

    use support::median;
    use support::pty::{Setup, Terminal};

    const SAMPLE: &str = include_str!("../samples/version-1/history/000001.jsonl");
    const VOLUMES: usize = 200;
    const GAMES_PER_VOLUME: usize = 500;

    let (empty, full) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let folder = full.path().join(".local/share/sanmoku/history");
    fs::create_dir_all(&folder).unwrap();
    let game = SAMPLE.lines().next().unwrap();
    let mut games =
        (0u64..).map(|id| game.replace("00000000000000a1", &format!("{id:016x}")) + "\n");
    for volume in 1..=VOLUMES {
        let lines: String = games.by_ref().take(GAMES_PER_VOLUME).collect();
        fs::write(folder.join(format!("{volume:06}.jsonl")), lines).unwrap();
    }

    for home in [empty.path(), full.path()] {
        let games = support::run_in(home, &["stats", "--json"], "").json()["games"].clone();
        let first_frame = median(101, || {
            Terminal::start(&[], Setup { home: Some(home), ..Setup::default() })
                .expect("quit")
                .started
                .elapsed()
        });
        let stats = median(11, || {
            let start = Instant::now();
            support::run_in(home, &["stats"], "");
            start.elapsed()
        });
        println!("{games} games: first frame {first_frame:.2?}, stats {stats:.2?}");
    }
}

#[cfg(not(unix))]
fn main() {
    println!("This benchmark needs a Unix pseudo-terminal.");
}
