//! The size of the window.

use std::{env, io};

const USUAL_COLUMNS: u16 = 80;
const USUAL_ROWS: u16 = 24;
/// The environment is not believed about a window that is wider or higher than this.
const LONGEST_SIDE: u16 = 1000;

/// Returns the columns and the rows. A serial line or a fresh container reports 0×0, and then the
/// environment or the usual size stands in.
pub fn size() -> io::Result<(u16, u16)> {
    let (mut columns, mut rows) = crossterm::terminal::size()?;
    if columns == 0 {
        columns = stated_length("COLUMNS").unwrap_or(USUAL_COLUMNS);
    }
    if rows == 0 {
        rows = stated_length("LINES").unwrap_or(USUAL_ROWS);
    }
    Ok((columns, rows))
}

fn stated_length(variable: &str) -> Option<u16> {
    let length = env::var(variable).ok()?.parse().ok()?;
    (1..=LONGEST_SIDE).contains(&length).then_some(length)
}
