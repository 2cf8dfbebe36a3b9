//! Game records as other programs write them: SGF, PSQ, playok's text, and plain labels.
//! The [`code`] for a game by message is our own.
//!
//! Whatever is [read](mod@read) becomes a [`ScoreSheet`], which is a [`tree`] of SGF's [`node`]s. Its
//! main line is checked by replaying it, and any other [`line`](mod@line) when somebody looks at it.

mod base32;
pub mod code;
mod draft;
mod edit;
mod error;
mod line;
mod node;
mod plain;
mod point;
mod position;
mod psq;
mod read;
mod sgf;
mod sheet;
#[cfg(test)]
mod tests;
mod text_lines;
mod tree;
mod write;

pub use draft::Assumed;
pub use edit::{Annotation, Annotations};
pub use error::{Fault, ReadError};
pub use line::Line;
pub use node::{Judgement, Markup, Node, Target};
pub use position::is_position;
pub use read::{LIMIT_KIB, read};
pub use sgf::{LONGEST_LINE, MOST_NESTING, MOST_NODES, is_fragment};
pub use sheet::{ScoreSheet, Source};
pub use tree::{NodeId, Tree};
pub use write::{CannotHold, Format, Loss, back_in_its_file, export, file_of};
