//! Standard input as a stream. A thread reads it, so that a friend can be heard meanwhile.

use std::io;
use std::sync::mpsc::{self, Receiver, SyncSender, TryRecvError};
use std::thread;
use std::time::Instant;

use super::piece::{Piece, Reading};
use crate::app::Key;
use crate::decode::{Chars, Lines};

const LONGEST_LINE_OF_WORDS: usize = 4096;
const LONGEST_ANSWER: usize = 1024;
/// A script that is longer than this waits in its pipe, and not in our memory.
const QUEUE_LENGTH: usize = 16;

pub struct Stream {
    reading: Reading,
    /// The thread starts when input is first wanted, so that a run that needs none takes none.
    pieces: Option<Receiver<io::Result<Piece>>>,
    wake: SyncSender<()>,
    woken: Receiver<()>,
}

impl Stream {
    pub fn new(reading: Reading) -> Self {
        let (wake, woken) = mpsc::sync_channel(1);
        Self { reading, pieces: None, wake, woken }
    }

    /// A way for another thread to end [`Self::wait`]. If the queue is full, that has been done.
    pub fn waker(&self) -> impl Fn() + Send + Sync + use<> {
        let wake = self.wake.clone();
        move || {
            let _ = wake.try_send(());
        }
    }

    /// The next piece, if it has arrived.
    pub fn next(&mut self) -> io::Result<Option<Piece>> {
        let wake = self.waker();
        let pieces = self.pieces.get_or_insert_with(|| start_reading(self.reading, wake));
        match pieces.try_recv() {
            Ok(piece) => piece.map(Some),
            Err(TryRecvError::Empty) => Ok(None),
            Err(TryRecvError::Disconnected) => Ok(Some(Piece::End)),
        }
    }

    /// Sleeps until a piece arrives, another thread has news, or the deadline comes.
    pub fn wait(&self, deadline: Option<Instant>) {
        match deadline {
            Some(due) => {
                self.woken.recv_timeout(due.saturating_duration_since(Instant::now())).ok()
            }
            None => self.woken.recv().ok(),
        };
    }
}

fn start_reading(
    reading: Reading,
    wake: impl Fn() + Send + 'static,
) -> Receiver<io::Result<Piece>> {
    let (sender, pieces) = mpsc::sync_channel(QUEUE_LENGTH);
    thread::spawn(move || {
        for piece in read(reading).chain([Ok(Piece::End)]) {
            if sender.send(piece).is_err() {
                return;
            }
            wake();
        }
    });
    pieces
}

fn read(reading: Reading) -> Box<dyn Iterator<Item = io::Result<Piece>>> {
    let input = io::stdin().lock();
    let longest = match reading {
        Reading::Keys => {
            return Box::new(Chars::new(input).map(|typed| Ok(Piece::Key(Key::typed(typed?)))));
        }
        Reading::Words | Reading::Text => LONGEST_LINE_OF_WORDS,
        Reading::Lines => LONGEST_ANSWER,
    };
    Box::new(
        Lines::new(input, longest).map(|line| Ok(line?.map_or(Piece::LineTooLong, Piece::Line))),
    )
}
