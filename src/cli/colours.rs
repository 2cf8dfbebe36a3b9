//! How many colours the terminal has.
//!
//! Over ssh only `TERM` arrives, and the host often has no terminfo entry for it. So the name is
//! read first, and terminfo is asked only about names that say nothing.

use termini::{NumberCapability, TermInfo};

use super::environment::variable;
use crate::ui::Colours;

/// Words in `TERM` that stand for true colour.
const TRUE_COLOUR: [&str; 9] =
    ["alacritty", "contour", "foot", "ghostty", "iterm2", "kitty", "rio", "truecolor", "wezterm"];

pub fn detect() -> Colours {
    choose(variable, from_terminfo)
}

fn choose(
    variable: impl Fn(&str) -> Option<String>,
    terminfo: impl Fn(&str) -> Option<Colours>,
) -> Colours {
    let is_forced = variable("CLICOLOR_FORCE").is_some_and(|value| value != "0");
    let is_declined = variable("CLICOLOR").is_some_and(|value| value == "0") && !is_forced;
    if variable("NO_COLOR").is_some() || is_declined {
        return Colours::None;
    }
    if cfg!(windows) {
        return Colours::True;
    }
    let term = variable("TERM").unwrap_or_default();
    let own = from_name(&term).or_else(|| terminfo(&term)).unwrap_or(Colours::Basic);
    // GNU screen inherits `COLORTERM` from the terminal outside, and garbles true colour. tmux may
    // go by the same name, and does not.
    let is_screen =
        variable("STY").is_some() || (term.starts_with("screen") && variable("TMUX").is_none());
    let claims_true_colour = variable("COLORTERM")
        .is_some_and(|value| value.contains("truecolor") || value.contains("24bit"));
    if own == Colours::None {
        if is_forced { Colours::Basic } else { Colours::None }
    } else if is_screen || term.starts_with("linux") {
        own.min(Colours::Indexed)
    } else if claims_true_colour {
        Colours::True
    } else {
        own
    }
}

fn from_name(term: &str) -> Option<Colours> {
    let term = term.to_ascii_lowercase();
    let words: Vec<&str> = term.split(['-', '.', '+']).collect();
    if words.contains(&"m") || words.contains(&"mono") {
        Some(Colours::None)
    } else if words.iter().any(|word| TRUE_COLOUR.contains(word) || word.starts_with("direct")) {
        Some(Colours::True)
    } else if term.contains("256") {
        Some(Colours::Indexed)
    } else if is_early_dec(&term) && !term.contains("color") {
        Some(Colours::None)
    } else {
        None
    }
}

/// DEC's terminals had no ANSI colours until the VT525.
fn is_early_dec(term: &str) -> bool {
    const FIRST_WITH_COLOURS: u16 = 525;
    let Some(rest) = term.strip_prefix("vt") else { return false };
    let model = rest.split('-').next().unwrap_or_default();
    model.parse::<u16>().is_ok_and(|model| model < FIRST_WITH_COLOURS)
}

fn from_terminfo(term: &str) -> Option<Colours> {
    let entry = TermInfo::from_name(term).ok()?;
    if ["RGB", "Tc"].iter().any(|name| entry.extended_cap(name).is_some()) {
        return Some(Colours::True);
    }
    Some(match entry.number_cap(NumberCapability::MaxColors).unwrap_or(0) {
        ..8 => Colours::None,
        8..256 => Colours::Basic,
        256.. => Colours::Indexed,
    })
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use crate::cli::environment;

    #[test]
    fn each_environment_gets_the_colours_that_it_has() {
        use Colours::{Basic, Indexed, True};
        let terminfo = |term: &str| match term {
            "sun" => Some(Colours::None),
            "mlterm" => Some(Indexed),
            _ => None,
        };
        let cases = [
            ("TERM=xterm-kitty", True),
            ("TERM=alacritty", True),
            ("TERM=wezterm", True),
            ("TERM=xterm-ghostty", True),
            ("TERM=foot-extra", True),
            ("TERM=xterm-direct", True),
            ("TERM=xterm COLORTERM=24bit", True),
            ("TERM=screen-256color TMUX=1 COLORTERM=truecolor", True),
            ("TERM=screen-256color COLORTERM=truecolor", Indexed),
            ("TERM=xterm-kitty STY=1 COLORTERM=truecolor", Indexed),
            ("TERM=vte-256color", Indexed),
            ("TERM=mlterm", Indexed),
            ("TERM=xterm-256color CLICOLOR=0 CLICOLOR_FORCE=1", Indexed),
            ("TERM=screen STY=1 COLORTERM=truecolor", Basic),
            ("TERM=linux COLORTERM=truecolor", Basic),
            ("TERM=unheard-of", Basic),
            ("TERM=vt220 CLICOLOR_FORCE=1", Basic),
            ("", Basic),
            ("TERM=vt100 COLORTERM=truecolor", Colours::None),
            ("TERM=xterm-mono", Colours::None),
            ("TERM=sun", Colours::None),
            ("TERM=foot CLICOLOR=0", Colours::None),
            ("TERM=foot NO_COLOR=1 CLICOLOR_FORCE=1", Colours::None),
        ];
        for (pairs, expected) in cases {
            assert_eq!(choose(environment::of(pairs), terminfo), expected, "{pairs}");
        }
    }
}
