//! Words for keys and what they do.

use super::{MessageId, Msg, Text, name, printable};
use crate::app::{Key, Shortcut};

impl Text {
    /// The name of a key, as the key bar and the help write it.
    pub fn key(&self, key: Key) -> String {
        match key {
            Key::Char(' ') => self.say(Msg::KeySpace),
            Key::Char(character) => printable(&character.to_string()),
            Key::Arrow(direction) => self.fill(Msg::KeyArrow, [("direction", name(direction))]),
            Key::Enter => "Enter".to_owned(),
            Key::Backspace => "Backspace".to_owned(),
            Key::Tab => "Tab".to_owned(),
            Key::BackTab => "Shift-Tab".to_owned(),
            Key::PageUp => "PageUp".to_owned(),
            Key::PageDown => "PageDown".to_owned(),
            Key::Home => "Home".to_owned(),
            Key::End => "End".to_owned(),
            Key::Esc => "Esc".to_owned(),
            Key::Interrupt => "Ctrl-C".to_owned(),
            Key::ClearLine => "Ctrl-U".to_owned(),
            Key::EndOfInput => "Ctrl-D".to_owned(),
            Key::Other => self.say(Msg::KeyOther),
        }
    }

    /// What `msg`, which has a variant for each shortcut, says of this one.
    pub fn shortcut(&self, msg: impl MessageId, shortcut: Shortcut) -> String {
        self.fill(msg, [("command", shortcut.name.into())])
    }
}
