//! The `sanmoku` program.

use std::process::ExitCode;

fn main() -> ExitCode {
    sanmoku::run()
}
