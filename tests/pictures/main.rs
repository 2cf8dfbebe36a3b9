//! Remakes the pictures in `assets/pictures` from the real program:
//!
//! ```text
//! cargo test --test pictures
//! ```

#[path = "../support/mod.rs"]
mod support;
mod svg;

#[cfg(unix)]
fn main() {
    use std::time::Duration;

    use support::pty::{Setup, Terminal};

    /// A file's name, the arguments, and the keys to press.
    const SCENES: &[(&str, &str, &str)] = &[
        ("game", "--level naive", "048"),
        ("coach", "--level naive", "48t"),
        ("ultimate", "--board ultimate --seed 2", "440128357h"),
        ("crown", "crown --tutorial --delay 0", "\rp\rf\r\r\rpjjjjj"),
    ];

    for (name, arguments, keys) in SCENES {
        let arguments: Vec<&str> = arguments.split_whitespace().collect();
        let mut game = Terminal::start(&arguments, Setup::default());
        game.expect("sanmoku");
        for key in keys.chars() {
            game.send(key.to_string());
            while game.read(Duration::from_millis(600)) {}
        }
        let path = format!("{}/assets/pictures/{name}.svg", env!("CARGO_MANIFEST_DIR"));
        std::fs::write(&path, svg::of(game.screen())).unwrap();
        println!("wrote {path}");
    }
}

#[cfg(not(unix))]
fn main() {
    println!("The pictures need a Unix pseudo-terminal.");
}
