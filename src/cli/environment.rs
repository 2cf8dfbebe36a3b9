//! What the environment says about the terminal.

use std::env;
use std::io::{self, IsTerminal};

use crate::settings::Language;
use crate::ui::Colours;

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

pub fn colours() -> Colours {
    let mentions = |name, word| variable(name).is_some_and(|value| value.contains(word));
    // GNU screen inherits `COLORTERM` from the terminal outside, and garbles true colour.
    let claims_true_colour = variable("STY").is_none()
        && (mentions("COLORTERM", "truecolor") || mentions("COLORTERM", "24bit"));
    if variable("NO_COLOR").is_some() {
        Colours::None
    } else if cfg!(windows) || claims_true_colour {
        Colours::True
    } else if mentions("TERM", "256") {
        Colours::Indexed
    } else {
        Colours::Basic
    }
}

pub fn language() -> Language {
    let is_japanese = locale("LC_MESSAGES").is_some_and(|locale| locale.starts_with("ja"));
    if is_japanese { Language::Ja } else { Language::En }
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
