//! The Smart Game Format, version 4.

mod read;
mod syntax;
mod write;

pub use read::{declared_encoding, read, start};
pub use syntax::MOST_NESTING;
pub use write::write;
