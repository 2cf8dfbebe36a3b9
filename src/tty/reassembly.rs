//! Puts together escape sequences that arrive in parts.
//!
//! crossterm waits for the rest of a sequence once it has two bytes of it. But an ESC at the end
//! of a read is reported as the Esc key, and the rest as typed characters.

use std::mem;
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};

use super::sequence::{self, Sequence};

/// How long Esc is held back, in case it begins a sequence.
const ESC_WAIT: Duration = Duration::from_millis(50);
/// How long a sequence that has surely begun may pause.
const SEQUENCE_WAIT: Duration = Duration::from_secs(1);
/// crossterm drops the end mark of a paste whose start it missed, so this much silence ends one.
const PASTE_SILENCE: Duration = Duration::from_millis(200);

#[derive(Debug, Default)]
pub(super) enum Reassembler {
    #[default]
    Idle,
    /// An Esc is held back, with the characters that have followed it.
    Holding(String),
    /// The Esc has been passed on. If the rest of a sequence still follows, it is dropped.
    Late(String),
    Pasting {
        last_heard: Instant,
    },
}

impl Reassembler {
    /// How long to wait for an event before calling [`Self::time_out`]. `None` is for ever.
    pub fn patience(&self) -> Option<Duration> {
        match self {
            Self::Holding(tail) if tail.is_empty() => Some(ESC_WAIT),
            Self::Holding(_) => Some(SEQUENCE_WAIT),
            // This is likelier to be a letter that was typed.
            Self::Late(tail) if tail == "O" => Some(ESC_WAIT),
            Self::Late(tail) if !tail.is_empty() => Some(SEQUENCE_WAIT),
            _ => None,
        }
    }

    pub fn time_out(&mut self) -> Vec<Event> {
        let was_lone_esc = matches!(self, Self::Holding(tail) if tail.is_empty());
        let events = self.give_up();
        if was_lone_esc {
            *self = Self::Late(String::new());
        }
        events
    }

    /// Takes one of crossterm's events, and returns those that are now certain.
    pub fn accept(&mut self, event: Event, now: Instant) -> Vec<Event> {
        if matches!(event, Event::Resize(..)) {
            return vec![event];
        }
        match (&mut *self, character(&event)) {
            (Self::Pasting { last_heard }, _)
                if now - *last_heard < PASTE_SILENCE && !is_interrupt(&event) =>
            {
                *last_heard = now;
                return vec![];
            }
            (Self::Holding(tail) | Self::Late(tail), Some(next)) => {
                let whole = match sequence::parse(&format!("{tail}{next}")) {
                    Sequence::Invalid => return self.start_over(event),
                    Sequence::Incomplete => {
                        tail.push(next);
                        return vec![];
                    }
                    whole => whole,
                };
                match (mem::take(self), whole) {
                    (Self::Holding(_), Sequence::Event(event)) => return vec![event],
                    (_, Sequence::PasteStart) => *self = Self::Pasting { last_heard: now },
                    _ => {}
                }
                return vec![];
            }
            _ => {}
        }
        self.start_over(event)
    }

    /// Deals with an event that is no part of what came before it.
    fn start_over(&mut self, event: Event) -> Vec<Event> {
        const CONTROL_ALT: KeyModifiers = KeyModifiers::CONTROL.union(KeyModifiers::ALT);
        let mut events = self.give_up();
        match event {
            Event::Key(key) if key == KeyCode::Esc.into() => *self = Self::Holding(String::new()),
            // Esc and a control code in one read.
            Event::Key(KeyEvent {
                code: code @ KeyCode::Char(_), modifiers: CONTROL_ALT, ..
            }) => {
                let control = KeyEvent::new(code, KeyModifiers::CONTROL);
                events.extend([KeyCode::Esc.into(), control].map(Event::Key));
            }
            event => events.push(event),
        }
        events
    }

    /// Esc and one character may have been typed. Anything longer is a broken sequence.
    fn give_up(&mut self) -> Vec<Event> {
        let (esc, tail) = match mem::take(self) {
            Self::Holding(tail) if tail.len() <= 1 => (Some(KeyCode::Esc), tail),
            Self::Late(tail) if tail.len() <= 1 => (None, tail),
            _ => return vec![],
        };
        let codes = esc.into_iter().chain(tail.chars().map(KeyCode::Char));
        codes.map(|code| Event::Key(code.into())).collect()
    }
}

/// The character that the terminal sent, if the event is no more than that.
fn character(event: &Event) -> Option<char> {
    let key =
        event.as_key_event().filter(|key| (key.modifiers - KeyModifiers::SHIFT).is_empty())?;
    if key.code == KeyCode::Backspace { Some('\x7f') } else { key.code.as_char() }
}

fn is_interrupt(event: &Event) -> bool {
    *event == Event::Key(KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL))
}

#[cfg(test)]
mod tests {
    use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};

    use super::*;

    /// What comes of some input, each character of which is an event. `⏸` is a pause that outlasts
    /// every wait.
    fn heard(input: &str) -> Vec<Event> {
        let (mut reassembler, mut now, mut events) =
            (Reassembler::default(), Instant::now(), vec![]);
        for character in input.chars() {
            if character != '⏸' {
                events.extend(reassembler.accept(typed(character), now));
                continue;
            }
            now += SEQUENCE_WAIT;
            if reassembler.patience().is_some() {
                events.extend(reassembler.time_out());
            }
            assert_eq!(reassembler.patience(), None, "it must sleep after {input:?}");
        }
        events
    }

    fn typed(character: char) -> Event {
        Event::Key(match character {
            '\x1b' => KeyCode::Esc.into(),
            '\x03' => KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL),
            'A'..='Z' => KeyEvent::new(KeyCode::Char(character), KeyModifiers::SHIFT),
            _ => KeyCode::Char(character).into(),
        })
    }

    fn keys(text: &str) -> Vec<Event> {
        text.chars().map(typed).collect()
    }

    #[test]
    fn fuzz_sequences_in_pieces() {
        let samples =
            ["\x1b[C⏸4", "\x1b⏸[<0;12;7M", "\x1bOA\x1b[5~", "\x1b]11;rgb:0/0/0\x07", "\x1b[200~"];
        crate::fuzz::each_text(&samples, 3000, |text| {
            // Whatever came before, Ctrl-C gets through.
            assert!(heard(&format!("{text}⏸\x03")).last().is_some_and(is_interrupt));
        });
    }

    #[test]
    fn a_key_whose_esc_came_alone_is_that_key() {
        use KeyCode::*;
        let sequences = [
            ("[C", Right),
            ("OA", Up),
            ("[5~", PageUp),
            ("[6~", PageDown),
            ("[H", Home),
            ("[1~", Home),
            ("OF", End),
            ("[8~", End),
            ("OP", F(1)),
            ("[[E", F(5)),
            ("[24~", F(12)),
            ("Ou", Char('5')),
            ("OM", Enter),
        ];
        for (tail, code) in sequences {
            assert_eq!(heard(&format!("\x1b{tail}q")), [Event::Key(code.into()), typed('q')]);
        }
        assert_eq!(heard("\x1b[1;5D"), [Event::Key(KeyEvent::new(Left, KeyModifiers::CONTROL))]);
    }

    #[test]
    fn a_mouse_report_whose_esc_came_alone_is_that_report() {
        use MouseEventKind::*;
        let reports = [
            ("[<0;12;5M", Down(MouseButton::Left)),
            ("[<0;12;5m", Up(MouseButton::Left)),
            ("[<35;12;5M", Moved),
            ("[<64;12;5M", ScrollUp),
            ("[<65;12;5M", ScrollDown),
            ("[M ,%", Down(MouseButton::Left)),
        ];
        for (tail, kind) in reports {
            let report = MouseEvent { kind, column: 11, row: 4, modifiers: KeyModifiers::NONE };
            assert_eq!(heard(&format!("\x1b{tail}")), [Event::Mouse(report)]);
        }
    }

    #[test]
    fn an_unknown_or_broken_sequence_is_no_keys() {
        for tail in ["[?62;4c", "[<0;0;0M", "[99999999~", "[2$", "[I", "[<0;1⏸", "[M1⏸"] {
            assert_eq!(heard(&format!("\x1b{tail}q")), keys("q"), "{tail}");
        }
        assert_eq!(heard("\x1b[<0;1\x03"), keys("\x03"));
    }

    #[test]
    fn esc_and_a_real_key_are_both_heard() {
        for input in ["\x1b", "\x1bq", "\x1b\x1b", "\x1b[", "\x1bO8", "\x1bй", "\x1b\x03", "\x1b⏸["]
        {
            assert_eq!(heard(&format!("{input}⏸")), keys(&input.replace('⏸', "")), "{input:?}");
        }
        assert_eq!(heard("\x1b\x1b[A"), [typed('\x1b'), Event::Key(KeyCode::Up.into())]);
        let both = KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL | KeyModifiers::ALT);
        assert_eq!(Reassembler::Idle.accept(Event::Key(both), Instant::now()), keys("\x1b\x03"));
    }

    #[test]
    fn the_rest_of_a_sequence_is_dropped_if_it_comes_too_late() {
        for tail in ["[C", "OC", "[<35;10;5M", "[200~048⏸"] {
            assert_eq!(heard(&format!("\x1b⏸{tail}q")), keys("\x1bq"), "{tail}");
        }
    }

    #[test]
    fn a_paste_is_ignored_until_a_silence_or_ctrl_c() {
        assert_eq!(heard("\x1b[200~q048\x1b[201~⏸4"), keys("4"));
        assert_eq!(heard("\x1b[200~q048\x03"), keys("\x03"));
    }

    #[test]
    fn a_resize_does_not_break_a_sequence() {
        let mut reassembler = Reassembler::default();
        let events = [typed('\x1b'), Event::Resize(9, 9), typed('['), typed('A')];
        let heard = events.map(|event| reassembler.accept(event, Instant::now())).concat();
        assert_eq!(heard, [Event::Resize(9, 9), Event::Key(KeyCode::Up.into())]);
    }
}
