//! Input from the Windows console, which crossterm reports as whole events.

use std::sync::mpsc::SyncSender;
use std::thread;

use crossterm::event::{
    self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::control::with_control;
use crate::app::{Direction, Key};
use crate::tty::event::{Event, Exit, Message};

#[cfg_attr(unix, expect(dead_code, reason = "Unix builds this file only to test it"))]
pub fn watch(sender: SyncSender<Message>) {
    thread::spawn(move || {
        while let Ok(event) = event::read() {
            for message in translate(event) {
                if sender.send(message).is_err() {
                    return;
                }
            }
        }
        let _ = sender.send(Event::End(Exit::HungUp).into());
    });
}

/// The console does not mark a paste, so pasted text arrives as keys.
fn translate(event: event::Event) -> Vec<Message> {
    match event {
        event::Event::Key(key) => translate_key(key),
        event::Event::Mouse(mouse) => translate_mouse(mouse),
        event::Event::Resize(..) => vec![Event::Repaint.into()],
        _ => Vec::new(),
    }
}

fn translate_key(event: KeyEvent) -> Vec<Message> {
    if event.kind == KeyEventKind::Release {
        return Vec::new();
    }
    // Ctrl with Alt is AltGr, which types an ordinary character.
    let held = event.modifiers - KeyModifiers::SHIFT;
    if held == KeyModifiers::CONTROL
        && let KeyCode::Char(letter) = event.code
    {
        return vec![with_control(letter)];
    }
    let key = plain_key(event.code);
    if held == KeyModifiers::ALT {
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

#[cfg(test)]
mod tests {
    use super::*;

    fn heard(character: char, modifiers: KeyModifiers, kind: KeyEventKind) -> Vec<Message> {
        let key = KeyEvent::new_with_kind(KeyCode::Char(character), modifiers, kind);
        translate(event::Event::Key(key))
    }

    #[test]
    fn a_release_is_not_a_second_press() {
        assert_eq!(heard('4', KeyModifiers::NONE, KeyEventKind::Release), []);
    }

    #[test]
    fn alt_is_esc_and_then_the_key() {
        let messages = heard('q', KeyModifiers::ALT, KeyEventKind::Press);
        assert_eq!(messages, [Key::Esc.into(), Key::Char('q').into()]);
    }

    #[test]
    fn a_control_code_is_not_its_digit() {
        assert_eq!(heard('4', KeyModifiers::CONTROL, KeyEventKind::Press), [Key::Other.into()]);
    }
}
