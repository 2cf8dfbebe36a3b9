//! Named keys. Those here mean the same on every screen that has them.

use super::key::Key::{self, Backspace, Char, Enter, Esc, Interrupt};
use crate::settings::OwnKeys;

/// The keys that give a command, and how the key bar and the help list them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shortcut {
    /// The name by which its words are found in the messages.
    pub name: &'static str,
    /// The usual keys. The key bar shows the first.
    pub keys: &'static [Key],
    /// The higher this is, the longer it stays in the key bar as the window narrows. Without one,
    /// it is never there.
    pub priority: Option<u8>,
    /// Whether the user's own keys leave it alone.
    is_fixed: bool,
}

pub const CONFIRM: Shortcut = Shortcut::new("confirm", &[Enter, Char(' ')]);
/// Where text is being typed, the space bar cannot confirm.
pub const SUBMIT: Shortcut = CONFIRM.on(&[Enter]);
pub const ERASE: Shortcut = Shortcut::new("erase", &[Backspace]);
pub const READ_BOARD: Shortcut = Shortcut::new("board", &[Char('b')]);
pub const NEW_GAME: Shortcut = Shortcut::new("new-game", &[Char('n')]);
pub const UNDO: Shortcut = Shortcut::new("undo", &[Char('u')]).in_bar(1);
pub const REDO: Shortcut = Shortcut::new("redo", &[Char('r')]).in_bar(0);
pub const DELETE: Shortcut = Shortcut::new("delete", &[Char('x')]).in_bar(1);
pub const TIP: Shortcut = Shortcut::new("tip", &[Char('t')]).in_bar(2);
pub const PROMPT: Shortcut = Shortcut::new("prompt", &[Char('/')]).in_bar(2);
pub const EXPORT: Shortcut = Shortcut::new("export", &[Char('w')]).in_bar(2);
pub const REVIEW: Shortcut = Shortcut::new("review", &[Char('e')]).in_bar(3);
pub const PLAY_ON: Shortcut = Shortcut::new("play-on", &[Char('p')]).in_bar(3);
pub const HELP: Shortcut = Shortcut::new("help", &[Char('?')]).in_bar(3);
pub const MENU: Shortcut = Shortcut::new("menu", &[Esc]).in_bar(4);
pub const SKIP: Shortcut = Shortcut::new("skip", &[Char('s')]).in_bar(4);
pub const RETRY: Shortcut = Shortcut::new("retry", CONFIRM.keys).in_bar(4);
pub const NEXT_TASK: Shortcut = Shortcut::new("next-task", CONFIRM.keys).in_bar(4);
pub const CONTINUE: Shortcut = Shortcut::new("continue", CONFIRM.keys).in_bar(4);
pub const START: Shortcut = Shortcut::new("start", CONFIRM.keys).in_bar(5);
pub const PLAY_AGAIN: Shortcut = Shortcut::new("play-again", CONFIRM.keys).in_bar(5);
pub const COPY: Shortcut = Shortcut::new("copy", EXPORT.keys).in_bar(5);
pub const BACK: Shortcut = Shortcut::new("back", &[Esc]).in_bar(6);
pub const QUIT: Shortcut = Shortcut::new("quit", &[Char('q'), Interrupt]).in_bar(6);
/// Where text is being typed, `q` is a letter.
pub const INTERRUPT: Shortcut = QUIT.on(&[Interrupt]);

// Line mode has no arrows, Esc or menu, and uses these in their place.
pub const PREVIOUS: Shortcut = Shortcut::new("previous", &[Char('<'), Char(',')]);
pub const NEXT: Shortcut = Shortcut::new("next", &[Char('>'), Char('.')]);
pub const LEAVE: Shortcut = BACK.on(&[Char('e'), Esc]);
pub const STATISTICS: Shortcut = Shortcut::new("statistics", &[Char('s')]);
pub const SAVED_GAMES: Shortcut = Shortcut::new("saved-games", &[Char('g')]);

impl Shortcut {
    pub const fn new(name: &'static str, keys: &'static [Key]) -> Self {
        Self { name, keys, priority: None, is_fixed: false }
    }

    pub const fn in_bar(self, priority: u8) -> Self {
        Self { priority: Some(priority), ..self }
    }

    /// The same shortcut on other keys.
    pub const fn on(self, keys: &'static [Key]) -> Self {
        Self { keys, ..self }
    }

    /// The same shortcut, for a sentence that names its keys and so needs them to stay.
    pub const fn fixed(self) -> Self {
        Self { is_fixed: true, ..self }
    }

    /// Whether the two are one shortcut, whatever keys they are on.
    pub fn is(self, other: Self) -> bool {
        self.name == other.name
    }

    pub fn leaves_the_screen(self) -> bool {
        self.is(QUIT) || self.is(BACK) || self.is(MENU)
    }

    /// Its keys once the user's own have replaced the usual ones, or taken them for something else.
    pub fn keys_with(self, own_keys: &[OwnKeys]) -> Vec<Key> {
        if self.is_fixed {
            return self.keys.to_vec();
        }
        let mut keys = Vec::new();
        for &usual in self.keys {
            match own_keys.iter().find(|chosen| Char(chosen.usual) == usual) {
                Some(chosen) => keys.extend(chosen.own.iter().copied().map(Char)),
                None if is_taken(usual, own_keys) => {}
                None => keys.push(usual),
            }
        }
        keys
    }

    pub(super) fn has_key(self, key: Key, own_keys: &[OwnKeys]) -> bool {
        if own_keys.is_empty() {
            return self.keys.contains(&key);
        }
        self.keys_with(own_keys).iter().any(|own| own.plain() == key)
    }
}

/// Whether the user has given this key to some command.
fn is_taken(key: Key, own_keys: &[OwnKeys]) -> bool {
    own_keys.iter().flat_map(|chosen| &chosen.own).any(|&own| Char(own).plain() == key)
}
