//! The queue of inputs, whichever source they come from.

use std::collections::VecDeque;
use std::io::{self, IsTerminal};
use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Instant;

use super::keyboard::Keyboard;
use super::piece::{Input, Piece, Reading};
use super::stream::Stream;
use crate::app::Key;
use crate::tty::Exit;

pub struct Reader {
    source: Source,
    waiting: VecDeque<Input>,
    is_script: bool,
    has_source_ended: bool,
}

enum Source {
    Keyboard(Keyboard),
    Stream(Stream),
}

impl Reader {
    /// The first screen's way of reading decides whether a terminal is taken over.
    pub fn open(reading: Reading) -> io::Result<Self> {
        let is_script = !io::stdin().is_terminal();
        let source = if reading == Reading::Keys && !is_script {
            Source::Keyboard(Keyboard::take()?)
        } else {
            Source::Stream(Stream::new(reading))
        };
        Ok(Self { source, waiting: VecDeque::new(), is_script, has_source_ended: false })
    }

    /// Whether the input comes from a pipe or a file.
    pub fn is_script(&self) -> bool {
        self.is_script
    }

    pub fn has_ended(&self) -> bool {
        self.has_source_ended && self.waiting.is_empty()
    }

    /// Whether Ctrl-C has been pressed, and waits to be read.
    pub fn is_interrupted(&self) -> bool {
        self.waiting.contains(&Input::Key(Key::Interrupt))
    }

    /// A way for another thread to end [`Self::wait`].
    pub fn waker(&self) -> Box<dyn Fn() + Send + Sync> {
        match &self.source {
            Source::Keyboard(keyboard) => Box::new(keyboard.waker()),
            Source::Stream(stream) => Box::new(stream.waker()),
        }
    }

    /// The next input, if it has arrived and is wanted. This never waits.
    pub fn next_if(
        &mut self,
        reading: Reading,
        is_wanted: impl FnOnce(&Input) -> bool,
    ) -> io::Result<Option<Input>> {
        while self.waiting.is_empty()
            && !self.has_source_ended
            && let Source::Stream(stream) = &mut self.source
            && let Some(piece) = stream.next()?
        {
            self.queue(piece, reading);
        }
        let Some(input) = self.waiting.pop_front_if(|input| is_wanted(input)) else {
            return Ok(None);
        };
        // A word is divided only now, since a guest does not know the board when it first reads.
        for part in input.divided(reading).into_iter().rev() {
            self.waiting.push_front(part);
        }
        Ok(self.waiting.pop_front())
    }

    /// Sleeps until there may be input, another thread has news, or the deadline comes. It breaks
    /// if the terminal has gone or a signal has come.
    pub fn wait(
        &mut self,
        reading: Reading,
        deadline: Option<Instant>,
    ) -> io::Result<ControlFlow<Exit>> {
        match &mut self.source {
            Source::Stream(stream) => stream.wait(deadline),
            Source::Keyboard(keyboard) => match keyboard.wait(reading, deadline)? {
                Break(exit) => return Ok(Break(exit)),
                Continue(Some(piece)) => self.queue(piece, reading),
                Continue(None) => {}
            },
        }
        Ok(Continue(()))
    }

    fn queue(&mut self, piece: Piece, reading: Reading) {
        if let Piece::End = piece {
            self.has_source_ended = true;
        }
        self.waiting.extend(piece.inputs(reading));
    }
}
