//! Turns a terminal's bytes into messages, however a bad connection splits, delays or loses them.
//!
//! Three rules keep the keyboard alive:
//!
//! - Ctrl-C is passed on at once, even in the middle of a sequence or a paste.
//! - A silence breaks off an unfinished sequence or paste, so that keys work again.
//! - What follows such a silence is held for a moment, since it may be the missing rest, which
//!   must not act as keys.

use std::mem;
use std::time::Duration;

use super::sequence::{self, ESC, Extent};
use crate::app::Key;
use crate::tty::event::{Event, Message};

const CTRL_C: u8 = 0x03;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";

/// How long Esc is held back, in case it begins a sequence.
const ESC_WAIT: Duration = Duration::from_millis(50);
/// How long a paste, or a sequence that has surely begun, may pause.
const SEQUENCE_WAIT: Duration = Duration::from_millis(500);
/// How long the input that follows a silence is held, to see what it is.
const DOUBT_WAIT: Duration = Duration::from_millis(100);

/// Nobody types more bytes than this without a pause of [`DOUBT_WAIT`].
const MOST_TYPED: usize = 16;
/// A paste is cut to this many characters, which is more than any game's code has.
const LONGEST_PASTE: usize = 2000;

#[derive(Debug, Default)]
pub struct Decoder {
    /// The bytes of an unfinished sequence.
    sequence: Vec<u8>,
    /// Whether a silence has come within that sequence, which makes it too old to act on.
    is_stale: bool,
    /// During a paste, how many characters it has had.
    pasted: Option<usize>,
    /// After a silence has broken off the sequence or the paste, the bytes that have come since.
    doubtful: Option<Vec<u8>>,
    messages: Vec<Message>,
}

/// What the bytes after a silence are.
enum Sequel {
    /// They belong to what was broken off.
    Rest,
    Typed,
    Unclear,
}

impl Decoder {
    pub fn hear(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            if byte == CTRL_C {
                self.interrupt();
            } else if let Some(mut doubtful) = self.doubtful.take() {
                doubtful.push(byte);
                self.weigh(doubtful);
            } else {
                self.extend_sequence(byte);
            }
        }
    }

    /// How long a silence may last before [`Self::time_out`] is due. `None` is for ever.
    pub fn patience(&self) -> Option<Duration> {
        if let Some(doubtful) = &self.doubtful {
            return if doubtful.is_empty() { None } else { Some(DOUBT_WAIT) };
        }
        if self.is_pasting() {
            return Some(SEQUENCE_WAIT);
        }
        match self.sequence[..] {
            [] => None,
            [ESC] => Some(ESC_WAIT),
            _ => Some(SEQUENCE_WAIT),
        }
    }

    pub fn time_out(&mut self) {
        if let Some(doubtful) = self.doubtful.take() {
            self.start_afresh(&doubtful);
        } else if self.sequence == [ESC, b'O'] && !self.is_pasting() {
            // Many letters would complete this, so a late rest could not be told from a key.
            self.abandon_sequence();
        } else {
            self.report_typed_esc();
            self.is_stale = !self.sequence.is_empty();
            self.doubtful = Some(Vec::new());
        }
    }

    /// Returns the messages that have become certain since the last call.
    pub fn take_messages(&mut self) -> Vec<Message> {
        mem::take(&mut self.messages)
    }

    fn is_pasting(&self) -> bool {
        self.pasted.is_some()
    }

    /// A paste goes on, so that text with this byte in it cannot press keys.
    fn interrupt(&mut self) {
        self.abandon_sequence();
        self.messages.push(Key::Interrupt.into());
    }

    fn extend_sequence(&mut self, byte: u8) {
        self.sequence.push(byte);
        match sequence::extent(&self.sequence) {
            Extent::Partial => {}
            Extent::Whole => self.finish_sequence(),
            Extent::Broken => {
                self.sequence.pop();
                self.abandon_sequence();
                self.extend_sequence(byte);
            }
        }
    }

    fn finish_sequence(&mut self) {
        let whole = mem::take(&mut self.sequence);
        let is_stale = mem::take(&mut self.is_stale);
        if whole == PASTE_START {
            self.pasted = Some(0);
        } else if whole == PASTE_END {
            self.pasted = None;
        } else if self.is_pasting() {
            self.paste(&whole);
        } else if !is_stale {
            self.messages.extend(sequence::meaning(&whole).unwrap_or_default());
        }
    }

    /// Passes on a pasted character. An escape sequence within a paste is dropped.
    fn paste(&mut self, whole: &[u8]) {
        if let Ok(character) = String::from_utf8_lossy(whole).parse()
            && let Some(count) = &mut self.pasted
            && *count < LONGEST_PASTE
        {
            *count += 1;
            self.messages.push(Event::Pasted(character).into());
        }
    }

    fn abandon_sequence(&mut self) {
        self.report_typed_esc();
        self.sequence.clear();
        self.is_stale = false;
    }

    /// Esc, alone or with one character, may have been typed. Anything longer is a broken sequence.
    fn report_typed_esc(&mut self) {
        if self.is_stale || self.is_pasting() {
            return;
        }
        match self.sequence[..] {
            [ESC] => self.messages.push(Key::Esc.into()),
            [ESC, typed] => {
                self.messages.push(Key::Esc.into());
                self.messages.push(Key::Char(typed.into()).into());
            }
            _ => {}
        }
    }

    /// Decodes the bytes that have followed a silence, or goes on holding them.
    fn weigh(&mut self, doubtful: Vec<u8>) {
        let sequel = if self.is_pasting() {
            sequel_of_paste(&doubtful)
        } else {
            sequel_of_sequence(&self.sequence, &doubtful)
        };
        match sequel {
            Sequel::Rest => self.hear(&doubtful),
            Sequel::Typed => self.start_afresh(&doubtful),
            Sequel::Unclear => self.doubtful = Some(doubtful),
        }
    }

    /// Forgets what a silence broke off, and decodes the bytes that have come since.
    fn start_afresh(&mut self, bytes: &[u8]) {
        // The silence may have come within the mark that ends a paste.
        let completes_paste = [&self.sequence, bytes].concat().starts_with(PASTE_END);
        if !completes_paste {
            self.abandon_sequence();
            self.pasted = None;
        }
        self.hear(bytes);
    }
}

fn sequel_of_paste(bytes: &[u8]) -> Sequel {
    if bytes.ends_with(PASTE_END) {
        Sequel::Rest
    } else if bytes.len() <= MOST_TYPED {
        Sequel::Unclear
    } else if bytes.starts_with(&[ESC]) {
        // The mouse sends as much as this.
        Sequel::Typed
    } else {
        Sequel::Rest
    }
}

fn sequel_of_sequence(start: &[u8], bytes: &[u8]) -> Sequel {
    let joined = [start, bytes].concat();
    // Nobody types a bracket and more straight after Esc.
    let is_surely_rest = start == [ESC] && bytes.len() > 1;
    match sequence::extent(&joined) {
        Extent::Broken => Sequel::Typed,
        Extent::Partial | Extent::Whole if is_surely_rest => Sequel::Rest,
        Extent::Partial => Sequel::Unclear,
        Extent::Whole if joined == PASTE_START || sequence::meaning(&joined).is_some() => {
            Sequel::Rest
        }
        Extent::Whole => Sequel::Typed,
    }
}
