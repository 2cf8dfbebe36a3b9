//! Theme files: those built in, and the user's own.

use std::path::Path;

use super::{Loaded, Store, Warning, files, pairs};
use crate::decode::BYTE_ORDER_MARK;
use crate::settings::{Colour, Palette, Role};

/// The first supplies whatever a user's theme leaves out.
const BUILT_IN: [(&str, &str); 5] = [
    ("terminal", include_str!("../../assets/themes/terminal.toml")),
    ("night", include_str!("../../assets/themes/night.toml")),
    ("light", include_str!("../../assets/themes/light.toml")),
    ("paper", include_str!("../../assets/themes/paper.toml")),
    ("colour-blind", include_str!("../../assets/themes/colour-blind.toml")),
];

pub fn built_in_themes() -> Vec<Palette> {
    let read = |(name, text): (&str, &str)| {
        let mut palette = Palette::default();
        let warnings = paint(&mut palette, Path::new(name), text);
        debug_assert_eq!(warnings, []);
        palette
    };
    BUILT_IN.map(read).into()
}

impl Store {
    /// The built-in themes and then the user's. One of the same name replaces a built-in one.
    pub fn themes(&self) -> Loaded<Vec<Palette>> {
        let mut loaded = Loaded { value: built_in_themes(), warnings: Vec::new() };
        let base = loaded.value[0].clone();
        for path in loaded.or_warn(files::list(&self.config.join("themes"), "toml")) {
            let Some(text) = loaded.or_warn(pairs::read(&path)) else { continue };
            let mut palette = base.clone();
            loaded.warnings.extend(paint(&mut palette, &path, &text));
            match loaded.value.iter_mut().find(|known| known.name == palette.name) {
                Some(known) => *known = palette,
                None => loaded.value.push(palette),
            }
        }
        loaded
    }
}

fn paint(palette: &mut Palette, path: &Path, text: &str) -> Vec<Warning> {
    // The name goes into the settings file, where these two would not be read back.
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    palette.name = name.replace([char::REPLACEMENT_CHARACTER, BYTE_ORDER_MARK], "?");
    pairs::apply(path, text, |role: Role, value| {
        let forms =
            ["#rrggbb", "default"].into_iter().chain(Colour::NAMES).chain(["bright-red, ..."]);
        palette.set(role, value.parse().map_err(|()| forms.map(String::from).collect::<Vec<_>>())?);
        Ok(())
    })
}
