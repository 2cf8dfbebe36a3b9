//! Where line mode's input comes from.

use std::collections::VecDeque;
use std::io::{self, IsTerminal, StdinLock};

use crate::app::{Action, Command, Key};
use crate::boards::Rules;
use crate::boards::rules::Labels;
use crate::decode::{BYTE_ORDER_MARK, Chars, Lines, narrow};
use crate::settings::Naming;
use crate::tty::{Event, Exit, Mode, Tty};

const LONGEST_LINE: usize = 4096;

pub enum Source {
    /// Keys without Enter.
    Terminal(Tty),
    Stream(Chars<StdinLock<'static>>),
    /// For boards whose cells have labels of several characters.
    Words {
        lines: Lines<Chars<StdinLock<'static>>>,
        waiting: VecDeque<String>,
    },
}

#[derive(Clone, Debug)]
pub enum Input {
    Key(Key),
    Label(String),
}

impl Input {
    pub fn action(&self, naming: Naming) -> Action {
        match self {
            Self::Key(key) => Action::Key(*key),
            Self::Label(label) => {
                Action::Command(naming.spot(label).map_or(Command::PlaceNowhere, Command::Place))
            }
        }
    }
}

pub enum Next {
    Input(Input),
    /// The input has ended.
    Exhausted,
    End(Exit),
}

impl Source {
    pub fn open(by_keys: bool) -> io::Result<Self> {
        Ok(match by_keys {
            true if io::stdin().is_terminal() => Self::Terminal(Tty::take(Mode::Line)?),
            true => Self::Stream(Chars::new(io::stdin().lock())),
            false => Self::Words {
                lines: Lines::new(io::stdin().lock(), LONGEST_LINE),
                waiting: VecDeque::new(),
            },
        })
    }

    pub fn for_board(rules: Rules) -> io::Result<Self> {
        Self::open(rules.labels() == Labels::Digit)
    }

    /// The next thing that is not white space.
    pub fn next(&mut self) -> io::Result<Next> {
        loop {
            let key = match self {
                Self::Terminal(tty) => match tty.next(None)? {
                    Some(Event::Key(key)) => key,
                    Some(Event::End(ending)) => return Ok(Next::End(ending)),
                    _ => continue,
                },
                Self::Stream(chars) => {
                    chars.next().transpose()?.map_or(Key::EndOfInput, Key::typed)
                }
                Self::Words { lines, waiting } => match waiting.pop_front() {
                    Some(word) => match word.parse() {
                        Ok(character) => Key::Char(character),
                        Err(_) => return Ok(Next::Input(Input::Label(word))),
                    },
                    None => match lines.next().transpose()? {
                        Some(Ok(line)) => {
                            waiting.extend(
                                line.split_whitespace()
                                    .map(|word| word.chars().map(narrow).collect()),
                            );
                            continue;
                        }
                        Some(Err(_)) => Key::Other,
                        None => Key::EndOfInput,
                    },
                },
            };
            match key {
                Key::EndOfInput => return Ok(Next::Exhausted),
                Key::Enter | Key::Tab | Key::Char(BYTE_ORDER_MARK) => {}
                Key::Char(blank) if blank.is_whitespace() => {}
                key => return Ok(Next::Input(Input::Key(key))),
            }
        }
    }
}
