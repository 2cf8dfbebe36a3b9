//! A terminal whose keys count without Enter.
//!
//! The run may go on to a screen that wants whole lines. The terminal no longer gathers and echoes
//! those, so that is done here.

use std::io::{self, Write};
use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Instant;

use super::piece::{Piece, Reading};
use crate::app::Key;
use crate::tty::{Event, Exit, Mode, Tty};

/// No answer or label is near this many characters long.
const LONGEST_LINE: usize = 200;
const RUB_OUT: &str = "\x08 \x08";

pub struct Keyboard {
    tty: Tty,
    /// What has been typed of a line.
    line: String,
}

impl Keyboard {
    pub fn take() -> io::Result<Self> {
        Ok(Self { tty: Tty::take(Mode::Line)?, line: String::new() })
    }

    pub fn waker(&self) -> impl Fn() + Send + Sync + use<> {
        self.tty.waker()
    }

    /// Sleeps until something happens, and returns the piece of input that it completes, if any.
    pub fn wait(
        &mut self,
        reading: Reading,
        deadline: Option<Instant>,
    ) -> io::Result<ControlFlow<Exit, Option<Piece>>> {
        let piece = match self.tty.next(deadline)? {
            Some(Event::End(exit)) => return Ok(Break(exit)),
            Some(Event::Key(Key::EndOfInput)) => Some(Piece::End),
            Some(Event::Key(key)) if reading == Reading::Keys => Some(Piece::Key(key)),
            Some(Event::Key(key)) => self.edit_line(key)?,
            _ => None,
        };
        Ok(Continue(piece))
    }

    fn edit_line(&mut self, key: Key) -> io::Result<Option<Piece>> {
        match key {
            Key::Interrupt => return Ok(Some(Piece::Key(key))),
            Key::Enter => {
                echo("\n")?;
                return Ok(Some(Piece::Line(std::mem::take(&mut self.line))));
            }
            Key::Char(typed) if is_plain(typed) && self.line.len() < LONGEST_LINE => {
                self.line.push(typed);
                echo(&typed.to_string())?;
            }
            Key::Backspace if !self.line.is_empty() => {
                self.line.pop();
                echo(RUB_OUT)?;
            }
            _ => {}
        }
        Ok(None)
    }
}

/// Every label and answer is in ASCII, each of whose characters is rubbed out in one column.
fn is_plain(character: char) -> bool {
    character.is_ascii_graphic() || character == ' '
}

fn echo(text: &str) -> io::Result<()> {
    let mut out = io::stdout();
    out.write_all(text.as_bytes())?;
    out.flush()
}
