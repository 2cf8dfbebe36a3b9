//! How keys become commands. Each screen makes its key map from these parts.

use super::command::Command;
use super::key::Direction::{Down, Left, Right, Up};
use super::key::Key::{self, Arrow, BackTab, Char, Enter, Esc, Interrupt, Tab};
use super::scroll::Scroll;
use crate::boards::rules::column_letter;
use crate::settings::{KeyLayout, OwnKeys};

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
    /// The letters of so many columns may start a label, and digits go on with it.
    Coordinates {
        columns: usize,
    },
    /// Letters and digits spell a label.
    Label,
    /// Every character is itself.
    Text,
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

const MOVING: &[Binding] = &[
    bind(&[Arrow(Left), Char('h')], Command::Move(Left)),
    bind(&[Arrow(Down), Char('j')], Command::Move(Down)),
    bind(&[Arrow(Up), Char('k')], Command::Move(Up)),
    bind(&[Arrow(Right), Char('l'), Tab], Command::Move(Right)),
    bind(&[Key::PageUp], Command::Scroll(Scroll::Page(-1))),
    bind(&[Key::PageDown], Command::Scroll(Scroll::Page(1))),
    bind(&[Key::Home], Command::Scroll(Scroll::End(-1))),
    bind(&[Key::End], Command::Scroll(Scroll::End(1))),
];

impl Binding {
    /// Its keys once the user's own have replaced the usual ones, or taken them for something else.
    pub fn keys_with(self, own_keys: &[OwnKeys]) -> Vec<Key> {
        // A question names its keys in its own words.
        if matches!(self.command, Command::Accept | Command::Decline) {
            return self.keys.to_vec();
        }
        let replaced = |&key: &Key| match own_keys.iter().find(|keys| Char(keys.usual) == key) {
            Some(keys) => keys.own.iter().map(|&own| Char(own)).collect(),
            None if is_own(key, own_keys) => Vec::new(),
            None => vec![key],
        };
        self.keys.iter().flat_map(replaced).collect()
    }
}

fn is_own(key: Key, own_keys: &[OwnKeys]) -> bool {
    own_keys.iter().flat_map(|keys| &keys.own).any(|&own| Char(own).plain() == key)
}

// These mean the same on every screen that has them.
pub const CONFIRM: Binding = bind(&[Enter, Char(' ')], Command::Confirm);
pub const NEW_GAME: Binding = bind(&[Char('n')], Command::NewGame);
pub const UNDO: Binding = bind(&[Char('u')], Command::Undo);
pub const TIP: Binding = bind(&[Char('t')], Command::Tip);
pub const PROMPT: Binding = bind(&[Char('/')], Command::Prompt);
pub const REVIEW: Binding = bind(&[Char('e')], Command::Review);
pub const EXPORT: Binding = bind(&[Char('w')], Command::Export);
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

    /// The bindings of the arrows and the page keys, if it has them.
    pub fn moving(self) -> &'static [Binding] {
        if self.has_arrows { MOVING } else { &[] }
    }

    pub fn command(self, key: Key, own_keys: &[OwnKeys]) -> Option<Command> {
        if let (Typing::Text, Char(character)) = (self.typing, key) {
            return Some(Command::Type(character));
        }
        let key = key.plain();
        let bound = self.bound(key, own_keys);
        let typed = match (self.typing, key) {
            (Typing::Cells(layout), Char(digit)) => layout.cell(digit).map(Command::Digit),
            // A row gives up its key to one of the user's own.
            (Typing::Rows(keys), Char(sign)) if bound.is_none() => {
                keys.contains(sign).then_some(Command::RowKey(sign))
            }
            (Typing::Coordinates { columns }, Char(letter))
                if (0..columns).any(|column| column_letter(column) == letter) =>
            {
                Some(Command::Letter(letter))
            }
            (Typing::Coordinates { .. } | Typing::Label, Char(digit @ '0'..='9')) => {
                Some(Command::Type(digit))
            }
            (Typing::Label, Char(letter @ 'a'..='z')) => Some(Command::Type(letter)),
            _ => None,
        };
        typed.or(bound)
    }

    /// What a plain key is bound to, whatever typing it could mean.
    pub fn bound(self, key: Key, own_keys: &[OwnKeys]) -> Option<Command> {
        let has_key = |binding: &&Binding| {
            binding.keys_with(own_keys).iter().any(|bound| bound.plain() == key)
        };
        self.bindings.iter().chain(self.moving()).find(has_key).map(|binding| binding.command)
    }

    /// Whether a command's key must be pressed twice, because once could start a label.
    pub fn needs_twice(self, key: Key, own_keys: &[OwnKeys]) -> bool {
        matches!(self.command(key, own_keys), Some(Command::Letter(_)))
    }
}
