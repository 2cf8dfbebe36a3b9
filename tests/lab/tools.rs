//! Runs the tools in `src/lab`: `cargo run --release --features lab --example lab -- --help`.

fn main() {
    sanmoku::run_lab();
}
