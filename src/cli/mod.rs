//! Arguments in, exit status out.

mod args;
mod environment;
mod play;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

use crate::text;

/// Runs the program with the process's own arguments.
pub fn run() -> ExitCode {
    match play::run(&args::Args::parse().play) {
        Ok(ending) => ending.conclude(),
        // The reader has seen enough, as with `sanmoku | head`.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            // Not `eprintln!`, which panics if the terminal has gone.
            let _ = writeln!(io::stderr(), "sanmoku: {}", text::printable(&error.to_string()));
            ExitCode::FAILURE
        }
    }
}
