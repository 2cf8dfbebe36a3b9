//! Warnings about files, outside the full screen.

use std::io::{self, Write};

use crate::store::Warning;
use crate::text::Text;

/// Of one file's warnings, those after so many are only counted.
const MOST_FOR_A_FILE: usize = 5;

/// Prints warnings on stderr, with their whole paths.
pub fn warn(text: &Text, warnings: &[Warning]) {
    for of_one_file in warnings.chunk_by(|one, next| one.path == next.path) {
        let (shown, rest) = of_one_file.split_at(of_one_file.len().min(MOST_FOR_A_FILE));
        for warning in shown {
            print(&text.warning(warning, &warning.path));
        }
        if let Some(warning) = rest.first() {
            print(&text.more_warnings(rest.len(), &warning.path));
        }
    }
}

/// There is nobody to tell if this fails.
fn print(message: &str) {
    let _ = writeln!(io::stderr(), "sanmoku: {message}");
}
