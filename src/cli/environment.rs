//! What the environment says about the terminal.

use std::env;
use std::io::{self, IsTerminal};

/// A variable's value. An empty one counts as unset.
pub fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

/// Whether a person is at both ends, as opposed to a pipe or a file.
pub fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

pub fn is_dumb() -> bool {
    variable("TERM").as_deref() == Some("dumb")
}

/// The Linux console's font has at most 512 glyphs, and no kanji. GNU screen on that console is
/// `screen.linux`.
pub fn is_linux_console() -> bool {
    variable("TERM").is_some_and(|term| term.split(['-', '.']).any(|word| word == "linux"))
}

/// Stands in for [`variable`], given `NAME=value` pairs between spaces.
#[cfg(test)]
pub fn of(pairs: &str) -> impl Fn(&str) -> Option<String> {
    move |name| {
        let prefix = format!("{name}=");
        pairs.split(' ').find_map(|pair| pair.strip_prefix(&prefix)).map(String::from)
    }
}
