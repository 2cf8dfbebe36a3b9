//! Where line mode's keys come from.

use std::io::{self, IsTerminal, StdinLock};

use crate::app::Key;
use crate::decode::{BYTE_ORDER_MARK, Chars};
use crate::tty::{Ending, Event, Mode, Tty};

pub enum Keys {
    Terminal(Tty),
    Stream(Chars<StdinLock<'static>>),
}

pub enum Next {
    Key(Key),
    /// The input has ended.
    Exhausted,
    End(Ending),
}

impl Keys {
    pub fn open() -> io::Result<Self> {
        Ok(if io::stdin().is_terminal() {
            Self::Terminal(Tty::take(Mode::Line)?)
        } else {
            Self::Stream(Chars::new(io::stdin().lock()))
        })
    }

    /// The next key that is not white space.
    pub fn next(&mut self) -> io::Result<Next> {
        loop {
            let key = match self {
                Self::Terminal(tty) => match tty.next(None)? {
                    Some(Event::Key(key)) => key,
                    Some(Event::End(ending)) => return Ok(Next::End(ending)),
                    Some(Event::Click { .. } | Event::Repaint | Event::Wake) | None => continue,
                },
                Self::Stream(chars) => {
                    chars.next().transpose()?.map_or(Key::EndOfInput, Key::typed)
                }
            };
            match key {
                Key::EndOfInput => return Ok(Next::Exhausted),
                Key::Enter | Key::Char(BYTE_ORDER_MARK) => {}
                Key::Char(blank) if blank.is_whitespace() => {}
                key => return Ok(Next::Key(key)),
            }
        }
    }
}
