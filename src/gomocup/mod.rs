//! The Gomocup protocol, through which gomoku boards and tournament managers drive an engine.
//!
//! [`input`] listens on a thread of its own, [`command`] reads a line, [`handler`] answers it, and
//! [`limits`] shares out time and memory.

mod command;
mod handler;
mod input;
mod limits;
mod reply;
#[cfg(test)]
mod tests;

use std::io::{self, Read, Write};

use self::handler::Handler;
use self::input::Input;

/// Answers a manager until `END` or the end of the input.
pub fn run(input: impl Read + Send + 'static, mut output: impl Write) -> io::Result<()> {
    let (mut input, mut handler) = (Input::listen(input), Handler::default());
    while let Some(line) = input.next()? {
        let mut written = Ok(());
        handler.handle_line(line.as_deref().map_err(|&error| error), &input, &mut |reply| {
            if written.is_ok() && !input.is_abandoned() {
                written = writeln!(output, "{reply}").and_then(|()| output.flush());
            }
        });
        written?;
    }
    Ok(())
}
