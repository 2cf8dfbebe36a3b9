//! What the letters mean while Ctrl is held.

use crate::app::Key;
use crate::tty::event::{Event, Message, Reach};

pub fn with_control(letter: char) -> Message {
    match letter.to_ascii_lowercase() {
        'z' => Message::Suspend(Reach::Job),
        'l' => Event::Repaint.into(),
        'c' => Key::Interrupt.into(),
        'u' => Key::ClearLine.into(),
        'd' => Key::EndOfInput.into(),
        'h' => Key::Backspace.into(),
        'j' => Key::Enter.into(),
        _ => Key::Other.into(),
    }
}
