//! Theme files: those built in, and the user's own.

use std::path::Path;

use super::{Loaded, Store, files, pairs};
use crate::decode::BYTE_ORDER_MARK;
use crate::settings::{Colour, Palette, Role};

/// The name and the text of each theme that is built in. The first supplies whatever a user's
/// theme leaves out.
const BUILT_IN: [(&str, &str); 5] = [
    ("terminal", include_str!("../../assets/themes/terminal.toml")),
    ("night", include_str!("../../assets/themes/night.toml")),
    ("light", include_str!("../../assets/themes/light.toml")),
    ("paper", include_str!("../../assets/themes/paper.toml")),
    ("colour-blind", include_str!("../../assets/themes/colour-blind.toml")),
];

pub fn built_in_themes() -> Vec<Palette> {
    let mut themes = Vec::new();
    for (name, text) in BUILT_IN {
        let theme = parse_theme(Palette::default(), Path::new(name), text);
        assert_eq!(theme.warnings, []);
        themes.push(theme.value);
    }
    themes
}

impl Store {
    /// The built-in themes and then the user's. One of the same name replaces a built-in one.
    pub fn themes(&self) -> Loaded<Vec<Palette>> {
        let mut loaded = Loaded { value: built_in_themes(), warnings: Vec::new() };
        let base = loaded.value[0].clone();
        let paths = loaded.or_warn(files::list(&self.config.join("themes"), "toml"));
        for path in paths {
            let Some(text) = loaded.or_warn(pairs::read(&path)) else { continue };
            let palette =
                parse_theme(base.clone(), &path, &text).keep_warnings_in(&mut loaded.warnings);
            match loaded.value.iter_mut().find(|known| known.name == palette.name) {
                Some(known) => *known = palette,
                None => loaded.value.push(palette),
            }
        }
        loaded
    }
}

/// Gives `palette` the file's name, and the colours that its text sets.
fn parse_theme(mut palette: Palette, path: &Path, text: &str) -> Loaded<Palette> {
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    // The name goes into the settings file, where these two would not be read back.
    palette.name = name.replace([char::REPLACEMENT_CHARACTER, BYTE_ORDER_MARK], "?");
    let warnings = pairs::apply(path, text, |role: Role, value| {
        let colour = value.parse().map_err(|_| allowed_colours())?;
        palette.set(role, colour);
        Ok(())
    });
    Loaded { value: palette, warnings }
}

fn allowed_colours() -> Vec<String> {
    let mut forms = vec!["#rrggbb", "default"];
    forms.extend(Colour::NAMES);
    forms.push("bright-red, ...");
    forms.into_iter().map(String::from).collect()
}
