//! Warnings about files, outside the full screen.

use std::io::{self, Write};

use crate::store::Warning;
use crate::text::Text;

/// Prints warnings on stderr, with their whole paths.
pub fn warn(text: &Text, warnings: &[Warning]) {
    for warning in warnings {
        let _ = writeln!(io::stderr(), "sanmoku: {}", text.warning(warning, &warning.path));
    }
}
