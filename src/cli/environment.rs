//! What the environment says about the terminal.

use std::env;
use std::io::{self, IsTerminal};

/// A variable's value. An empty one counts as unset.
fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

/// Whether a person is at both ends, as opposed to a pipe or a file.
pub fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

pub fn is_dumb() -> bool {
    variable("TERM").as_deref() == Some("dumb")
}

pub fn wants_colour() -> bool {
    variable("NO_COLOR").is_none()
}

/// The Windows console takes Unicode whatever the locale.
pub fn has_unicode() -> bool {
    let is_utf8 = |locale: String| locale.to_ascii_lowercase().replace('-', "").contains("utf8");
    cfg!(windows) || locale("LC_CTYPE").is_some_and(is_utf8)
}

/// The locale for one category, in POSIX's order of precedence.
fn locale(category: &str) -> Option<String> {
    ["LC_ALL", category, "LANG"].into_iter().find_map(variable)
}
