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
    /// A message that lists a table's headings, with commas between.
    pub fn headings(&self, msg: impl MessageId) -> Vec<String> {
        self.say(msg).split(", ").map(String::from).collect()
    }
}

/// A table with a heading row, less as many of its last columns as do not fit.
pub(super) fn fitted_table(mut rows: Vec<Vec<String>>, columns: u16) -> Vec<Row> {
    let mut lines = table(&rows, 1..);
    while lines.iter().any(|line| width(line) > columns) && rows[0].len() > 2 {
        let kept = rows[0].len() - 1;
        rows.iter_mut().for_each(|row| row.truncate(kept));
        lines = table(&rows, 1..);
    }
    let row = |(index, line)| if index == 0 { Row::Heading(line) } else { Row::Plain(line) };
    lines.into_iter().enumerate().map(row).collect()
}
