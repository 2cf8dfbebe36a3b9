//! The Gomocup protocol, through which gomoku boards and tournament managers drive an engine.
//!
//! [`input`] listens on a thread of its own, [`command`] reads a line, and [`handler`] answers it.
//! [`engine`] does the thinking, within the time and memory that [`limits`] shares out.

mod command;
mod engine;
mod handler;
mod input;
mod limits;
mod reply;
#[cfg(test)]
mod tests;

use std::io::{self, Read, Write};

use self::handler::Handler;
use self::input::Input;
use self::reply::Reply;
use crate::boards::Threads;

/// Answers a manager until `END` or the end of the input. It thinks on so many `threads`, until the
/// manager names another number.
pub fn run(
    input: impl Read + Send + 'static,
    mut output: impl Write,
    threads: Threads,
) -> io::Result<()> {
    let mut input = Input::listen(input);
    let mut handler = Handler::new(threads);
    while let Some(line) = input.next()? {
        // A search reports as it goes, so a failure to write is kept until it is over.
        let mut written = Ok(());
        let mut say = |reply| {
            if written.is_ok() && !input.is_abandoned() {
                written = send(&mut output, &reply);
            }
        };
        handler.handle_line(line, &input, &mut say);
        written?;
    }
    Ok(())
}

fn send(output: &mut impl Write, reply: &Reply) -> io::Result<()> {
    writeln!(output, "{reply}")?;
    output.flush()
}
