//! What the readers of PSQ and of plain labels share: both go through a text line by line.

/// The lines that are not empty, without space at their ends.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\r', '\n']).map(str::trim).filter(|line| !line.is_empty())
}

/// How many bytes into `text` a slice of it starts.
pub fn offset_in(text: &str, slice: &str) -> usize {
    slice.as_ptr().addr() - text.as_ptr().addr()
}
