//! Where line mode's input comes from, and how it is divided up.

mod keyboard;
mod piece;
mod reader;
mod stream;

pub use piece::{Input, Reading};
pub use reader::Reader;
