//! Warnings about files, outside the full screen.

use std::io::{self, Write};

use crate::app::Action;
use crate::effects::Effects;
use crate::store::Warning;
use crate::text::Text;

/// Prints warnings on stderr, with their whole paths.
pub fn warn(text: &Text, warnings: &[Warning]) {
    for warning in warnings {
        let _ = writeln!(io::stderr(), "sanmoku: {}", text.warning(warning, &warning.path));
    }
}

pub fn warn_of_reported(text: &Text, effects: &mut Effects) {
    while let Some(Action::Warned(warnings)) = effects.report() {
        warn(text, &warnings);
    }
}
