//! The Gomocup protocol, through which gomoku boards and tournament managers drive an engine.
//!
//! [`command`] reads a line, [`handler`] answers it, and [`limits`] shares out time and memory.

mod command;
mod handler;
mod limits;
#[cfg(test)]
mod tests;

use std::io::{self, BufRead, Write};

use self::command::{Command, CommandError};
use self::handler::Handler;
use crate::decode::{Lines, TooLong};

/// Room for `INFO folder` with a long path.
const LONGEST_LINE: usize = 4096;

/// Answers a manager until `END` or the end of the input.
pub fn run(input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let mut handler = Handler::default();
    for line in Lines::new(input, LONGEST_LINE) {
        let line = line?;
        let line = line.as_deref().map(str::trim).map_err(|TooLong| CommandError::TooLong);
        if line.and_then(str::parse) == Ok(Command::End) {
            break;
        }
        if line != Ok("")
            && let Some(reply) = handler.handle_line(line)
        {
            writeln!(output, "{reply}")?;
            output.flush()?;
        }
    }
    Ok(())
}
