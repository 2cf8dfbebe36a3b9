//! The keys that a user has chosen in place of the usual ones.

/// What can be given other keys, by its name in `[bindings]`, with its usual one.
pub const BINDABLE: [(&str, char); 28] = [
    ("left", 'h'),
    ("down", 'j'),
    ("up", 'k'),
    ("right", 'l'),
    ("confirm", ' '),
    ("undo", 'u'),
    ("redo", 'r'),
    ("tip", 't'),
    ("values", 'v'),
    ("review", 'e'),
    ("new-game", 'n'),
    ("numbers", 'i'),
    ("type", '/'),
    ("draw", '='),
    ("resign", '!'),
    ("next-level", '+'),
    ("next-mistake", 'm'),
    ("why", 'y'),
    ("analyse", 'a'),
    ("export", 'w'),
    ("delete", 'x'),
    ("territories", 'p'),
    ("finish", 'f'),
    ("skip", 's'),
    ("piles", 'o'),
    ("log", 'g'),
    ("help", '?'),
    ("quit", 'q'),
];

/// Keys that stand in for a usual one, on every screen that has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnKeys {
    pub usual: char,
    pub own: Vec<char>,
}
