//! Printing that the commands share: JSON and errors.

use std::io::{self, Write};

use clap::error::ErrorKind;

use super::status::Status;
use crate::text;

pub fn print_json(value: &impl serde::Serialize) -> io::Result<Status> {
    writeln!(io::stdout(), "{}", serde_json::to_string(value)?)?;
    Ok(Status::Success)
}

/// Exits as clap does, for a fault in the arguments that clap cannot see.
pub fn usage_error(message: &str) -> ! {
    clap::Error::raw(ErrorKind::InvalidValue, text::printable(message) + "\n").exit()
}

/// This avoids `eprintln!`, which panics if the terminal has gone.
pub fn print_error(message: &str) -> io::Result<()> {
    writeln!(io::stderr(), "sanmoku: {}", text::printable(message))
}

/// Whether the reader of the output has seen enough and gone, as with `sanmoku | head`.
pub fn has_lost_its_reader(error: &io::Error) -> bool {
    // The standard library gives this error of Windows no kind.
    const ERROR_PIPE_NOT_CONNECTED: i32 = 233;
    let is_disconnected = cfg!(windows) && error.raw_os_error() == Some(ERROR_PIPE_NOT_CONNECTED);
    is_disconnected || error.kind() == io::ErrorKind::BrokenPipe
}
