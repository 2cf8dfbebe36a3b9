//! Remakes the pictures in `assets/pictures` from the real program:
//!
//! ```text
//! cargo test --release --test pictures
//! ```

#[cfg(unix)]
mod scenes;
#[cfg(unix)]
mod shapes;
#[path = "../support/mod.rs"]
mod support;
#[cfg(unix)]
mod svg;

#[cfg(unix)]
fn main() {
    save("game", &scenes::film_of_a_game());
    for still in scenes::STILLS {
        save(still.name, &still.picture());
    }
}

#[cfg(unix)]
fn save(name: &str, picture: &str) {
    let path = format!("{}/assets/pictures/{name}.svg", env!("CARGO_MANIFEST_DIR"));
    std::fs::write(&path, picture).unwrap();
    println!("wrote {path}");
}

#[cfg(not(unix))]
fn main() {
    println!("The pictures need a Unix pseudo-terminal.");
}
