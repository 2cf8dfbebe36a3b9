//! The size of the window.

use std::{env, io};

/// Columns and rows. A serial line or a fresh container reports 0×0, and then the environment or
/// the usual size stands in.
pub fn size() -> io::Result<(u16, u16)> {
    let (columns, rows) = crossterm::terminal::size()?;
    let or_guess = |reported: u16, variable: &str, usual: u16| match reported {
        0 => {
            let stated = env::var(variable).ok().and_then(|value| value.parse().ok());
            stated.filter(|length| (1..=1000).contains(length)).unwrap_or(usual)
        }
        _ => reported,
    };
    Ok((or_guess(columns, "COLUMNS", 80), or_guess(rows, "LINES", 24)))
}
