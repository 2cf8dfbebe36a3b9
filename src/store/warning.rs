//! What can be wrong with a stored file, and where.

use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};

/// Tells which line of a text an offset is in, counted from 1.
pub(super) struct LineNumbers {
    /// The offset of each newline.
    ends: Vec<usize>,
}

impl LineNumbers {
    pub fn of(text: &str) -> Self {
        Self { ends: text.match_indices('\n').map(|(offset, _)| offset).collect() }
    }

    pub fn of_offset(&self, offset: usize) -> usize {
        self.ends.partition_point(|&end| end < offset) + 1
    }

    /// The line where a span starts, or the first line if the parser has given no span.
    pub fn of_span(&self, span: Option<Range<usize>>) -> usize {
        self.of_offset(span.map_or(0, |span| span.start))
    }
}

/// Something wrong with a file. Its texts come from outside, and may hold any character.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    pub path: PathBuf,
    /// The number of the line, counted from 1.
    pub line: Option<usize>,
    pub problem: Problem,
}

#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Problem {
    BadValue {
        key: String,
        allowed: Vec<String>,
    },
    UnknownKey {
        key: String,
        allowed: Vec<String>,
    },
    /// A binding that is not a character, or a short list of them.
    NotAKey {
        key: String,
    },
    /// A binding whose key an earlier one has.
    KeyTaken {
        key: String,
    },
    /// A line that is not of the form `name = "value"`.
    Syntax,
    /// A setting was not saved, because writing this file back could lose part of it.
    NotRewritten,
    /// A setting was not saved, because the file has a table or a list under its name.
    NotAValue {
        key: &'static str,
    },
    Damaged,
    /// The file was written by a later release.
    Newer,
    TooLarge {
        limit_kib: u64,
    },
    CannotRead(String),
    /// A game could not be written.
    CannotSave(String),
    CannotSaveSettings(String),
    /// A record could not be written to the file that was asked for.
    CannotWrite(String),
    /// Writing a record back would undo another program's changes to the rest of its file.
    HasChanged,
}

impl Problem {
    pub(super) fn in_file(self, path: &Path) -> Warning {
        Warning { path: path.to_owned(), line: None, problem: self }
    }

    pub(super) fn at_line(self, path: &Path, line: usize) -> Warning {
        Warning { line: Some(line), ..self.in_file(path) }
    }
}

/// Makes a function for `map_err`, which turns a failure to write a game into a warning.
pub(super) fn cannot_save(path: &Path) -> impl Fn(io::Error) -> Warning {
    move |error| Problem::CannotSave(error.kind().to_string()).in_file(path)
}

/// Makes a function for `map_err`, which turns a failure to write the settings into a warning.
pub(super) fn cannot_save_settings(path: &Path) -> impl Fn(io::Error) -> Warning {
    move |error| Problem::CannotSaveSettings(error.kind().to_string()).in_file(path)
}

/// The same for a failure to write a record.
pub(super) fn cannot_write(path: &Path) -> impl Fn(io::Error) -> Warning {
    move |error| Problem::CannotWrite(error.kind().to_string()).in_file(path)
}
