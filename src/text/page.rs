//! The parts of a page, for the screen and for line mode alike.

use super::{MessageId, Text, table, width};

/// A line of a page, with what kind of line it is, so that a screen can give it a style.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Row {
    Heading(String),
    Plain(String),
    Term { term: String, facts: String, meaning: String },
}

impl Row {
    pub fn blank() -> Self {
        Self::Plain(String::new())
    }
}

impl std::fmt::Display for Row {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Heading(text) | Self::Plain(text) => formatter.write_str(text),
            Self::Term { term, facts, meaning } => write!(formatter, "{term} ({facts}): {meaning}"),
        }
    }
}

impl Text {
    /// A table's headings, from a message that lists them with commas between.
    pub fn headings(&self, msg: impl MessageId) -> Vec<String> {
        self.say(msg).split(", ").map(String::from).collect()
    }
}

/// A table with a heading row, less as many of its last columns as do not fit in `room`. It keeps
/// at least the names and one column of figures.
pub(super) fn fitted_table(mut rows: Vec<Vec<String>>, room: u16) -> Vec<Row> {
    let mut columns = rows[0].len();
    let mut lines = table(&rows, 1..);
    while columns > 2 && lines.iter().any(|line| width(line) > room) {
        columns -= 1;
        for row in &mut rows {
            row.truncate(columns);
        }
        lines = table(&rows, 1..);
    }
    let mut fitted = vec![Row::Heading(lines.remove(0))];
    fitted.extend(lines.into_iter().map(Row::Plain));
    fitted
}
