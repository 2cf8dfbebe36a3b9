//! The language and the encoding that the locale asks for.

use std::process::Command;

use super::environment::variable;
use crate::settings::Language;

pub fn language() -> Language {
    #[cfg(windows)]
    let system = sys_locale::get_locales();
    #[cfg(not(windows))]
    let system = std::iter::empty();
    preferred(variable, system)
}

/// The Windows console takes Unicode whatever the locale.
pub fn has_unicode() -> bool {
    if cfg!(windows) {
        return true;
    }
    locale(variable, "LC_CTYPE").is_some_and(|name| is_utf8(&name, charmap))
}

/// The first language that the game has: from `LANGUAGE`, the locale, and the system's own list.
fn preferred(
    variable: impl Fn(&str) -> Option<String>,
    system: impl Iterator<Item = String>,
) -> Language {
    let locale = locale(&variable, "LC_MESSAGES");
    // As in gettext, the C locale overrules `LANGUAGE`.
    if locale.as_deref().is_some_and(is_c) {
        return Language::En;
    }
    let list = variable("LANGUAGE").unwrap_or_default();
    let mut names = list.split(':').map(String::from).chain(locale).chain(system);
    names.find_map(|name| language_of(&name)).unwrap_or(Language::En)
}

/// The language of a locale such as `ja_JP.UTF-8` or `en-GB`, if the game has it.
fn language_of(name: &str) -> Option<Language> {
    match name.split(['_', '-', '.', '@']).next()? {
        "ja" => Some(Language::Ja),
        "en" => Some(Language::En),
        _ => None,
    }
}

/// A name need not state its encoding: `en_IN` is UTF-8, and with glibc `en_US` is Latin-1.
fn is_utf8(name: &str, charmap: impl FnOnce() -> Option<String>) -> bool {
    if says_utf8(name) {
        return true;
    }
    let implies_another_encoding = name.contains('.') || name.ends_with("@euro") || is_c(name);
    if implies_another_encoding {
        return false;
    }
    // A locale that is not installed has come from another system, most likely a UTF-8 one.
    charmap().is_none_or(|charmap| says_utf8(&charmap))
}

fn says_utf8(text: &str) -> bool {
    text.to_ascii_lowercase().replace('-', "").contains("utf8")
}

/// The locale's encoding, if it is installed. Safe Rust cannot ask the C library itself.
fn charmap() -> Option<String> {
    let output = Command::new("locale").arg("charmap").output().ok()?;
    let charmap = String::from_utf8(output.stdout).ok()?;
    match charmap.trim() {
        // The system falls back on ASCII for a locale that it lacks.
        "" | "ANSI_X3.4-1968" | "US-ASCII" => None,
        _ => Some(charmap),
    }
}

fn is_c(name: &str) -> bool {
    matches!(name, "C" | "POSIX")
}

/// The locale for one category, in POSIX's order of precedence.
fn locale(variable: impl Fn(&str) -> Option<String>, category: &str) -> Option<String> {
    ["LC_ALL", category, "LANG"].into_iter().find_map(variable)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cli::environment;

    #[test]
    fn the_first_language_that_the_game_has_is_taken() {
        let cases = [
            ("LANG=ja_JP.UTF-8", "", Language::Ja),
            ("LANG=en_US.UTF-8 LANGUAGE=fr:ja:en", "", Language::Ja),
            ("LANG=ja_JP.UTF-8 LANGUAGE=fr", "", Language::Ja),
            ("LANG=ja_JP.UTF-8 LANGUAGE=en_GB:ja", "", Language::En),
            ("LANG=ja_JP.UTF-8 LC_ALL=fr_FR.UTF-8", "", Language::En),
            ("LC_MESSAGES=C LANGUAGE=ja", "", Language::En),
            ("LANG=jam_JM", "", Language::En),
            ("", "ja-JP en-US", Language::Ja),
            ("LANG=en_US.UTF-8", "ja-JP", Language::En),
        ];
        for (pairs, system, expected) in cases {
            let system = system.split(' ').map(String::from);
            assert_eq!(preferred(environment::of(pairs), system), expected, "{pairs}");
        }
    }

    #[test]
    fn the_system_is_asked_only_about_a_name_without_an_encoding() {
        let stated = [("C.utf8", true), ("UTF-8", true), ("ja_JP.eucJP", false), ("POSIX", false)];
        for (name, expected) in stated {
            assert_eq!(is_utf8(name, || panic!("asked about {name}")), expected, "{name}");
        }
        assert!(is_utf8("en_IN", || Some("UTF-8\n".into())));
        assert!(is_utf8("en_IN", || None));
        assert!(!is_utf8("en_US", || Some("ISO-8859-1\n".into())));
    }
}
