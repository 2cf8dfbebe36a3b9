//! The keys that a user has chosen in place of the usual ones.

/// A command that can be given other keys.
#[derive(Clone, Copy, Debug)]
pub struct Bindable {
    /// The command's name in the `[bindings]` table.
    pub name: &'static str,
    pub usual_key: char,
}

impl Bindable {
    /// Finds a command by its name, in either letter case and with `_` or `-` between the words.
    pub fn named(name: &str) -> Option<Self> {
        let name = name.replace('_', "-");
        BINDABLE.into_iter().find(|command| command.name.eq_ignore_ascii_case(&name))
    }
}

pub const BINDABLE: [Bindable; 30] = [
    Bindable { name: "left", usual_key: 'h' },
    Bindable { name: "down", usual_key: 'j' },
    Bindable { name: "up", usual_key: 'k' },
    Bindable { name: "right", usual_key: 'l' },
    Bindable { name: "confirm", usual_key: ' ' },
    Bindable { name: "undo", usual_key: 'u' },
    Bindable { name: "redo", usual_key: 'r' },
    Bindable { name: "tip", usual_key: 't' },
    Bindable { name: "values", usual_key: 'v' },
    Bindable { name: "review", usual_key: 'e' },
    Bindable { name: "new-game", usual_key: 'n' },
    Bindable { name: "numbers", usual_key: 'i' },
    Bindable { name: "type", usual_key: '/' },
    Bindable { name: "draw", usual_key: '=' },
    Bindable { name: "resign", usual_key: '!' },
    Bindable { name: "next-level", usual_key: '+' },
    Bindable { name: "next-mistake", usual_key: 'm' },
    Bindable { name: "why", usual_key: 'y' },
    Bindable { name: "analyse", usual_key: 'a' },
    Bindable { name: "export", usual_key: 'w' },
    Bindable { name: "delete", usual_key: 'x' },
    Bindable { name: "comment", usual_key: 'c' },
    Bindable { name: "promote", usual_key: '^' },
    Bindable { name: "territories", usual_key: 'p' },
    Bindable { name: "finish", usual_key: 'f' },
    Bindable { name: "skip", usual_key: 's' },
    Bindable { name: "piles", usual_key: 'o' },
    Bindable { name: "log", usual_key: 'g' },
    Bindable { name: "help", usual_key: '?' },
    Bindable { name: "quit", usual_key: 'q' },
];

/// Keys that stand in for a usual one, on every screen that has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnKeys {
    pub usual: char,
    pub own: Vec<char>,
}
