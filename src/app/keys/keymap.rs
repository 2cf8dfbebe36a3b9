//! The keys that are in force on a screen.

use super::key::Direction::{Down, Left, Right, Up};
use super::key::Key::{self, Arrow, Char};
use super::navigation::Navigation;
use super::navigation::Scroll::{AllTheWay, Page};
use super::navigation::Toward::{Bottom, Top};
use super::shortcut::Shortcut;
use crate::settings::OwnKeys;

const ARROWS: [(Shortcut, Navigation); 8] = [
    (Shortcut::new("left", &[Arrow(Left), Char('h')]), Navigation::Step(Left)),
    (Shortcut::new("down", &[Arrow(Down), Char('j')]), Navigation::Step(Down)),
    (Shortcut::new("up", &[Arrow(Up), Char('k')]), Navigation::Step(Up)),
    (Shortcut::new("right", &[Arrow(Right), Char('l'), Key::Tab]), Navigation::Step(Right)),
    (Shortcut::new("page-up", &[Key::PageUp]), Navigation::Scroll(Page(Top))),
    (Shortcut::new("page-down", &[Key::PageDown]), Navigation::Scroll(Page(Bottom))),
    (Shortcut::new("top", &[Key::Home]), Navigation::Scroll(AllTheWay(Top))),
    (Shortcut::new("bottom", &[Key::End]), Navigation::Scroll(AllTheWay(Bottom))),
];

/// Says which command of type `C` each key stands for. Dispatch, the key bar and the help all
/// read it, so they cannot disagree.
#[derive(Clone, Debug)]
pub struct Keymap<C> {
    /// Characters that name a cell or a part of one. They go before any shortcut.
    typed: Vec<(char, C)>,
    bindings: Vec<Binding<C>>,
    /// What the arrows, the page keys and the wheel do, if anything.
    arrows: Vec<(Navigation, C)>,
    /// Characters that pick a row of a list. They give way to any shortcut.
    rows: Vec<(char, C)>,
    /// Whether every character is text, and no command.
    pub takes_text: bool,
    /// The command that opens a field for pasted text, where there is none yet.
    pub on_paste: Option<C>,
    /// Whether a character that is no command counts as pasted. Some terminals send a paste as keys.
    pub takes_stray_text: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Binding<C> {
    pub shortcut: Shortcut,
    pub command: C,
    /// Whether it is worth a place in the key bar now. It works either way.
    pub is_offered: bool,
    pub is_in_help: bool,
}

impl<C> Binding<C> {
    pub fn offer_if(&mut self, is_useful: bool) -> &mut Self {
        self.is_offered = is_useful;
        self
    }

    pub fn explain_if(&mut self, applies: bool) -> &mut Self {
        self.is_in_help = applies;
        self
    }
}

impl<C: Copy> Keymap<C> {
    pub fn new() -> Self {
        Self {
            typed: Vec::new(),
            bindings: Vec::new(),
            arrows: Vec::new(),
            rows: Vec::new(),
            takes_text: false,
            on_paste: None,
            takes_stray_text: false,
        }
    }

    pub fn with_arrows(command_of: impl Fn(Navigation) -> C) -> Self {
        let mut keymap = Self::new();
        keymap.bind_arrows(command_of);
        keymap
    }

    /// Adds a shortcut. The key bar and the help list them in the order in which they are added.
    pub fn bind(&mut self, shortcut: Shortcut, command: C) -> &mut Binding<C> {
        self.bindings.push_mut(Binding { shortcut, command, is_offered: true, is_in_help: true })
    }

    pub fn bind_arrows(&mut self, command_of: impl Fn(Navigation) -> C) {
        self.arrows = Navigation::ALL.map(|navigation| (navigation, command_of(navigation))).into();
    }

    pub fn bind_typed(&mut self, character: char, command: C) {
        self.typed.push((character, command));
    }

    /// Gives a shortcut its keys back from typing.
    pub fn stop_typing(&mut self, shortcut: Shortcut) {
        self.typed.retain(|&(character, _)| !shortcut.keys.contains(&Char(character)));
    }

    pub fn bind_row(&mut self, character: char, command: C) {
        self.rows.push((character, command));
    }

    /// The same keys, with each command wrapped in a wider type.
    pub fn map<D>(self, wrap: fn(C) -> D) -> Keymap<D> {
        let wrap_binding = |binding: Binding<C>| Binding {
            shortcut: binding.shortcut,
            command: wrap(binding.command),
            is_offered: binding.is_offered,
            is_in_help: binding.is_in_help,
        };
        Keymap {
            typed: wrap_each(self.typed, wrap),
            bindings: self.bindings.into_iter().map(wrap_binding).collect(),
            arrows: wrap_each(self.arrows, wrap),
            rows: wrap_each(self.rows, wrap),
            takes_text: self.takes_text,
            on_paste: self.on_paste.map(wrap),
            takes_stray_text: self.takes_stray_text,
        }
    }

    /// What a key means.
    pub fn command(&self, key: Key, own_keys: &[OwnKeys]) -> Option<C> {
        if let Some(command) = by_character(&self.typed, key) {
            return Some(command);
        }
        if let Some(binding) = self.binding(key, own_keys) {
            return Some(binding.command);
        }
        if let Some(navigation) = self.navigation(key, own_keys) {
            return self.command_to_navigate(navigation);
        }
        by_character(&self.rows, key)
    }

    /// The shortcut that one press of a key gives.
    pub fn shortcut(&self, key: Key, own_keys: &[OwnKeys]) -> Option<Shortcut> {
        if self.is_typed(key) {
            return None;
        }
        self.binding(key, own_keys).map(|binding| binding.shortcut)
    }

    pub fn command_of_shortcut(&self, shortcut: Shortcut) -> Option<C> {
        let binding = self.bindings.iter().find(|binding| binding.shortcut.is(shortcut))?;
        Some(binding.command)
    }

    pub fn command_to_navigate(&self, navigation: Navigation) -> Option<C> {
        let &(_, command) = self.arrows.iter().find(|(bound, _)| *bound == navigation)?;
        Some(command)
    }

    pub fn bindings(&self) -> &[Binding<C>] {
        &self.bindings
    }

    /// The binding that has this key, even if one press of the key would type it.
    pub fn binding(&self, key: Key, own_keys: &[OwnKeys]) -> Option<&Binding<C>> {
        self.bindings.iter().find(|binding| binding.shortcut.has_key(key.plain(), own_keys))
    }

    /// Where a key moves, even if one press of the key would type it.
    pub fn navigation(&self, key: Key, own_keys: &[OwnKeys]) -> Option<Navigation> {
        if self.arrows.is_empty() {
            return None;
        }
        let has_key = |(shortcut, _): &(Shortcut, _)| shortcut.has_key(key.plain(), own_keys);
        ARROWS.into_iter().find(has_key).map(|(_, navigation)| navigation)
    }

    /// Whether a key is taken for typing, so that a shortcut on it must be pressed twice.
    pub fn is_typed(&self, key: Key) -> bool {
        by_character(&self.typed, key).is_some()
    }
}

impl Navigation {
    /// The letters that do what the arrows do.
    pub fn letters(own_keys: &[OwnKeys]) -> impl Iterator<Item = Key> {
        let keys = ARROWS.into_iter().flat_map(|(shortcut, _)| shortcut.keys_with(own_keys));
        keys.filter(|key| matches!(key, Char(_)))
    }
}

fn by_character<C: Copy>(commands: &[(char, C)], key: Key) -> Option<C> {
    let key = key.plain();
    let &(_, command) = commands.iter().find(|&&(character, _)| Char(character) == key)?;
    Some(command)
}

fn wrap_each<K, C, D>(commands: Vec<(K, C)>, wrap: fn(C) -> D) -> Vec<(K, D)> {
    commands.into_iter().map(|(key, command)| (key, wrap(command))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::keys::shortcut::{TIP, UNDO};

    fn keymap() -> Keymap<&'static str> {
        let mut keymap = Keymap::with_arrows(|_| "move");
        keymap.bind(UNDO, "undo");
        keymap.bind(TIP, "tip");
        keymap.bind_typed('t', "column");
        keymap.bind_row('u', "first row");
        keymap.bind_row('a', "second row");
        keymap
    }

    #[test]
    fn typing_goes_before_a_shortcut_and_a_row_after() {
        let commands = ['t', 'u', 'a', 'h', 'z'].map(|key| keymap().command(Char(key), &[]));
        assert_eq!(
            commands,
            [Some("column"), Some("undo"), Some("second row"), Some("move"), None]
        );
    }

    #[test]
    fn a_row_gives_up_its_key_to_one_of_the_users_own() {
        let own_keys = [OwnKeys { usual: 'u', own: vec!['a'] }];
        assert_eq!(keymap().command(Char('a'), &own_keys), Some("undo"));
        assert_eq!(keymap().command(Char('u'), &own_keys), Some("first row"));
    }
}
