//! The thread that turns crossterm's events into ours.

use std::sync::mpsc::SyncSender;
use std::time::Instant;
use std::{io, thread};

use crossterm::event::{
    self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::event::{Event, Exit, Message, Reach};
use super::reassembly::Reassembler;
use crate::app::{Direction, Key};

/// More than any code has.
const LONGEST_PASTE: usize = 2000;

pub(super) fn watch(sender: SyncSender<Message>) {
    thread::spawn(move || {
        let mut reassembler = Reassembler::default();
        while let Ok(events) = read(&mut reassembler) {
            for message in events.into_iter().flat_map(translate) {
                if sender.send(message).is_err() {
                    return;
                }
            }
        }
        let _ = sender.send(Message::Event(Event::End(Exit::HungUp)));
    });
}

fn read(reassembler: &mut Reassembler) -> io::Result<Vec<event::Event>> {
    match reassembler.patience() {
        // The Windows console reports whole keys, not bytes.
        _ if cfg!(windows) => Ok(vec![event::read()?]),
        Some(patience) if !event::poll(patience)? => Ok(reassembler.time_out()),
        _ => Ok(reassembler.accept(event::read()?, Instant::now())),
    }
}

fn translate(event: event::Event) -> Vec<Message> {
    use event::Event as Raw;
    const LEFT_DOWN: MouseEventKind = MouseEventKind::Down(MouseButton::Left);
    match event {
        Raw::Key(KeyEvent { kind: KeyEventKind::Release, .. }) => vec![],
        // Esc and a key in quick succession arrive as Alt and that key. Ctrl with Alt is AltGr.
        Raw::Key(key) if key.modifiers - KeyModifiers::SHIFT == KeyModifiers::ALT => {
            vec![Message::Event(Event::Key(Key::Esc)), translate_key(key)]
        }
        Raw::Key(key) => vec![translate_key(key)],
        Raw::Mouse(MouseEvent { kind: LEFT_DOWN, column, row, .. }) => {
            vec![Message::Event(Event::Click { column, row })]
        }
        Raw::Mouse(MouseEvent { kind: MouseEventKind::Moved, column, row, .. }) => {
            vec![Message::Event(Event::Pointer { column, row })]
        }
        Raw::Mouse(MouseEvent { kind: MouseEventKind::ScrollUp, .. }) => {
            vec![Message::Event(Event::Wheel(-1))]
        }
        Raw::Mouse(MouseEvent { kind: MouseEventKind::ScrollDown, .. }) => {
            vec![Message::Event(Event::Wheel(1))]
        }
        Raw::Resize(..) => vec![Message::Event(Event::Repaint)],
        Raw::Paste(text) => {
            text.chars().take(LONGEST_PASTE).map(|c| Message::Event(Event::Pasted(c))).collect()
        }
        Raw::Mouse(_) | Raw::FocusGained | Raw::FocusLost => vec![],
    }
}

fn translate_key(event: KeyEvent) -> Message {
    let control = event.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL;
    let key = match event.code {
        KeyCode::Char(letter) if control => match letter.to_ascii_lowercase() {
            'z' => return Message::Suspend(Reach::Job),
            'l' => return Message::Event(Event::Repaint),
            'c' => Key::Interrupt,
            'u' => Key::ClearLine,
            'd' => Key::EndOfInput,
            'h' => Key::Backspace,
            'j' => Key::Enter,
            _ => Key::Other,
        },
        KeyCode::Char(character) => Key::typed(character),
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::Up => Key::Arrow(Direction::Up),
        KeyCode::Down => Key::Arrow(Direction::Down),
        KeyCode::Left => Key::Arrow(Direction::Left),
        KeyCode::Right => Key::Arrow(Direction::Right),
        _ => Key::Other,
    };
    Message::Event(Event::Key(key))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys(code: KeyCode, modifiers: KeyModifiers, kind: KeyEventKind) -> Vec<Key> {
        let event = event::Event::Key(KeyEvent::new_with_kind(code, modifiers, kind));
        let key = |message| match message {
            Message::Event(Event::Key(key)) => key,
            other => panic!("{other:?}"),
        };
        translate(event).into_iter().map(key).collect()
    }

    #[test]
    fn a_release_is_not_a_second_press() {
        assert_eq!(keys(KeyCode::Char('4'), KeyModifiers::NONE, KeyEventKind::Release), []);
    }

    #[test]
    fn alt_is_esc_and_then_the_key() {
        let keys = keys(KeyCode::Char('q'), KeyModifiers::ALT, KeyEventKind::Press);
        assert_eq!(keys, [Key::Esc, Key::Char('q')]);
    }

    #[test]
    fn a_control_code_is_not_its_digit() {
        // crossterm reports Ctrl-\ as Ctrl-4.
        assert_eq!(
            keys(KeyCode::Char('4'), KeyModifiers::CONTROL, KeyEventKind::Press),
            [Key::Other]
        );
    }
}
