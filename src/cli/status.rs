//! The exit status.

use std::process::ExitCode;

use crate::tty::Exit;

/// What a shell reports for a program that Ctrl-C has ended.
const INTERRUPTED: u8 = 130;

/// How a command ended, which decides the exit status.
pub enum Status {
    Success,
    /// The cause has been printed.
    Failure,
    /// Ctrl-C stopped it, and it has printed what it had.
    Interrupted,
    /// A game was played, and ended in this way.
    Finished(Exit),
}

impl Status {
    /// Call this last, since it does not return if a signal has ended a game.
    pub fn conclude(self) -> ExitCode {
        match self {
            Self::Success => ExitCode::SUCCESS,
            Self::Failure => ExitCode::FAILURE,
            Self::Interrupted => ExitCode::from(INTERRUPTED),
            Self::Finished(exit) => exit.conclude(),
        }
    }
}
