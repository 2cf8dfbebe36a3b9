//! Remakes the pictures in `assets/pictures` from the real program:
//!
//! ```text
//! cargo test --release --test pictures
//! ```

#[path = "../support/mod.rs"]
mod support;
mod svg;

#[cfg(unix)]
fn main() {
    use std::time::{Duration, Instant};

    use support::pty::{Setup, Terminal};

    /// How long a viewer gets to follow each key of the film, and to look at its end.
    const BEAT: Duration = Duration::from_millis(1100);
    const ENDING: Duration = Duration::from_millis(2500);
    /// A file's name, the window, the arguments, and the keys to press.
    const STILLS: &[(&str, (u16, u16), &str, &str)] = &[
        ("review", (80, 24), "--level naive", "836et"),
        ("lesson", (80, 24), "learn opposite-corners", "2llll"),
        ("gomoku", (120, 38), "--board gomoku --seed 1 --level hard", "\rt\rt\rt\rt\rt\rt\rt\rl"),
        (
            "ultimate",
            (80, 24),
            "--board ultimate --seed 2",
            "44t\rt\rt\rt\rt\rt\rt\rt\rt\rt\rt\rt\r",
        ),
        ("menu", (80, 24), "", "\x1bkkk"),
        ("crown", (80, 24), "crown --tutorial --delay 0", "\rp\rf\r\r\rb"),
    ];

    let start = |size, arguments: &str| {
        let arguments: Vec<&str> = arguments.split_whitespace().collect();
        let setup = Setup { size, env: &[("COLORTERM", "truecolor")], ..Setup::default() };
        let mut game = Terminal::start(&arguments, setup);
        game.expect("quit");
        game
    };
    let save = |name: &str, picture: String| {
        let path = format!("{}/assets/pictures/{name}.svg", env!("CARGO_MANIFEST_DIR"));
        std::fs::write(&path, picture).unwrap();
        println!("wrote {path}");
    };

    let mut game = start((80, 24), "--seed 11 --delay 500");
    let (began, mut frames) = (Instant::now(), vec![(Duration::ZERO, game.screen().clone())]);
    for key in ["", "0", "8", "t", "\r", "t", "\r"] {
        let next_key = Instant::now() + BEAT;
        game.send(key);
        while let Some(wait) = next_key.checked_duration_since(Instant::now()) {
            if game.read(wait) {
                while game.read(Duration::from_millis(2)) {}
                frames.push((began.elapsed(), game.screen().clone()));
            }
        }
    }
    game.expect("won by user.");
    save("game", svg::film(&frames, began.elapsed() + ENDING));

    for (name, size, arguments, keys) in STILLS {
        let mut game = start(*size, arguments);
        for key in keys.chars() {
            game.send(key.to_string());
            while game.read(Duration::from_millis(400)) || game.text().contains("thinking") {}
        }
        save(name, svg::film(&[(Duration::ZERO, game.screen().clone())], ENDING));
    }
}

#[cfg(not(unix))]
fn main() {
    println!("The pictures need a Unix pseudo-terminal.");
}
