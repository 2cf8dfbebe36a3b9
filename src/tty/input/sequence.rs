//! The bytes of one key or mouse report: where they end, and what they mean.
//!
//! termina's parser knows the meanings. It is given only whole sequences, because it would wait for
//! ever for a lost end, and does not tell when it is waiting.

use termina::Parser;
use termina::event::{
    KeyCode, KeyEvent, KeyEventKind, Modifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::control::with_control;
use crate::app::{Direction, Key};
use crate::tty::event::{Event, Message};

pub const ESC: u8 = 0x1b;

/// More bytes than any key or mouse report has.
const LONGEST: usize = 64;

/// How far some bytes go towards being a sequence. A character counts as a sequence too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    Partial,
    Whole,
    /// The last byte cannot follow the others. A single byte is never broken.
    Broken,
}

/// The bytes before the last one must be [`Extent::Partial`].
pub fn extent(bytes: &[u8]) -> Extent {
    match bytes {
        [ESC] | [ESC, b'[' | b'O'] => Extent::Partial,
        // The Linux console's F1 to F5 have a second bracket.
        [ESC, b'[', b'['] => Extent::Partial,
        // The arrows, F1 to F4 and the keypad have this form in application mode.
        [ESC, b'O', b'A'..=b'F' | b'H' | b'M' | b'P'..=b'S' | b'X' | b'j'..=b'y'] => Extent::Whole,
        [ESC, b'[', .., last] if *last < b' ' => Extent::Broken,
        // The older form of mouse report has three numbers, each sent as one byte.
        [ESC, b'[', b'M', _, _, _] => Extent::Whole,
        [ESC, b'[', b'M', ..] => Extent::Partial,
        // Any other has numbers and then a final character, for which rxvt also uses `$`.
        [ESC, b'[', .., b'@'..=b'~' | b'$'] => Extent::Whole,
        [ESC, b'[', .., b' '..=b'?'] if bytes.len() < LONGEST => Extent::Partial,
        [ESC, ..] => Extent::Broken,
        _ => extent_of_character(bytes),
    }
}

fn extent_of_character(bytes: &[u8]) -> Extent {
    let Err(error) = str::from_utf8(bytes) else { return Extent::Whole };
    if error.error_len().is_none() {
        Extent::Partial
    } else if bytes.len() == 1 {
        // A stray byte is whole, and means nothing.
        Extent::Whole
    } else {
        Extent::Broken
    }
}

/// What a whole sequence tells the game, which may be nothing. It is `None` for an unknown one.
pub fn meaning(bytes: &[u8]) -> Option<Vec<Message>> {
    if let [ESC, b'O', letter] = *bytes
        && let Some(key) = keypad_key(letter)
    {
        return Some(vec![key.into()]);
    }
    let mut parser = Parser::default();
    parser.parse(bytes, false);
    match parser.pop()? {
        termina::Event::Key(key) => Some(translate_key(key)),
        termina::Event::Mouse(mouse) if !is_off_screen(bytes) => Some(translate_mouse(mouse)),
        _ => Some(Vec::new()),
    }
}

/// The keys of the keypad in application mode, which termina does not know.
fn keypad_key(letter: u8) -> Option<Key> {
    match letter {
        b'M' => Some(Key::Enter),
        b'E' => Some(Key::Other),
        b'X' => Some(Key::Char('=')),
        // These letters stand for `*+,-./0123456789`, in that order.
        b'j'..=b'y' => Some(Key::Char(char::from(letter - b'j' + b'*'))),
        _ => None,
    }
}

/// A mouse report counts columns and rows from 1, but termina would take a 0 for the first.
fn is_off_screen(report: &[u8]) -> bool {
    report.windows(3).any(|part| part == b";0;" || part == b";0M")
}

fn translate_key(event: KeyEvent) -> Vec<Message> {
    if event.kind == KeyEventKind::Release {
        return Vec::new();
    }
    let held = event.modifiers - Modifiers::SHIFT;
    if held == Modifiers::CONTROL
        && let KeyCode::Char(letter) = event.code
    {
        return vec![with_control(letter)];
    }
    let key = plain_key(event.code);
    // Alt with a letter arrives as Esc and that letter. Alt with any other key is made to match.
    if held == Modifiers::ALT {
        return vec![Key::Esc.into(), key.into()];
    }
    vec![key.into()]
}

fn plain_key(code: KeyCode) -> Key {
    match code {
        KeyCode::Char(character) => Key::typed(character),
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Enter => Key::Enter,
        KeyCode::Escape => Key::Esc,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::Up => Key::Arrow(Direction::Up),
        KeyCode::Down => Key::Arrow(Direction::Down),
        KeyCode::Left => Key::Arrow(Direction::Left),
        KeyCode::Right => Key::Arrow(Direction::Right),
        _ => Key::Other,
    }
}

fn translate_mouse(MouseEvent { kind, column, row, .. }: MouseEvent) -> Vec<Message> {
    let event = match kind {
        MouseEventKind::Down(MouseButton::Left) => Event::Click { column, row },
        MouseEventKind::Moved => Event::Pointer { column, row },
        MouseEventKind::ScrollUp => Event::Wheel(-1),
        MouseEventKind::ScrollDown => Event::Wheel(1),
        _ => return Vec::new(),
    };
    vec![event.into()]
}
