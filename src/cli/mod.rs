//! The command line: arguments come in, and an exit status goes out.
//!
//! `args` defines what may be typed, and `dispatch` hands each command to the file named after it.
//! Every command that plays a game ends in `play`.

mod analyze;
mod args;
mod board_flags;
mod colours;
mod completions;
mod crown;
mod dispatch;
mod environment;
mod flags;
mod friends;
mod launch;
mod learn;
mod locale;
mod manual;
mod output;
mod play;
mod positions;
mod preferences;
mod progress;
mod records;
mod request;
mod review;
mod shift_jis;
mod solve;
mod stats;
mod status;

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::ExitCode;

use args::Args;
use clap::Parser;
use output::print_error;

use crate::text;

/// Runs the program with the process's own arguments.
pub fn run() -> ExitCode {
    match dispatch::run(&arguments()) {
        Ok(status) => status.conclude(),
        Err(error) if output::has_lost_its_reader(&error) => ExitCode::SUCCESS,
        Err(error) => {
            let _ = print_error(&error.to_string());
            ExitCode::FAILURE
        }
    }
}

fn arguments() -> Args {
    let mut arguments: Vec<OsString> = std::env::args_os().map(without_escape_codes).collect();
    match &arguments[..] {
        [program] if is_named_as_engine(program) => arguments.push("engine".into()),
        [_, flag] if flag == "--help" || flag == "-h" => {
            // This prints the help, and exits.
            Args::brief().get_matches_from(&arguments);
        }
        _ => {}
    }
    Args::parse_from(arguments)
}

/// clap quotes a bad argument as it came, and on a terminal lets its escape codes through.
fn without_escape_codes(argument: OsString) -> OsString {
    let steers_terminal = |character: char| character.is_control() && !character.is_whitespace();
    let words = argument.to_string_lossy();
    if words.contains(steers_terminal) { text::printable(&words).into() } else { argument }
}

/// Tournament managers know an engine by the start of its name, and pass no arguments.
fn is_named_as_engine(program: &OsStr) -> bool {
    let name = Path::new(program).file_name().unwrap_or_default();
    name.to_string_lossy().to_lowercase().starts_with("pbrain-")
}
