//! How keys become commands. Each screen makes its key map from these parts.

use super::command::Command;
use super::key::Direction::{Down, Left, Right, Up};
use super::key::Key::{self, Arrow, BackTab, Char, Enter, Esc, Interrupt, Tab};
use crate::settings::KeyLayout;

/// A set of keys that are in force together.
#[derive(Clone, Copy, Debug)]
pub struct Keymap {
    /// What the key bar and the help list.
    pub bindings: &'static [Binding],
    pub has_arrows: bool,
    pub typing: Typing,
}

/// What plain characters mean, ahead of any binding.
#[derive(Clone, Copy, Debug)]
pub enum Typing {
    Nothing,
    /// A digit picks a cell.
    Cells(KeyLayout),
    /// Each of these characters picks a row of a list.
    Rows(&'static str),
    /// Letters and digits spell a label.
    Label,
}

/// A command and its keys. The key bar shows the first key.
#[derive(Clone, Copy, Debug)]
pub struct Binding {
    pub keys: &'static [Key],
    pub command: Command,
}

pub const fn bind(keys: &'static [Key], command: Command) -> Binding {
    Binding { keys, command }
}

const ARROWS: &[Binding] = &[
    bind(&[Arrow(Left), Char('h')], Command::Move(Left)),
    bind(&[Arrow(Down), Char('j')], Command::Move(Down)),
    bind(&[Arrow(Up), Char('k')], Command::Move(Up)),
    bind(&[Arrow(Right), Char('l'), Tab], Command::Move(Right)),
];

// These mean the same on every screen that has them.
pub const CONFIRM: Binding = bind(&[Enter, Char(' ')], Command::Confirm);
pub const NEW_GAME: Binding = bind(&[Char('n')], Command::NewGame);
pub const UNDO: Binding = bind(&[Char('u')], Command::Undo);
pub const TIP: Binding = bind(&[Char('t')], Command::Tip);
pub const MENU: Binding = bind(&[Esc], Command::Menu);
pub const HELP: Binding = bind(&[Char('?')], Command::Help);
pub const BACK: Binding = bind(&[Esc], Command::Back);
pub const NEXT_PAGE: Binding = bind(&[Tab], Command::NextPage);
pub const PREVIOUS_PAGE: Binding = bind(&[BackTab], Command::PreviousPage);
pub const QUIT: Binding = bind(&[Char('q'), Interrupt], Command::Quit);

impl Keymap {
    /// The arrows, and these bindings.
    pub const fn with_arrows(bindings: &'static [Binding]) -> Self {
        Self { bindings, has_arrows: true, typing: Typing::Nothing }
    }

    pub const fn without_arrows(bindings: &'static [Binding]) -> Self {
        Self { bindings, has_arrows: false, typing: Typing::Nothing }
    }

    pub const fn typing(self, typing: Typing) -> Self {
        Self { typing, ..self }
    }

    pub fn command(self, key: Key) -> Option<Command> {
        let key = key.plain();
        let typed = match (self.typing, key) {
            (Typing::Cells(layout), Char(digit)) => layout.cell(digit).map(Command::Digit),
            (Typing::Rows(keys), Char(character)) => keys.find(character).map(Command::RowKey),
            (Typing::Label, Char(sign @ ('a'..='z' | '0'..='9'))) => Some(Command::Type(sign)),
            _ => None,
        };
        let mut bindings = self.bindings.iter().chain(ARROWS.iter().filter(|_| self.has_arrows));
        typed.or_else(|| Some(bindings.find(|binding| binding.keys.contains(&key))?.command))
    }
}
