//! What an escape sequence means. crossterm keeps its own parser private.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

/// Far more than any key or mouse report takes.
const LONGEST: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Sequence {
    Incomplete,
    /// No sequence begins like this.
    Invalid,
    /// It is whole, and means nothing to the game.
    Unknown,
    PasteStart,
    Event(Event),
}

/// Reads what has followed an ESC so far.
pub(super) fn parse(tail: &str) -> Sequence {
    let known = |event: Option<Event>| event.map_or(Sequence::Unknown, Sequence::Event);
    let characters: Vec<char> = tail.chars().collect();
    match characters[..] {
        ['O' | '['] | ['[', '['] => Sequence::Incomplete,
        ['O', last] => match keypad_key(last).or(lettered_key(last)) {
            Some(code) => Sequence::Event(Event::Key(code.into())),
            None => Sequence::Invalid,
        },
        // The Linux console's F1 to F5.
        ['[', '[', last @ 'A'..='E'] => {
            Sequence::Event(Event::Key(KeyCode::F(last as u8 - b'A' + 1).into()))
        }
        // The older form of mouse report: three numbers, each sent as one character.
        ['[', 'M', button, column, row] => {
            let number = |sent: char| u16::try_from(sent).ok()?.checked_sub(32);
            known(
                [button, column, row]
                    .map(number)
                    .into_iter()
                    .collect::<Option<Vec<_>>>()
                    .and_then(|numbers| mouse(&numbers, false)),
            )
        }
        ['[', 'M', ..] => Sequence::Incomplete,
        ['[', '2', '0', '0', '~'] => Sequence::PasteStart,
        // rxvt ends some keys with `$`.
        ['[', .., last @ ('@'..='~' | '$')] => {
            known(control_sequence(&tail[1..tail.len() - 1], last))
        }
        ['[', .., ' '..='?'] if tail.len() < LONGEST => Sequence::Incomplete,
        _ => Sequence::Invalid,
    }
}

fn control_sequence(parameters: &str, last: char) -> Option<Event> {
    let numbers = |list: &str| -> Option<Vec<u16>> {
        list.split_terminator(';').map(|number| number.parse::<u16>().ok()).collect()
    };
    if let Some(report) = parameters.strip_prefix('<') {
        return mouse(&numbers(report)?, last == 'm');
    }
    let numbers = numbers(parameters)?;
    let code = match last {
        'Z' => return Some(Event::Key(KeyEvent::new(KeyCode::BackTab, KeyModifiers::SHIFT))),
        '~' => numbered_key(*numbers.first()?)?,
        _ => lettered_key(last)?,
    };
    let held = numbers.get(1).map_or(0, |number| number.saturating_sub(1));
    Some(Event::Key(KeyEvent::new(code, modifiers(held))))
}

fn lettered_key(letter: char) -> Option<KeyCode> {
    Some(match letter {
        'A' => KeyCode::Up,
        'B' => KeyCode::Down,
        'C' => KeyCode::Right,
        'D' => KeyCode::Left,
        'F' => KeyCode::End,
        'H' => KeyCode::Home,
        'P'..='S' => KeyCode::F(letter as u8 - b'P' + 1),
        _ => return None,
    })
}

fn numbered_key(number: u16) -> Option<KeyCode> {
    const FUNCTION_KEYS: [u16; 12] = [11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24];
    Some(match number {
        1 | 7 => KeyCode::Home,
        2 => KeyCode::Insert,
        3 => KeyCode::Delete,
        4 | 8 => KeyCode::End,
        5 => KeyCode::PageUp,
        6 => KeyCode::PageDown,
        _ => KeyCode::F(FUNCTION_KEYS.iter().position(|&key| key == number)? as u8 + 1),
    })
}

/// In application mode the keypad sends each of `*+,-./0123456789` as the letter 64 places on.
fn keypad_key(letter: char) -> Option<KeyCode> {
    match letter {
        'M' => Some(KeyCode::Enter),
        'E' => Some(KeyCode::KeypadBegin),
        'X' => Some(KeyCode::Char('=')),
        'j'..='y' => Some(KeyCode::Char((letter as u8 - 64).into())),
        _ => None,
    }
}

fn modifiers(bits: u16) -> KeyModifiers {
    let all = [(1, KeyModifiers::SHIFT), (2, KeyModifiers::ALT), (4, KeyModifiers::CONTROL)];
    all.into_iter().filter(|(bit, _)| bits & bit != 0).map(|(_, modifier)| modifier).collect()
}

/// A report is a code, a column and a row. The code's lowest two bits are the button, the next
/// three the modifiers, and then come one for motion and one for the wheel.
fn mouse(report: &[u16], is_release: bool) -> Option<Event> {
    use MouseEventKind::*;
    let &[code, column, row] = report else { return None };
    let buttons = [MouseButton::Left, MouseButton::Middle, MouseButton::Right];
    let which = usize::from(code & 3);
    let kind = match (code >> 5, buttons.get(which).copied()) {
        (0, Some(button)) if is_release => Up(button),
        (0, Some(button)) => Down(button),
        (0, None) => Up(MouseButton::Left),
        (1, Some(button)) => Drag(button),
        (1, None) => Moved,
        (2, _) => [ScrollUp, ScrollDown, ScrollLeft, ScrollRight][which],
        _ => return None,
    };
    let (column, row) = (column.checked_sub(1)?, row.checked_sub(1)?);
    Some(Event::Mouse(MouseEvent { kind, column, row, modifiers: modifiers(code >> 2) }))
}
